from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import record
from narrador.league import reports
from narrador.league.league import Book
from narrador.league.records import Deduction
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.templates.documents.frame import Document
from narrador.templates.words import counted


def command(
    words: Annotated[list[str], argument("TIME PONTOS", "O time e quantos pontos ele perde.")],
    reason: Annotated[str, option("reason", "TEXTO", "O motivo, que sai na classificação.")],
    options: LeagueOptions,
    post: PostOptions,
) -> None:
    """Tira pontos de um time, com o motivo à vista de todos.

    Exemplo:
      narrador liga punir cometa 3 --motivo "Escalação irregular"
    """
    points, why = values.integer(words[-1], "Pontos", 1), values.label(reason, "--motivo")
    if not why:
        raise InputError("--motivo veio vazio. Diga por que o time perde os pontos.")

    def act(book: Book) -> Document:
        if not book.season.tables:
            raise InputError("Uma copa não tem pontos para tirar.")
        team = book.season.finder.find(" ".join(words[:-1]))
        text = f"{book.season.names[team]} perde {counted(points, 'ponto')}: {why}"
        book.record(text, Deduction(team, points, why))
        return reports.entry(book.season, "Punição", [f"{text}."])

    record(act, options, post)
