from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.rules.orders import ExtraTimeOrder


def command(options: OrderOptions, post: PostOptions) -> None:
    """Encerra o segundo tempo e abre a prorrogação.

    São dois tempos curtos, cada um com um terço das jogadas de um tempo normal. Entre os dois,
    use narrador partida intervalo.

    Exemplo:
      narrador partida prorrogacao
    """
    record_order(lambda _names: ExtraTimeOrder(), options, post)
