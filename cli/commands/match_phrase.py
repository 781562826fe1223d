from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import record
from narrador.reading import values


def command(
    words: Annotated[list[str], argument("TEXTO", "A frase que o técnico postou.")],
    options: RecordOptions,
    post: PostOptions,
) -> None:
    """Registra a frase de um técnico, que entra nos dados lacrados.

    Só vale antes do primeiro dado. Use uma vez para cada técnico.

    Exemplo:
      narrador partida frase "Hoje tem gol do Mateus" --partida final.narrador
    """
    phrase = values.label(" ".join(words), "A frase")
    publisher = Publisher(*post)
    record(lambda match: match.add_phrase(phrase, publisher.narrating()), options, publisher)
