from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import OrderOptions, SideArgument
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.running.recording import record_order
from narrador.reading import names
from narrador.reading.errors import InputError
from narrador.rules import emotion
from narrador.rules.bench import MAX_SUBSTITUTIONS
from narrador.rules.engine import Step
from narrador.rules.orders import SubOrder
from narrador.rules.state import Game
from narrador.templates.documents import steps
from narrador.templates.documents.players import Document, card


def _view(step: Step) -> Document:
    order = step.order
    assert isinstance(order, SubOrder)
    team = step.after.team(order.side)
    leaving, entering = card(team, order.leaving), card(team, order.entering)
    return steps.document(
        "sub",
        f"{team.name}: sai {leaving['label']}, entra {entering['label']}",
        step,
        team=team.name,
        leaving=leaving,
        entering=entering,
        ce=emotion.team_ce(step.after, order.side),
        substitutions=team.tally.substitutions,
        max_substitutions=MAX_SUBSTITUTIONS,
        variant=order.entering,
    )


def command(
    side: SideArgument,
    words: Annotated[list[str], argument("SAI ENTRA", "Quem sai e quem entra.", "player")],
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
) -> None:
    """Faz uma substituição.

    Exemplo:
      narrador substituir casa Jorge Fabinho
    """

    def order(game: Game) -> SubOrder:
        team, rest = names.take_side(game, [side, *words])
        players = names.Squad(game.team(team)).find_all(rest)
        if len(players) != 2:
            raise InputError(
                "A substituição leva dois jogadores, quem sai e quem entra, e eu li "
                f"{len(players)}. Separe-os com vírgula."
            )
        return SubOrder(team, *players)

    record_order(order, _view, options, prose, output)
