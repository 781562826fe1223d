from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import AmendableOptions, SideArgument
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.rules.orders import Order, SubOrder


def command(
    side: SideArgument,
    words: Annotated[list[str], argument("SAI ENTRA", "Quem sai e quem entra.", "player")],
    options: AmendableOptions,
    post: PostOptions,
) -> None:
    """Faz uma substituição, ou várias em um só post.

    Os nomes vão aos pares: quem sai, quem entra. Para passar ao outro time, escreva casa ou fora.

    Exemplos:
      narrador substituir casa Jorge Fabinho
      narrador substituir fora 7 14 8 15
    """

    def orders(names: Names) -> list[Order]:
        found: list[Order] = []
        for team, rest in names.by_side([side, *words]):
            players = names.squads[team].find_all(rest)
            if len(players) % 2:
                raise InputError(
                    "Cada substituição leva dois nomes, quem sai e quem entra, e eu li "
                    f"{len(players)}. Separe-os com vírgula."
                )
            found += (
                SubOrder(team, *pair) for pair in zip(players[::2], players[1::2], strict=True)
            )
        return found

    record_order(orders, options, post)
