from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.reading import values
from narrador.templates.rulebook import search, topics


def command(
    post: PostOptions,
    words: Annotated[
        list[str] | None, argument("PALAVRAS", "Sem palavras, lista os assuntos.", "topic")
    ] = None,
) -> None:
    """Consulta as regras do livro e as nossas interpretações.

    Para postar a regra e encerrar uma discussão, use --copiar ou --formato bbcode.

    Exemplos:
      narrador regra impedimento
      narrador regra duplo 8
    """
    publisher = Publisher(*post)
    question = values.label(" ".join(words or ()), "A pergunta")
    best, related = search.answer(question) if question else (topics.load(), [])
    publisher.publish(topics.document(best, related, listing=not question))
