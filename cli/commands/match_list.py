from pathlib import Path
from typing import Annotated

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import argument
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running import shelf
from narrador.templates.documents import matches


def command(
    work: Workspace,
    output: OutputOptions,
    folder: Annotated[str, argument("PASTA", "Onde procurar. O padrão é a pasta atual.")] = ".",
) -> None:
    """Lista as partidas da pasta, com o placar e de quem é a vez.

    Exemplo:
      narrador partida lista
    """
    Publisher(work, None, output).report(matches.listing(shelf.listed(Path(folder), work)))
