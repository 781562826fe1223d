from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.templates.documents import overview


def command(post: PostOptions, match: MatchOption = None) -> None:
    """Mostra o placar, a bola, o PC de todos e de quem é a vez.

    Para postar, use --copiar ou --formato bbcode.

    Exemplo:
      narrador partida situacao
    """
    Publisher(*post).publish(overview.status(post.work.match(match).game))
