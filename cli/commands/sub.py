from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import OrderOptions, SideArgument
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.rules.orders import SubOrder


def command(
    side: SideArgument,
    words: Annotated[list[str], argument("SAI ENTRA", "Quem sai e quem entra.", "player")],
    options: OrderOptions,
    post: PostOptions,
) -> None:
    """Faz uma substituição.

    Exemplo:
      narrador substituir casa Jorge Fabinho
    """

    def order(names: Names) -> SubOrder:
        team, rest = names.leading_side([side, *words])
        players = names.squads[team].find_all(rest)
        if len(players) != 2:
            raise InputError(
                "A substituição leva dois jogadores, quem sai e quem entra, e eu li "
                f"{len(players)}. Separe-os com vírgula."
            )
        return SubOrder(team, *players)

    record_order(order, options, post)
