from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.rules.orders import HalftimeOrder


def command(options: OrderOptions, post: PostOptions) -> None:
    """Encerra o primeiro tempo; todos recuperam 2 PC.

    Exemplo:
      narrador partida intervalo
    """
    record_order(lambda _names: HalftimeOrder(), options, post)
