"""The options that tie a match, or a league's matches, to the forum."""

from typing import Annotated, NamedTuple

from ...match.notes import Notes
from ...reading import deadlines, values
from ...reading.errors import InputError
from ...reading.people import WhoIsWho
from ...reading.thread.addresses import topic_at
from .options import option

RollerOption = Annotated[
    str | None,
    option("roller/rolador", "NICK", "A conta pela qual o fórum publica as rolagens de dados."),
]
DeadlineOption = Annotated[
    str | None,
    option("deadline/prazo", "HORAS", "Quanto tempo cada técnico tem para a ordem; 0 é sem prazo."),
]


def roller_in(typed: str | None) -> str:
    if typed is not None and not values.label(typed, "--rolador"):
        raise InputError("--rolador veio sem o apelido da conta.")
    return values.label(typed or "", "--rolador")


def deadline_in(typed: str | None) -> int | None:
    return None if typed is None else deadlines.seconds(typed, "--prazo")


class TopicOptions(NamedTuple):
    topic: Annotated[
        str | None,
        option("topic/topico", "ENDEREÇO", "O tópico da partida; qualquer página dele serve."),
    ] = None
    deadline: DeadlineOption = None
    roller: RollerOption = None

    def over(self, league: Notes) -> Notes:
        deadline = deadline_in(self.deadline)
        return Notes(
            WhoIsWho(roller_in(self.roller) or league.who.roller),
            "" if self.topic is None else topic_at(self.topic).page(),
            league.deadline if deadline is None else deadline,
        )
