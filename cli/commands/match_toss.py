from narrador.cli.options.dice import DiceOptions, chosen_source
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import play
from narrador.rules.orders import TossOrder


def command(dice: DiceOptions, options: OrderOptions, post: PostOptions) -> None:
    """Sorteia a saída de bola.

    É um dado para o time da casa e um para o visitante, e de novo se der empate.

    Exemplo:
      narrador partida sorteio --dados 6,2
    """
    chosen = chosen_source(post.work, dice)
    play(lambda _names: TossOrder(), options, Publisher(*post), chosen)
