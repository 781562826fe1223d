from narrador.cli.context.workspace import Workspace
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions
from narrador.cli.output import entry_lines
from narrador.cli.output.publisher import Publisher


def command(work: Workspace, output: OutputOptions, match: MatchOption = None) -> None:
    """Lista tudo o que aconteceu na partida, com o comando de cada registro.

    Os lances anulados e os corrigidos vêm marcados.

    Exemplo:
      narrador partida historico --formato texto
    """
    Publisher(work, None, output).publish(work.match(match).log(entry_lines.describe))
