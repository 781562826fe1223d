from pathlib import Path
from typing import Annotated

from narrador.cli.console.errors import explain
from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import argument
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.match import shelf
from narrador.match.match import Match
from narrador.match.store.errors import StorageError
from narrador.reading.errors import InputError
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
    publisher, found = Publisher(work, None, output), []
    for path in shelf.match_files(Path(folder)):
        try:
            found.append(matches.listed(str(path), Match.open(path).game))
        except (InputError, StorageError) as error:
            work.notify(*(explain(error) or ())[:1])
    publisher.report(matches.listing(found))
