from typing import Annotated

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import option
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.reading import values
from narrador.templates.documents.frame import joined

MAX_POSTS = 1_000_000


def command(
    work: Workspace,
    output: OutputOptions,
    last: Annotated[str, option("last", "N", "Junta os N últimos posts em um só.")] = "1",
    match: MatchOption = None,
) -> None:
    """Mostra de novo o último post da partida, sem rolar nada.

    Exemplo:
      narrador repostar --ultimos 2
    """
    publisher = Publisher(work, None, output)
    count = values.integer(last, "--ultimos", 1, MAX_POSTS)
    entries = work.match(match).latest(count)
    publisher.deliver(publisher.prepare(joined(entries), entries))
