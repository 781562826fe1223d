from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import OrderOptions, SideArgument
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.rules.orders import MoveOrder


def command(
    side: SideArgument,
    words: Annotated[
        list[str],
        argument("JOGADOR SETOR", "Quem se move e para onde, como o time dele vê.", "player"),
    ],
    options: OrderOptions,
    post: PostOptions,
) -> None:
    """Desloca um jogador sem a bola e cobra o PC.

    Exemplo:
      narrador mover casa Quinho int-adv
    """

    def order(names: Names) -> MoveOrder:
        team, (*name, sector) = names.leading_side([side, *words])
        if not name:
            raise InputError("Diga o jogador e o setor, como em: narrador mover casa Paulo mc-adv")
        destination = values.sector(sector, "Setor")
        return MoveOrder(team, names.squads[team].find(" ".join(name)), destination)

    record_order(order, options, post)
