"""Who is suspended (ruling `suspensions`), and the team that takes the field without him."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..reading.text import fold
from ..rules.plan import Plan
from ..rules.team import Player, Position, Team
from . import records
from .records import Club, Fixture, Outing, Person
from .season import Season


@dataclass
class Record:
    person: Person
    # Since his last ban for yellows.
    yellows: int = 0
    # The cause of each match that he has yet to sit out.
    bans: list[str] = field(default_factory=list)


class Ledger:
    """A team's next match is the next one taken up, whatever its round."""

    def __init__(self, season: Season) -> None:
        self._season = season
        self._records: list[dict[int, Record]] = [{} for _ in season.names]
        self._served: dict[Fixture, tuple[Person, ...]] = {}
        taken = {outing.fixture: outing for outing, _ in season.played}
        legs = (leg for ties in season.ties for tie in ties for leg in tie.legs)
        forfeited = [leg for leg in legs if leg not in taken and season.result(leg)]
        for game in sorted([*taken, *forfeited], key=lambda fixture: fixture.phase):
            self.take(taken.get(game) or Outing(game, self.suspended(game)))

    def take(self, outing: Outing) -> None:
        season, limit = self._season, self._season.regulations.yellow_limit
        out = {person.key for person in outing.suspended}
        serving = [record for record in self._banned(outing.fixture) if record.person.key in out]
        self._served[outing.fixture] = tuple(record.person for record in serving)
        for record in serving:
            del record.bans[0]
        result = season.so_far(outing.fixture)
        for person, yellows, red in result.bookings if result else ():
            record = self._records[person.team].setdefault(person.id, Record(season.today(person)))
            record.yellows += yellows
            if limit and record.yellows >= limit:
                record.yellows -= limit
                record.bans.append("yellows")
            record.bans += ["red"] * (season.regulations.red_ban * red)

    def records(self, teams: Iterable[int]) -> list[Record]:
        found = (record for team in teams for record in self._records[team].values())
        return sorted(found, key=lambda record: (record.person.team, fold(record.person.label)))

    def _banned(self, fixture: Fixture) -> list[Record]:
        return [record for record in self.records(fixture[1:]) if record.bans]

    def suspended(self, fixture: Fixture) -> tuple[Person, ...]:
        """A fixture taken up again keeps those who served a ban in it."""
        if fixture in self._served:
            return self._served[fixture]
        return tuple(record.person for record in self._banned(fixture))


def scorers(season: Season) -> list[tuple[Person, int]]:
    results = (result for _, result in season.played if result)
    goals = Counter(season.today(person) for result in results for person in result.scorers)
    return sorted(
        goals.items(), key=lambda row: (-row[1], fold(row[0].label), season.names[row[0].team])
    )


class LineUp(NamedTuple):
    team: Team
    # Each of the suspended, and the reserve who starts for him.
    absences: list[tuple[Person, Person | None]]


def _reserve_for(absent: Player, bench: dict[int, Player]) -> int | None:
    """One of his position, else the ablest. A keeper stands in only for a keeper."""
    keeps = absent.position is Position.KEEPER
    fit = (i for i, player in bench.items() if keeps or player.position is not Position.KEEPER)
    return max(fit, key=lambda i: (bench[i].position is absent.position, bench[i].ha), default=None)


def _renumbered(plan: Plan, places: dict[int | None, int | None], starting: set[int]) -> Plan:
    def kept(players: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(place for i in players if (place := places.get(i)) is not None)

    swaps = (
        swap._replace(leaving=places[swap.leaving], entering=places[swap.entering])
        for swap in plan.swaps
        if swap.leaving in places and swap.entering in places and swap.entering not in starting
    )
    return plan._replace(
        shooters=kept(plan.shooters),
        penalty_takers=kept(plan.penalty_takers),
        spared=kept(plan.spared),
        swaps=tuple(swaps),
    )


def line_up(club: Club, number: int, out: tuple[Person, ...]) -> LineUp:
    team, persons, banned = club.team, records.people(club, number), {person.key for person in out}
    absent = [index for index, person in enumerate(persons) if person.key in banned]
    players = {i: player for i, player in enumerate(team.players) if i not in absent}
    absences, starting = [], set()
    for index in absent:
        bench = {i: player for i, player in players.items() if player.reserve}
        new = None if team.players[index].reserve else _reserve_for(team.players[index], bench)
        if new is not None:
            players[new] = players[new]._replace(reserve=False)
            starting.add(new)
        absences.append((persons[index], None if new is None else persons[new]))
    places: dict[int | None, int | None] = {None: None, **{i: n for n, i in enumerate(players)}}
    plan = _renumbered(team.plan, places, starting)
    return LineUp(Team(team.name, tuple(players.values()), plan), absences)
