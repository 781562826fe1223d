"""Where a league stands, worked out from its entries and sightings."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

from ..reading.clubs import Clubs
from ..reading.text import fold
from ..rules.periods import WALKOVER_GOALS
from . import draw, records, table
from . import records as r
from .records import Fixture, Outing, Result, Sighting

_CUP_ROUNDS = {1: "final", 2: "semifinal", 4: "quartas de final", 8: "oitavas de final"}
_LEGS = ("ida", "volta")


def walkover(fixture: Fixture, winner: int | None) -> Result:
    if winner is None:
        return Result((0, 0), walkover=True, is_double=True)
    score = (WALKOVER_GOALS, 0) if winner == fixture.home else (0, WALKOVER_GOALS)
    return Result(score, walkover=True)


class Round(NamedTuple):
    """`fixtures` are those whose teams are known."""

    number: int
    name: str
    fixtures: list[Fixture]
    byes: list[int]


class Season:
    def __init__(self, events: Sequence[r.Event], sightings: Mapping[str, Sighting]) -> None:
        opening = events[0]
        assert isinstance(opening, r.Opening)
        self.opening, self.draw, self.sightings = opening, opening.draw, sightings
        self.events = list(events)
        self.names = [club.team.name for club in opening.clubs]
        self.clubs, self.regulations = list(opening.clubs), opening.regulations
        # Each club's sheets, oldest first.
        self.sheets = [[club] for club in opening.clubs]
        self._fielded: dict[Fixture, dict[int, r.Club]] = {}
        self.deductions: list[r.Deduction] = []
        self.deducted = Counter[int]()
        # In the order in which they left.
        self.withdrawn: dict[int, r.Withdrawal] = {}
        # In the order in which they were taken up. A correction keeps its fixture's place.
        self.outings: dict[Fixture, Outing] = {}
        self._round_robin = list(self._drawn_rounds())
        self._drawn = {game: games for games in self._round_robin for game in games.fixtures}
        self._unchecked = list(self._drawn)
        for event in events[1:]:
            self.take(event)

    def take(self, event: r.Event) -> None:
        match event:
            case r.Outings():
                for outing in event.outings:
                    self.add(outing)
            case r.Deduction():
                self.deductions.append(event)
                self.deducted[event.team] += event.points
            case r.Withdrawal():
                self.withdrawn[event.team] = event
                self._forget()
                self.take(r.Outings(event.outings))
            case r.NewSheet():
                self.clubs[event.team] = event.club
                self.sheets[event.team].append(event.club)
                self.names[event.team] = event.club.team.name
            case r.Regulations():
                self.regulations = event

    def add(self, outing: Outing) -> None:
        if outing.token or outing.fixture not in self.outings:
            self._fielded[outing.fixture] = {team: self.clubs[team] for team in outing.fixture[1:]}
        self.outings[outing.fixture] = outing
        self._forget()

    def _forget(self) -> None:
        for stale in ("tables", "ties", "rounds", "round_of"):
            vars(self).pop(stale, None)

    def sheet_in(self, fixture: Fixture, team: int) -> r.Club:
        """The one with which the team played that game, or would play it now."""
        return self._fielded[fixture][team] if fixture in self._fielded else self.clubs[team]

    @cached_property
    def finder(self) -> Clubs:
        former = ((club.team.name, team) for team, own in enumerate(self.sheets) for club in own)
        return Clubs(self.names, [known for known in former if known[0] != self.names[known[1]]])

    @cached_property
    def _people(self) -> dict[r.Pair, r.Person]:
        sheets = ((club, team) for team, own in enumerate(self.sheets) for club in own)
        return {person.key: person for sheet in sheets for person in records.people(*sheet)}

    def today(self, person: r.Person) -> r.Person:
        """As his latest sheet has him."""
        return self._people.get(person.key, person)

    def recorded(self, fixture: Fixture) -> Result | None:
        outing = self.outings.get(fixture)
        if outing and outing.token:
            return self.sightings[outing.token].result
        return outing.result if outing else None

    def so_far(self, fixture: Fixture) -> Result | None:
        """What happened on the pitch, even in a match that is still under way."""
        outing = self.outings.get(fixture)
        under_way = self.sightings[outing.token].so_far if outing and outing.token else None
        return self.recorded(fixture) or under_way

    def result(self, fixture: Fixture) -> Result | None:
        """A team that has withdrawn forfeits the ties that it comes to afterwards."""
        if result := self.recorded(fixture):
            return result
        gone = [withdrawal for team, withdrawal in self.withdrawn.items() if team in fixture[1:]]
        if not gone or (fixture.phase and self._is_forfeited(fixture.turned())):
            return None
        if gone[1:] and fixture.phase >= max(1, gone[0].summed_below):
            return walkover(fixture, None)
        return walkover(fixture, fixture.away if gone[0].team == fixture.home else fixture.home)

    def _is_forfeited(self, leg: Fixture) -> bool:
        result = self.recorded(leg)
        return result is not None and result.walkover and not self.outings[leg].is_summed

    def in_the_cup(self, leg: Fixture) -> Result | None:
        """Its result, as its tie counts it."""
        result = self.result(leg)
        if self.recorded(leg):
            is_summed = self.outings[leg].is_summed
        else:
            gone = (self.withdrawn[team] for team in leg[1:] if team in self.withdrawn)
            is_summed = any(leg.phase < withdrawal.summed_below for withdrawal in gone)
        return result._replace(walkover=False) if result and is_summed else result

    @cached_property
    def tables(self) -> list[list[table.Row]]:
        """One a group. A cup has none."""
        return self._tables(self.withdrawn)

    @property
    def qualified(self) -> list[list[int]]:
        """Of each group, as things stand."""
        out = [team for team, withdrawal in self.withdrawn.items() if not withdrawal.keeps_place]
        tables = self.tables if len(out) == len(self.withdrawn) else self._tables(out)
        return [[row.team for row in rows[: self.draw.advancing]] for rows in tables]

    def _tables(self, last: Collection[int]) -> list[list[table.Row]]:
        played = [(fixture, result) for fixture in self._drawn if (result := self.result(fixture))]
        # By its first name, or a new one would win a team its ties.
        entered = [fold(club.team.name) for club in self.opening.clubs]
        groups = (sorted(group, key=entered.__getitem__) for group in self.draw.groups)
        tiebreaks = self.regulations.tiebreaks
        return [table.table(group, played, tiebreaks, self.deducted, last) for group in groups]

    @property
    def is_round_robin_over(self) -> bool:
        # Each fixture is checked once, however many results a file adds.
        while self._unchecked and self.result(self._unchecked[-1]):
            self._unchecked.pop()
        return not self._unchecked

    @cached_property
    def ties(self) -> list[list[draw.Tie]]:
        """Round by round."""
        games = draw.Games(self.draw.legs, self.in_the_cup, self.outings)
        if self.opening.system is r.System.CUP:
            return draw.rounds(draw.bracket(self.draw.order), games)
        if not self.draw.advancing:
            return []
        if not self.is_round_robin_over:
            return draw.unknown_rounds(len(self.draw.groups) * self.draw.advancing)
        return draw.rounds(draw.from_groups(self.qualified), games)

    def tie_of(self, fixture: Fixture) -> draw.Tie | None:
        ties = self.ties[fixture.phase - 1] if fixture.phase else []
        return next((tie for tie in ties if fixture in tie.legs), None)

    def phase_name(self, phase: int) -> str:
        return _CUP_ROUNDS.get(len(self.ties[phase - 1]), f"{phase}ª fase")

    def _drawn_rounds(self) -> Iterator[Round]:
        for number, games in enumerate(self.draw.rounds, 1):
            resting = set(self.draw.order).difference(*games)
            fixtures = [Fixture(0, *pair) for pair in games]
            yield Round(number, f"{number}ª rodada", fixtures, sorted(resting))

    def _cup_rounds(self) -> Iterator[Round]:
        numbers = count(len(self._round_robin) + 1)
        for phase, ties in enumerate(self.ties, 1):
            byes = [tie.winner for tie in ties if tie.is_bye and tie.winner is not None]
            for leg in range(self.draw.legs):
                name = self.phase_name(phase) + (f", {_LEGS[leg]}" if self.draw.legs > 1 else "")
                yield Round(next(numbers), name, [tie.legs[leg] for tie in ties if tie.legs], byes)

    @cached_property
    def rounds(self) -> list[Round]:
        return [*self._round_robin, *self._cup_rounds()]

    @cached_property
    def round_of(self) -> dict[Fixture, Round]:
        """Every fixture whose teams are known, in the order of the rounds."""
        return {fixture: games for games in self.rounds for fixture in games.fixtures}

    def round_with(self, fixture: Fixture) -> Round:
        return (self.round_of if fixture.phase else self._drawn)[fixture]

    def has(self, fixture: Fixture) -> bool:
        """This and `round_with` work out no bracket for a game of the round robin."""
        return self.tie_of(fixture) is not None if fixture.phase else fixture in self._drawn

    def is_settled(self, fixture: Fixture) -> bool:
        """It has a result, or needs none since the other leg was forfeited."""
        tie = self.tie_of(fixture)
        return bool(self.result(fixture) or (tie and tie.is_over))

    def awaits(self, fixture: Fixture) -> bool:
        """It has to be played, and has no match under way."""
        return fixture not in self.outings and not self.is_settled(fixture)

    @property
    def played(self) -> Iterator[tuple[Outing, Result | None]]:
        """If a correction changes who went through, the old tie's games count for nothing."""
        for fixture, outing in self.outings.items():
            if self.has(fixture):
                yield outing, self.recorded(fixture)

    @property
    def champion(self) -> int | None:
        """A team that has withdrawn keeps only a title that it had won in the final."""
        if not self.ties:
            leader = self.tables[0][0]
            return leader.team if self.is_round_robin_over and not leader.withdrawn else None
        final = self.ties[-1][0]
        was_played = any(self.recorded(f) and not self.outings[f].by_withdrawal for f in final.legs)
        return final.winner if was_played or final.winner not in self.withdrawn else None

    def title(self, fixture: Fixture) -> str:
        return f"{self.names[fixture.home]} x {self.names[fixture.away]}"

    def full_title(self, fixture: Fixture) -> str:
        return f"{self.title(fixture)} ({self.round_with(fixture).name})"
