from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.dice import DiceOptions, chosen_source
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import RulesOption
from narrador.cli.output.publisher import Publisher
from narrador.match import resolving
from narrador.match.entries import FreeRoll, State
from narrador.match.sources import Generated
from narrador.reading import values
from narrador.reading.dice import notation
from narrador.reading.errors import InputError
from narrador.rules.state import Game, TeamState
from narrador.templates.teller import document


def command(
    dice: DiceOptions,
    options: RecordOptions,
    post: PostOptions,
    words: Annotated[list[str] | None, argument("ROLAGEM", "O que rolar. O padrão é 1d8.")] = None,
    label: Annotated[str | None, option("label", "TEXTO", "Para que é a rolagem.")] = None,
    rules: RulesOption = None,
) -> None:
    """Rola dados avulsos e mostra cada um.

    Aceita somas e subtrações de dados e números. kh e kl ficam com os maiores ou os menores; dh
    e dl descartam os maiores ou os menores. Só entra na partida se você escrever --partida.

    Exemplos:
      narrador rolar 2d8+8 --rotulo "Ataque do Paulo"
      narrador rolar 4d8kh2 -1
    """
    written, _ = notation.parse(" ".join(words or ["1d8"]))
    wanted = FreeRoll(written, values.label(label or "", "--rotulo"))
    publisher = Publisher(*post)
    chosen = chosen_source(post.work, dice)
    if options.match is None:
        nobody = TeamState("", ())
        state = State(Game(nobody, nobody, post.work.house_rules(rules), tracked=False))
        rolled = publisher.teller.tell(resolving.roll(state, wanted, chosen or Generated()))
        post.work.notify(*rolled.notices)
        publisher.publish({**document(rolled), "dry_run": options.dry_run})
        return
    if rules is not None:
        raise InputError("--regras não se usa em partida, que já tem as suas.")
    from narrador.cli.running.recording import record

    record(lambda match: match.roll(wanted, chosen, publisher.narrating()), options, publisher)
