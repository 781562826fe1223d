from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running import league as running
from narrador.league import new_sheet
from narrador.league.league import Book
from narrador.league.records import Club, NewSheet
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.templates.documents import league
from narrador.templates.documents.frame import Document


def command(
    words: Annotated[list[str], argument("TIME FICHA", "O time e a ficha nova.", "sheet")],
    options: LeagueOptions,
    post: PostOptions,
    same: Annotated[
        list[str] | None,
        option("same", "ANTES=AGORA", 'É a mesma pessoa, como em "Juca=Juca Silva"; pode repetir.'),
    ] = None,
    new: Annotated[
        list[str] | None,
        option("new", "NOME", "É outra pessoa, apesar do nome ou da camisa; pode repetir."),
    ] = None,
) -> None:
    """Troca a ficha de um time, para os jogos que ainda não foram abertos.

    Gols, cartões e suspensões seguem cada pessoa. Se a ficha não deixa claro quem é quem, nada
    é gravado até você dizer, com --mesmo ou --novo. Se ela dá outro nome ao time, vale o novo.

    Exemplos:
      narrador liga elenco aurora aurora
      narrador liga elenco cometa cometa --mesmo Rui=Rui --novo Yuri
    """
    pairs = [values.assignment(text, "--mesmo", "Juca=Juquinha") for text in same or ()]

    def act(book: Book) -> Document:
        season, clubs = book.season, book.season.finder
        read = post.work.sheet(words[-1], season.opening.house)
        team = clubs.find(" ".join(words[:-1]) or read.team.name)
        old, name = season.clubs[team], season.names[team]
        if clubs.candidates(read.team.name) not in ([], [team]):
            raise InputError(f"{words[-1]} é a ficha de {read.team.name}, e não de {name}.")
        named = read.team if read.is_named else read.team._replace(name=name)
        club = Club(named, read.manager or old.manager)
        running.check_budget([club], season.regulations)
        club = new_sheet.identified(season, team, club, pairs, new or ())
        lines = new_sheet.changes(season, team, club)
        book.record(f"ficha nova de {name}", NewSheet(team, club))
        return league.entry(book.season, "Ficha nova", lines)

    running.record(act, options, post)
