"""Checks results that were played elsewhere, and makes outings of them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from narrador.league import discipline, matches, squads
from narrador.league.league import Book
from narrador.league.records import Booking, Club, Fixture, Outing, Outings, Person, Result
from narrador.league.season import Season
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.rules.discipline import YELLOWS_TO_SEND_OFF
from narrador.rules.field import Side
from narrador.rules.orders import Card
from narrador.rules.state import Game, take_field


class TakenError(InputError):
    """The fixture has a result already, or a match under way."""


class Found(NamedTuple):
    fixture: Fixture
    # The teams were named the other way round, where the pair meets only once.
    is_reversed: bool


def games(season: Season, home: int, away: int) -> list[Found]:
    orders = [(home, away), (away, home)][: 2 if season.draw.legs == 1 else 1]
    fixtures = (Fixture(phase, *pair) for phase in range(len(season.ties) + 1) for pair in orders)
    return [Found(game, game.home != home) for game in fixtures if game in season.round_of]


def find(season: Season, home: int, away: int) -> Found:
    """The pair's first game that has no result, or else its last."""
    found = games(season, home, away)
    if not found:
        later = " Os próximos confrontos dependem de resultados que faltam." if season.ties else ""
        raise InputError(f"Não há {season.title(Fixture(0, home, away))} na tabela.{later}")
    return next((game for game in found if not season.result(game.fixture)), found[-1])


def check_untaken(season: Season, fixture: Fixture) -> None:
    title, result = season.title(fixture), season.result(fixture)
    if result:
        raise TakenError("{} já tem resultado: {} x {}.".format(title, *result.score))
    if outing := season.outings.get(fixture):
        raise TakenError(f"{title} está em jogo em {season.sightings[outing.token].file}.")


def as_fixed(found: Found, result: Result) -> Result:
    """With the fixture's own home team first."""
    return result.turned() if found.is_reversed else result


def outing(season: Season, fixture: Fixture, result: Result) -> Outing:
    is_level = matches.needs_a_shootout(season, fixture, result.score)
    if is_level and (not result.shootout or result.shootout[0] == result.shootout[1]):
        raise InputError(
            f"Com esse placar, {season.title(fixture)} fica sem vencedor. Diga como foram os "
            "pênaltis: --penaltis 4x3 ou, em um arquivo, (4 x 3) no fim da linha."
        )
    if result.shootout and not is_level:
        raise InputError("Só há pênaltis quando um confronto de mata-mata termina empatado.")
    for team, goals in zip(fixture[1:], result.score, strict=True):
        if sum(person.team == team for person in result.scorers) > goals:
            raise InputError(f"Há mais nomes em --gol do que gols de {season.names[team]}.")
    return Outing(fixture, discipline.suspended(season, fixture), result)


def _among(season: Season, clubs: Mapping[int, Club], typed: str) -> Person:
    home, away = (take_field(club.team._replace(name=season.names[t])) for t, club in clubs.items())
    side, index = Names(Game(home, away, season.opening.house)).anyone(typed)
    team = list(clubs)[side is Side.AWAY]
    return season.today(squads.people(clubs[team], team)[index])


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


class Batch:
    """Outings that are stored together, each of which the next one already sees."""

    def __init__(self, book: Book) -> None:
        self.events = book.season.events
        self.season = Season(self.events, book.sightings)
        self.outings: list[Outing] = []

    def add(self, new: Outing) -> None:
        self.outings.append(new)
        self.season.add(new)
        # Only the cup's fixtures hang on results: this keeps a long file of the others linear.
        pending = (
            Fixture(0, *pair) for games in reversed(self.season.draw.rounds) for pair in games
        )
        if self.season.ties and all(map(self.season.result, pending)):
            self.season = Season([*self.events, self.event], self.season.sightings)

    @property
    def event(self) -> Outings:
        return Outings(tuple(self.outings))
