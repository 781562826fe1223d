from narrador.cli import settings, stage
from narrador.cli.match_options import MatchOption
from narrador.cli.output.options import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.templates.documents import standings


def command(prose: ProseOptions, output: OutputOptions, match: MatchOption = None) -> None:
    """Mostra o placar, a bola, o PC de todos e de quem é a vez.

    Para postar, use --copiar ou --formato bbcode.

    Exemplo:
      narrador partida situacao
    """
    publisher = Publisher(output, prose)
    publisher.publish(standings.status(stage.stored_game(settings.require_match(match))))
