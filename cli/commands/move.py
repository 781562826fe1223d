from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import OrderOptions, SideArgument
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.running.recording import record_order
from narrador.reading import names, values
from narrador.reading.errors import InputError
from narrador.rules.engine import Step
from narrador.rules.orders import MoveOrder
from narrador.rules.state import Game
from narrador.templates.documents import steps
from narrador.templates.documents.players import Document, mention
from narrador.templates.words import to_sector


def _view(step: Step) -> Document:
    assert isinstance(step.order, MoveOrder)
    side, index, sector = step.order
    player = mention(step.after, side, index)
    summary = f"{player['label']} ({player['team']}) vai {to_sector(sector)}"
    return steps.document("move", summary, step, **player, sector=sector)


def command(
    side: SideArgument,
    words: Annotated[
        list[str],
        argument("JOGADOR SETOR", "Quem se move e para onde, como o time dele vê.", "player"),
    ],
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
) -> None:
    """Desloca um jogador sem a bola e cobra o PC.

    Exemplo:
      narrador mover casa Quinho int-adv
    """

    def order(game: Game) -> MoveOrder:
        team, (*name, sector) = names.take_side(game, [side, *words])
        if not name:
            raise InputError("Diga o jogador e o setor, como em: narrador mover casa Paulo mc-adv")
        destination = values.sector(sector, "Setor")
        return MoveOrder(team, names.Squad(game.team(team)).find(" ".join(name)), destination)

    record_order(order, _view, options, prose, output)
