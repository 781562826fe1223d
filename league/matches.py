"""A fixture as a match: the game that it starts with, and the result that it ends with."""

from ..match.entries import LeagueGame, Suspended
from ..match.sources import Generated
from ..reading.errors import InputError
from ..rules import engine, periods, shootout
from ..rules import orders as o
from ..rules.coach import autoplay
from ..rules.discipline import YELLOWS_TO_SEND_OFF
from ..rules.field import SIDES, Side
from ..rules.state import Game, Status
from . import discipline, draw, records
from .records import Booking, Fixture, Outing, Person, Result
from .season import Season


def other_legs(season: Season, fixture: Fixture) -> list[tuple[Fixture, Result | None]]:
    tie = season.tie_of(fixture)
    return [(leg, season.result(leg)) for leg in (tie.legs if tie else ()) if leg != fixture]


def leaves_level(season: Season, fixture: Fixture, result: Result) -> bool:
    """Whether this result would complete a tie and give it no winner."""

    def results(leg: Fixture) -> Result | None:
        return result if leg == fixture else season.in_the_cup(leg)

    tie = season.tie_of(fixture)
    games = draw.Games(season.draw.legs, results, season.outings)
    return bool(tie and draw.tie(fixture.phase, *tie.teams, games).is_level)


def lead(season: Season, fixture: Fixture) -> int | None:
    """The home team's, from the other leg. None unless this game is to decide a tie."""
    others = [(leg, season.in_the_cup(leg)) for leg, _ in other_legs(season, fixture)]
    scores = [(leg, result.score) for leg, result in others if result and not result.walkover]
    if not fixture.phase or len(scores) < len(others):
        return None
    ours, theirs = draw.totals(fixture.home, scores)
    return ours - theirs


def set_up(season: Season, fixture: Fixture, out: tuple[Person, ...]) -> tuple[Game, LeagueGame]:
    home, away = (discipline.line_up(season.clubs[team], team, out) for team in fixture[1:])
    for team, _ in (home, away):
        if all(player.reserve for player in team.players):
            raise InputError(f"Com as suspensões, {team.name} fica sem ninguém para jogar.")
    suspended = tuple(
        Suspended(
            season.names[person.team], person.label, person.feminine, new.label if new else None
        )
        for person, new in (*home.absences, *away.absences)
    )
    legs = [
        f"{season.names[leg.home]} {result.score[0]} x {result.score[1]} {season.names[leg.away]}"
        for leg, result in other_legs(season, fixture)
        if result
    ]
    name, first_leg = season.round_of[fixture].name, next(iter(legs), None)
    about = LeagueGame(season.opening.name, name, first_leg, lead(season, fixture), suspended)
    return periods.new_game(home.team, away.team, season.opening.house), about


def _people(season: Season, outing: Outing, game: Game, side: Side) -> list[Person]:
    """The match has the sheet's players, less the suspended. No two share a name and a shirt."""
    team = outing.fixture[1:][(side is Side.AWAY) != outing.is_reversed]
    club = season.sheet_in(outing.fixture, team)
    shirts = ((player.name, player.number) for player in club.team.players)
    known = dict(zip(shirts, records.people(club, team), strict=True))
    return [known[player.sheet.name, player.sheet.number] for player in game.team(side).players]


def result_of(season: Season, outing: Outing, game: Game) -> Result:
    """As it stands, with the fixture's own home team first."""
    people = {side: _people(season, outing, game, side) for side in SIDES}
    bookings = (
        Booking(person, player.yellow_cards % YELLOWS_TO_SEND_OFF, player.status is Status.SENT_OFF)
        for side in SIDES
        for person, player in zip(people[side], game.team(side).players, strict=True)
    )
    # If the narrator took goals off the score by hand, the last ones scored are those that go.
    goals = (
        goal
        for side in SIDES
        for goal in [goal for goal in game.goals if goal.side is side][: game.team(side).score]
    )
    kicks = shootout.scored(game, Side.HOME), shootout.scored(game, Side.AWAY)
    result = Result(
        (game.home.score, game.away.score),
        kicks if game.in_shootout and shootout.winner(game) else None,
        game.walkover is not None,
        tuple(people[goal.side][goal.player] for goal in goals),
        tuple(booking for booking in bookings if booking.yellows or booking.red),
    )
    return result.turned() if outing.is_reversed else result


def played_by_the_stand_in(season: Season, fixture: Fixture, out: tuple[Person, ...]) -> Result:
    game, dice = set_up(season, fixture, out)[0], Generated()
    level_at = lead(season, fixture)
    while not game.finished:
        order = autoplay.next_order(game)
        is_level = not game.in_shootout and game.away.score - game.home.score == level_at
        if isinstance(order, o.EndOrder) and is_level:
            order = autoplay.tie_breaker(game)
        game = engine.apply(game, order, dice).after
    return result_of(season, Outing(fixture), game)
