from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.running.recording import record_order
from narrador.reading import names
from narrador.rules.engine import Step
from narrador.rules.orders import KickoffOrder
from narrador.rules.state import Game
from narrador.templates.documents import steps
from narrador.templates.documents.players import Document


def _view(step: Step) -> Document:
    team = step.after.team(step.after.starter).name
    return steps.document("kickoff", f"{team} dá a saída", step, team=team)


def command(
    words: Annotated[list[str], argument("TIME", "casa, fora ou o nome do time.", "side")],
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
) -> None:
    """Registra quem dá a saída, se não for quem venceu o sorteio.

    Exemplo:
      narrador partida saida fora
    """

    def order(game: Game) -> KickoffOrder:
        return KickoffOrder(names.find_side(game, " ".join(words)))

    record_order(order, _view, options, prose, output)
