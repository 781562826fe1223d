from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running import league as running
from narrador.league import discipline, reports
from narrador.league.league import Book
from narrador.league.records import Club, NewSheet
from narrador.reading.clubs import Clubs
from narrador.reading.errors import InputError
from narrador.templates.documents.frame import Document
from narrador.templates.words import listing


def command(
    words: Annotated[list[str], argument("TIME FICHA", "O time e a ficha nova.", "sheet")],
    options: LeagueOptions,
    post: PostOptions,
) -> None:
    """Troca a ficha de um time, para os jogos que ainda não foram abertos.

    Gols e cartões acompanham cada atleta pelo nome.

    Exemplo:
      narrador liga elenco aurora aurora
    """

    def act(book: Book) -> Document:
        season, clubs = book.season, Clubs(book.season.names)
        read = running.club(post.work, words[-1], season.opening.house)
        team = clubs.find(" ".join(words[:-1]) or read.team.name)
        old, name = season.clubs[team], season.names[team]
        if clubs.candidates(read.team.name) not in ([], [team]):
            raise InputError(f"{words[-1]} é a ficha de {read.team.name}, e não de {name}.")
        new = Club(read.team._replace(name=name), read.manager or old.manager)
        running.check_budget([new], season.regulations)
        before, after = (
            {
                discipline.identity(person): person.label
                for person in discipline.people(club.team, team)
            }
            for club in (old, new)
        )
        lines = [f"{name} tem ficha nova."]
        for verb, ours, theirs in (("chega", after, before), ("sai", before, after)):
            names = [label for key, label in ours.items() if key not in theirs]
            lines += [f"Quem {verb}: {listing(names)}."] if names else []
        book.record(f"ficha nova de {name}", NewSheet(team, new))
        return reports.entry(book.season, "Ficha nova", lines)

    running.record(act, options, post)
