"""Results that were played elsewhere, and the forfeits of a team that leaves."""

from collections.abc import Iterable, Mapping

from ..reading.errors import InputError
from ..reading.names import Names
from ..reading.results import Typed
from ..rules.discipline import YELLOWS_TO_SEND_OFF
from ..rules.field import Side
from ..rules.orders import Card
from ..rules.state import Game, take_field
from . import discipline, losses, matches, records
from .league import Book
from .losses import Cleared
from .meetings import Found
from .records import (
    Booking,
    Club,
    Fixture,
    Outing,
    Person,
    Result,
    System,
    Withdrawal,
)
from .season import Season, walkover

_NOTHING = Cleared()


def check_untaken(season: Season, fixture: Fixture, *, override: bool | None = None) -> None:
    """`override` is None for a command that has no such option."""
    result = season.result(fixture)
    gone = [season.names[team] for team in fixture[1:] if team in season.withdrawn]
    if gone and (not season.recorded(fixture) or season.outings[fixture].by_withdrawal):
        raise InputError(
            f"{gone[0]} desistiu da liga, e {season.title(fixture)} não se joga mais. Se o jogo "
            "foi antes disso, anule a desistência com liga desfazer, registre-o e retire o "
            "time de novo."
        )
    if override:
        return
    title = season.full_title(fixture)
    advice = "" if override is None else " Para pôr este no lugar, use --forcar."
    if result:
        raise InputError(f"{title} já tem resultado: {result.text}.{advice}")
    if outing := season.outings.get(fixture):
        raise InputError(f"{title} está em jogo em {season.sightings[outing.token].file}.{advice}")


def as_fixed(found: Found, typed: Typed) -> Result:
    """With the fixture's own home team first."""
    told = typed.told
    result = Result(typed.score, told.shootout, told.walkover, is_double=told.is_double)
    return result.turned() if found.is_reversed else result


def _among(season: Season, clubs: Mapping[int, Club], typed: str) -> Person:
    home, away = (take_field(club.team._replace(name=season.names[t])) for t, club in clubs.items())
    side, index = Names(Game(home, away, season.opening.house)).anyone(typed)
    team = list(clubs)[side is Side.AWAY]
    return season.today(records.people(clubs[team], team)[index])


def person(season: Season, found: Found, typed: str) -> Person:
    """By the sheets of that game, else by today's. `Aurora:10` settles what both teams have."""
    teams = found.fixture[1:][:: -1 if found.is_reversed else 1]
    try:
        return _among(season, {team: season.sheet_in(found.fixture, team) for team in teams}, typed)
    except InputError:
        return _among(season, {team: season.clubs[team] for team in teams}, typed)


def bookings(cards: Iterable[tuple[Person, Card]]) -> tuple[Booking, ...]:
    shown: dict[Person, list[Card]] = {}
    for who, card in cards:
        shown.setdefault(who, []).append(card)
    found = []
    for who, his in shown.items():
        yellows = his.count(Card.YELLOW)
        is_doubled = yellows >= YELLOWS_TO_SEND_OFF
        found.append(Booking(who, 0 if is_doubled else yellows, is_doubled or Card.RED in his))
    return tuple(found)


def _check_kicks(season: Season, fixture: Fixture, result: Result) -> None:
    is_level = matches.lead(season, fixture) == result.score[1] - result.score[0]
    if matches.leaves_level(season, fixture, result):
        raise InputError(
            f"Com esse placar, {season.title(fixture)} fica sem vencedor. Diga como foram os "
            "pênaltis: --penaltis 4x3 ou, em um arquivo, (4 x 3) no fim da linha."
        )
    if result.shootout and (result.walkover or not is_level):
        raise InputError("Só há pênaltis quando um confronto de mata-mata termina empatado.")


def _check_people(season: Season, outing: Outing, result: Result) -> None:
    if result.walkover and result.scorers:
        raise InputError("Os gols de um W.O. não são de ninguém. Tire --gol.")
    for team, goals in zip(outing.fixture[1:], result.score, strict=True):
        if sum(person.team == team for person in result.scorers) > goals:
            raise InputError(f"Há mais nomes em --gol do que gols de {season.names[team]}.")
    named = {person.key for person in (*result.scorers, *(card.person for card in result.bookings))}
    if absent := next((person for person in outing.suspended if person.key in named), None):
        raise InputError(
            f"{absent.label} cumpre suspensão em {season.title(outing.fixture)}, e não pode ter "
            "gol nem cartão nesse jogo. Se ele foi jogado antes do que causou a suspensão, use "
            "liga desfazer e registre os dois na ordem em que aconteceram."
        )


class Batch:
    """Outings that are stored together, each of which the next one already sees."""

    def __init__(self, book: Book) -> None:
        self.season = Season(book.season.events, book.sightings)
        self.ledger = discipline.Ledger(self.season)
        self.outings: list[Outing] = []
        # What the post says of each result that was replaced.
        self.corrections: list[str] = []

    def add(self, new: Outing) -> None:
        is_a_correction = new.fixture in self.season.outings
        self.outings.append(new)
        self.season.add(new)
        if new.fixture.phase:
            # It may have changed who meets whom.
            self.ledger = discipline.Ledger(self.season)
        elif not is_a_correction:
            self.ledger.take(new)

    def enter(
        self,
        fixture: Fixture,
        result: Result,
        cleared: Cleared = _NOTHING,
        *,
        from_file: bool = False,
    ) -> None:
        """A result that was played elsewhere, with what is still true of the one before."""
        season, out = self.season, self.ledger.suspended(fixture)
        _check_people(season, Outing(fixture, out), result)
        result, old = losses.kept(season, fixture, result, cleared), season.recorded(fixture)
        if old and not result.shootout and matches.leaves_level(season, fixture, result):
            result = result._replace(shootout=old.shootout)
        _check_kicks(season, fixture, result)
        self.corrections += losses.sentences(season, fixture, result)
        self.add(Outing(fixture, out, result, from_file=from_file))


def _forfeit(batch: Batch, fixture: Fixture, result: Result) -> None:
    """As in any walkover, the cards that a match has shown stand."""
    so_far = batch.season.so_far(fixture)
    result = result._replace(bookings=so_far.bookings if so_far else ())
    batch.add(Outing(fixture, batch.ledger.suspended(fixture), result, by_withdrawal=True))


def withdrawal(book: Book, team: int) -> Withdrawal:
    batch, name = Batch(book), book.season.names[team]
    season = batch.season
    if team in season.withdrawn:
        raise InputError(f"{name} já desistiu.")

    def unrecorded() -> list[tuple[Fixture, Result | None]]:
        own = (fixture for fixture in season.round_of if team in fixture[1:])
        return [
            (fixture, season.result(fixture)) for fixture in own if not season.recorded(fixture)
        ]

    keeps_place = season.opening.system is System.CUP or any(f.phase for f in season.outings)
    # What it has had from those who left before it stays its own.
    for fixture, result in unrecorded():
        if result and (keeps_place or not fixture.phase):
            _forfeit(batch, fixture, result)
    season.take(Withdrawal(team, keeps_place))
    for fixture, result in unrecorded():
        if result or fixture in season.outings:
            rival = fixture.away if team == fixture.home else fixture.home
            _forfeit(batch, fixture, result or walkover(fixture, rival))
    champion = book.season.champion
    if champion is not None and champion != season.champion:
        raise InputError(
            f"A liga já terminou, e o título é de {season.names[champion]}. Uma desistência "
            "agora não muda o que foi jogado."
        )
    return Withdrawal(team, keeps_place, tuple(batch.outings))
