from typing import Annotated

from narrador.cli.context import settings
from narrador.cli.options.declare import option
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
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
