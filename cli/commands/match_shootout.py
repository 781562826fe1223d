from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.rules.orders import ShootoutOrder


def command(options: OrderOptions, post: PostOptions) -> None:
    """Abre a disputa de pênaltis, em qualquer altura do jogo.

    O time da casa cobra primeiro. Cada cobrança é um narrador chute JOGADOR, com dois dados.
    Decidida a disputa, use narrador partida fim.

    Exemplo:
      narrador partida penaltis
    """
    record_order(lambda _names: ShootoutOrder(), options, post)
