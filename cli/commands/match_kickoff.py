from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.rules.orders import KickoffOrder


def command(
    words: Annotated[list[str], argument("TIME", "casa, fora ou o nome do time.", "side")],
    options: OrderOptions,
    post: PostOptions,
) -> None:
    """Registra quem dá a saída, se não for quem venceu o sorteio.

    Exemplo:
      narrador partida saida fora
    """
    record_order(lambda names: KickoffOrder(names.side(" ".join(words))), options, post)
