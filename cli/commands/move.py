from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import AmendableOptions, SideArgument
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.reading import runs
from narrador.reading.names import Names
from narrador.rules.orders import MoveOrder, Order


def command(
    side: SideArgument,
    words: Annotated[
        list[str],
        argument("JOGADOR SETOR", "Quem se move e para onde, como o time dele vê.", "player"),
    ],
    options: AmendableOptions,
    post: PostOptions,
) -> None:
    """Desloca um jogador sem a bola, ou vários em um só post, e cobra o PC.

    Cada setor vale para os nomes que vêm antes dele. Para passar ao outro time, escreva casa ou
    fora.

    Exemplos:
      narrador mover casa Quinho int-adv
      narrador mover casa Paulo Jorge mc-adv fora Rui int
    """

    def orders(names: Names) -> list[Order]:
        return [
            MoveOrder(team, player, sector)
            for team, rest in names.by_side([side, *words])
            for player, sector in runs.read(names.squads[team], rest)
        ]

    record_order(orders, options, post)
