"""A command's turn at a league: work, render, store, and only then print."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from narrador.cli.console import errors
from narrador.cli.console.front import Front
from narrador.cli.context import settings
from narrador.cli.context.workspace import Workspace
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.league.league import Book, League
from narrador.league.records import Club, Deduction, Outings, Regulations
from narrador.league.results import Batch
from narrador.league.season import Season
from narrador.match.store.errors import StorageError
from narrador.reading import results, values
from narrador.reading.errors import InputError
from narrador.reading.result_remarks import Told
from narrador.reading.words import counted
from narrador.rules import budget
from narrador.rules.house import HouseRules
from narrador.templates.documents import league
from narrador.templates.documents.frame import Document


def season(work: Workspace, option: str | None) -> Season:
    book = League.open(work.require(settings.LEAGUE, option)).read()
    work.notify(*book.notices())
    return book.season


def leagues(work: Workspace, option: str | None) -> Iterator[tuple[Path, Book]]:
    """The one that was named, or else those of the folder that can be read."""
    named = work.named(settings.LEAGUE, option)
    for path in [named] if named else sorted(Path().glob(f"*{settings.LEAGUE.default.suffix}")):
        try:
            yield path, League.open(path).read()
        except (InputError, StorageError) as error:
            if option:
                raise
            work.notify(errors.describe(error)[0])


def show(describe: Callable[[Season], Document], option: str | None, post: PostOptions) -> None:
    publisher = Publisher(*post)
    publisher.publish(describe(season(post.work, option)))


def record(act: Callable[[Book], Document], options: LeagueOptions, post: PostOptions) -> None:
    publisher, path = Publisher(*post), post.work.require(settings.LEAGUE, options.league)
    with League.open(path).transaction(rehearsal=options.dry_run) as book:
        document = publisher.narrate({**act(book), "dry_run": options.dry_run})
        post.work.notify(*book.notices())
        prepared = publisher.prepare(document)
    publisher.deliver(prepared)
    announce(post.work.front, path, options)


def announce(front: Front, path: Path, options: LeagueOptions) -> None:
    front.tell(f"Ensaio: nada foi gravado em {path}." if options.dry_run else f"Gravado em {path}.")


def record_outings(book: Book, batch: Batch) -> Document:
    fixtures = [outing.fixture for outing in batch.outings]
    title = "Resultados" if fixtures[1:] else "Resultado"
    games = f"{len(fixtures)} jogos" if fixtures[1:] else book.season.title(fixtures[0])
    book.record(f"{title.lower()} de {games}", Outings(tuple(batch.outings)))
    return league.entry(book.season, title, batch.corrections, fixtures)


def change_points(
    words: list[str], reason: str, options: LeagueOptions, post: PostOptions, *, is_refund: bool
) -> None:
    points, why = values.integer(words[-1], "Pontos", 1), values.label(reason, "--motivo")
    verb, title = ("recupera", "Devolução de pontos") if is_refund else ("perde", "Punição")
    if not why:
        raise InputError(f"--motivo veio vazio. Diga por que o time {verb} os pontos.")

    def act(book: Book) -> Document:
        season = book.season
        if not season.tables:
            raise InputError("Uma copa não tem pontos para tirar ou devolver.")
        team = season.finder.find(" ".join(words[:-1]))
        if is_refund and points > (lost := season.deducted[team]):
            raise InputError(
                f"{season.names[team]} tem {counted(lost, 'ponto')} de punição, e não pode "
                f"recuperar {points}."
            )
        text = f"{season.names[team]} {verb} {counted(points, 'ponto')}: {why}"
        book.record(text, Deduction(team, -points if is_refund else points, why))
        return league.entry(book.season, title, [f"{text}."])

    record(act, options, post)


def round_number(season: Season, typed: str) -> int:
    number = values.integer(typed, "Rodada", 1, len(season.rounds))
    if not season.rounds[number - 1].fixtures:
        raise InputError(f"Os jogos da rodada {number} ainda dependem de outros resultados.")
    return number


def when(season: Season, typed: str | None) -> Told | None:
    """What `--round` says: a number, or the name of a stage."""
    if typed is None:
        return None
    is_a_name = any(map(str.isalpha, typed))
    return results.stage(typed, "--rodada") if is_a_name else Told(round_number(season, typed))


def club(work: Workspace, name: str, house: HouseRules) -> Club:
    sheet = work.sheet(name, house)
    return Club(sheet.team, sheet.manager or "")


def check_budget(clubs: Sequence[Club], regulations: Regulations) -> None:
    costs = ((club.team.name, budget.cost(club.team)) for club in clubs)
    over = [f"{name} soma {cost}" for name, cost in costs if cost > (regulations.budget or cost)]
    if over:
        raise InputError(
            f"O orçamento é de {regulations.budget} pontos de HA, CE e PC, e {'; '.join(over)}."
        )
