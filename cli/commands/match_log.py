from narrador.cli.context.workspace import Workspace
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.templates import teller


def command(work: Workspace, output: OutputOptions, match: MatchOption = None) -> None:
    """Lista tudo o que aconteceu na partida, com o comando de cada registro.

    Os lances anulados e os corrigidos vêm marcados.

    Exemplo:
      narrador partida historico --formato texto
    """
    door = work.match(match)
    Publisher(work, None, output).publish(teller.log(door.game, door.log()))
