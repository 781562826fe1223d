from typing import Annotated

from narrador.cli import settings
from narrador.cli.match_options import MatchOption
from narrador.cli.output.options import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.parsing.declare import option
from narrador.match.store.history import opened
from narrador.reading import values

MAX_POSTS = 1_000_000


def command(
    output: OutputOptions,
    last: Annotated[str, option("last", "N", "Junta os N últimos posts em um só.")] = "1",
    match: MatchOption = None,
) -> None:
    """Mostra de novo o último post da partida, sem rolar nada.

    Exemplo:
      narrador repostar --ultimos 2
    """
    publisher = Publisher(output)
    count = values.integer(last, "--ultimos", 1, MAX_POSTS)
    with opened(settings.require_match(match)) as history:
        posts = history.latest_results(count)
    publisher.deliver(publisher.prepare(posts[-1] | {"posts": posts}, posts))
