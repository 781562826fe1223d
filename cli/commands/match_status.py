from narrador.cli.context import settings
from narrador.cli.options import teams
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.templates.documents import overview


def command(prose: ProseOptions, output: OutputOptions, match: MatchOption = None) -> None:
    """Mostra o placar, a bola, o PC de todos e de quem é a vez.

    Para postar, use --copiar ou --formato bbcode.

    Exemplo:
      narrador partida situacao
    """
    publisher = Publisher(output, prose)
    publisher.publish(overview.status(teams.stored_game(settings.require_match(match))))
