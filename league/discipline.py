"""Who is suspended (ruling `suspensions`), and the team that takes the field without him."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from narrador.league.records import Fixture, Person
from narrador.league.season import Season
from narrador.reading.text import fold
from narrador.rules.plan import Plan
from narrador.rules.state import take_field
from narrador.rules.team import Player, Position, Team
from narrador.templates.documents.players import label


@dataclass
class Record:
    person: Person
    # Since his last ban for yellows.
    yellows: int = 0
    # The cause of each match that he has yet to sit out.
    bans: list[str] = field(default_factory=list)


def identity(person: Person) -> tuple[int, str]:
    """A new sheet may spell him without his accents."""
    return person.team, fold(person.label)


def people(team: Team, number: int) -> list[Person]:
    state = take_field(team)
    return [
        Person(number, label(state, i), player.feminine) for i, player in enumerate(team.players)
    ]


def records(season: Season) -> list[Record]:
    """A team's next match is the next one taken up, whatever its round."""
    found: dict[tuple[int, str], Record] = {}
    limit = season.regulations.yellow_limit
    for outing, result in season.played:
        for person in outing.suspended:
            if record := found.get(identity(person)):
                del record.bans[:1]
        for person, yellows, red in result.bookings if result else ():
            record = found.setdefault(identity(person), Record(person))
            record.yellows += yellows
            if limit and record.yellows >= limit:
                record.yellows -= limit
                record.bans.append("yellows")
            record.bans += ["red"] * (season.regulations.red_ban * red)
    return sorted(found.values(), key=lambda record: identity(record.person))


def suspended(season: Season, fixture: Fixture) -> tuple[Person, ...]:
    """A fixture taken up again keeps those whom it had."""
    if earlier := season.outings.get(fixture):
        return earlier.suspended
    return tuple(r.person for r in records(season) if r.bans and r.person.team in fixture[1:])


def scorers(season: Season) -> list[tuple[Person, int]]:
    goals, shown = Counter[tuple[int, str]](), {}
    for person in (p for _, result in season.played if result for p in result.scorers):
        goals[identity(person)] += 1
        shown[identity(person)] = person
    ranked = sorted(goals, key=lambda key: (-goals[key], key[1], season.names[key[0]]))
    return [(shown[key], goals[key]) for key in ranked]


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


def line_up(team: Team, number: int, out: tuple[Person, ...]) -> LineUp:
    persons, banned = people(team, number), set(map(identity, out))
    absent = [index for index, person in enumerate(persons) if identity(person) in banned]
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
