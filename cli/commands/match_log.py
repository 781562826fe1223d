from narrador.cli.context.workspace import Workspace
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher


def command(work: Workspace, output: OutputOptions, match: MatchOption = None) -> None:
    """Lista tudo o que aconteceu na partida, com os lances anulados marcados.

    Exemplo:
      narrador partida historico --formato texto
    """
    Publisher(work, None, output).publish(work.match(match).log())
