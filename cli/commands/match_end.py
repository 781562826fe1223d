from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.rules.orders import EndOrder


def command(options: OrderOptions, post: PostOptions) -> None:
    """Dá o apito final e posta o resumo do jogo.

    Com dados lacrados, revela o segredo, e isso não se desfaz.

    Exemplo:
      narrador partida fim
    """
    record_order(lambda _names: EndOrder(), options, post)
