from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.rules.orders import EndOrder


def command(
    words: Annotated[list[str], argument("VENCEDOR", "casa, fora ou o nome do time.", "side")],
    options: OrderOptions,
    post: PostOptions,
) -> None:
    """Encerra a partida por W.O., com 3 x 0 para o time que ficou.

    Com dados lacrados, revela o segredo, e isso não se desfaz.

    Exemplo:
      narrador partida wo casa
    """
    record_order(lambda names: EndOrder(names.side(" ".join(words))), options, post)
