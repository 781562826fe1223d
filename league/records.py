"""What a league file stores. A team is its place in `Opening.clubs`.

These follow the match file's rules: a new field needs a default (docs/league.md).
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ..reading.words import label
from ..rules.house import HouseRules
from ..rules.state import take_field
from ..rules.team import Player, Team

Pair = tuple[int, int]
# Format 1 knew a player by his label alone.
UNIDENTIFIED = -1


class System(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"
    CUP = "cup"
    GROUPS = "groups"


class Tiebreak(StrEnum):
    WINS = "wins"
    GOAL_DIFFERENCE = "goal-difference"
    GOALS = "goals"
    HEAD_TO_HEAD = "head-to-head"
    CARDS = "cards"


class Regulations(NamedTuple):
    """Rulings `league-table`, `suspensions` and `budget`. A `yellow_limit` of 0 is none."""

    tiebreaks: tuple[Tiebreak, ...] = tuple(Tiebreak)
    red_ban: int = 1
    yellow_limit: int = 3
    budget: int | None = None


class Club(NamedTuple):
    team: Team
    manager: str = ""
    # Who each of the sheet's players is. On a club's first sheet, it is his place there.
    ids: tuple[int, ...] = ()


class Draw(NamedTuple):
    """Stored whole, so that no later release can draw it otherwise."""

    # None if the sheets' order was kept.
    seed: int | None
    order: tuple[int, ...]
    groups: tuple[tuple[int, ...], ...] = ()
    rounds: tuple[tuple[Pair, ...], ...] = ()
    # Of each group's teams, how many go on to the cup.
    advancing: int = 0
    legs: int = 1


class Opening(NamedTuple):
    name: str
    system: System
    clubs: tuple[Club, ...]
    house: HouseRules
    regulations: Regulations
    draw: Draw


class Fixture(NamedTuple):
    """Phase 0 is the round robin, and each round of a cup is one more."""

    phase: int
    home: int
    away: int

    def turned(self) -> "Fixture":
        return Fixture(self.phase, self.away, self.home)


class Person(NamedTuple):
    """`label` is his name on some sheet, with the shirt number if a team-mate shares it."""

    team: int
    label: str
    feminine: bool = False
    # His for as long as the league lasts, whatever later sheets call him.
    id: int = UNIDENTIFIED

    @property
    def key(self) -> Pair:
        return self.team, self.id


class Booking(NamedTuple):
    """Two yellows that made a red count only as that red."""

    person: Person
    yellows: int
    red: bool


class Result(NamedTuple):
    score: Pair
    shootout: Pair | None = None
    walkover: bool = False
    # A scorer stands once for each goal.
    scorers: tuple[Person, ...] = ()
    bookings: tuple[Booking, ...] = ()
    # A walkover that both lose.
    is_double: bool = False

    def turned(self) -> "Result":
        kicks = self.shootout[::-1] if self.shootout else None
        return self._replace(score=self.score[::-1], shootout=kicks)

    @property
    def remark(self) -> str:
        kicks = " (pênaltis: {} a {})".format(*self.shootout) if self.shootout else ""
        return kicks + (" (W.O. duplo)" if self.is_double else " (W.O.)" * self.walkover)

    @property
    def text(self) -> str:
        return "{} x {}".format(*self.score) + self.remark


class Outing(NamedTuple):
    """A fixture taken up: with its `result`, or else in the match that `token` names."""

    fixture: Fixture
    suspended: tuple[Person, ...] = ()
    result: Result | None = None
    token: str = ""
    by_stand_in: bool = False
    # The match has the fixture's away team at home.
    is_reversed: bool = False
    by_withdrawal: bool = False
    # Format 1 added a walkover's goals to the other leg's. That holds where later games rest on it.
    is_summed: bool = False
    # A file of results gave it, and so may give it again.
    from_file: bool = False
    # The results, in words, that were undone before the stand-in played it.
    annulled: tuple[str, ...] = ()
    # What its match's proof lines call it: empty if it has none, and None in format 1.
    proof_id: str | None = None


class Outings(NamedTuple):
    outings: tuple[Outing, ...]


class Deduction(NamedTuple):
    team: int
    # Negative when they are given back.
    points: int
    reason: str


class Withdrawal(NamedTuple):
    team: int
    # The cup had begun, so its bracket stays as it is.
    keeps_place: bool = False
    # The walkovers of those of its fixtures that were known by then.
    outings: tuple[Outing, ...] = ()
    # The cup phases below this one are as `Outing.is_summed`.
    summed_below: int = 0


class NewSheet(NamedTuple):
    team: int
    club: Club


Event = Opening | Outings | Deduction | Withdrawal | NewSheet | Regulations


class Sighting(NamedTuple):
    """What the league last saw of a match. `file` is from the league's own folder."""

    file: str
    fingerprint: str = ""
    result: Result | None = None
    # The goals and cards of a match that is still under way.
    so_far: Result | None = None
    # The file was about to be made. If it never was, the entry that opened it counts for nothing.
    is_promised: bool = False


def people(club: Club, team: int) -> list[Person]:
    """In the sheet's order."""
    state, players = take_field(club.team), club.team.players
    ids = club.ids or range(len(players))
    return [Person(team, label(state, i), players[i].feminine, ids[i]) for i in range(len(players))]


def everyone(sheets: Iterable[Club]) -> dict[int, Player]:
    """By id, all who were ever on these sheets, each as he was on his latest."""
    return {
        known: player
        for club in sheets
        for known, player in zip(
            club.ids or range(len(club.team.players)), club.team.players, strict=True
        )
    }
