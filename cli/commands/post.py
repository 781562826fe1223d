from typing import Annotated

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import option
from narrador.cli.options.match import MAX_ENTRY, MatchOption
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.templates.documents.frame import joined
from narrador.templates.teller import document


def command(
    work: Workspace,
    output: OutputOptions,
    last: Annotated[str | None, option("last", "N", "Junta os N últimos posts em um só.")] = None,
    entry: Annotated[
        str | None, option("entry", "N", "O post do registro N, já com as correções.")
    ] = None,
    match: MatchOption = None,
) -> None:
    """Mostra de novo o último post da partida, sem rolar nada.

    Exemplos:
      narrador repostar --registro 1
      narrador repostar --ultimos 2
    """
    publisher = Publisher(work, None, output)
    if last is not None and entry is not None:
        raise InputError("Use --ultimos ou --registro, e não os dois.")
    if entry is not None:
        entries = [work.match(match).entry(values.integer(entry, "--registro", 1, MAX_ENTRY))]
    elif last is not None:
        entries = work.match(match).latest(values.integer(last, "--ultimos", 1, MAX_ENTRY))
    else:
        entries = work.match(match).latest()
    told = list(map(document, entries))
    publisher.deliver(publisher.prepare(joined(told), told))
