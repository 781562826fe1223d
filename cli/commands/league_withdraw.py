from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import record
from narrador.league import withdrawing
from narrador.league.league import Book
from narrador.templates.documents import league
from narrador.templates.documents.frame import Document


def command(
    words: Annotated[list[str], argument("TIME", "O time que desistiu.")],
    options: LeagueOptions,
    post: PostOptions,
) -> None:
    """Registra a desistência de um time, que perde por W.O. os jogos que faltam.

    Exemplo:
      narrador liga retirar veteranos
    """

    def act(book: Book) -> Document:
        team = book.season.finder.find(" ".join(words))
        name = book.season.names[team]
        book.record(f"desistência de {name}", withdrawing.withdrawal(book, team))
        text = (
            f"{name} deixa a liga. Os jogos que fez continuam valendo, e perde os outros por W.O."
        )
        return league.entry(book.season, "Desistência", [text])

    record(act, options, post)
