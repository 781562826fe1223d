from typing import Annotated

from narrador.cli.options.declare import option
from narrador.cli.options.match import MAX_ENTRY, RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import alone_or_joined, record_several
from narrador.reading import values


def command(
    options: RecordOptions,
    post: PostOptions,
    entry: Annotated[
        str | None, option("entry", "N", "Anula o registro N e todos os que vieram depois.")
    ] = None,
) -> None:
    """Anula o último registro da partida e posta a anulação.

    Pode repetir até voltar à abertura. O histórico guarda o que foi anulado. Os deslocamentos
    ou as substituições de um mesmo comando são anulados juntos.

    Exemplo:
      narrador desfazer
    """
    publisher = Publisher(*post)
    told = publisher.narrating()
    first = None if entry is None else values.integer(entry, "--registro", 1, MAX_ENTRY)
    record_several(lambda match: match.undo(told, first), alone_or_joined, options, publisher)
