"""Points and tie-breaks (ruling `league-table`)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from .records import Fixture, Result, Tiebreak

POINTS = {"V": 3, "E": 1, "D": 0}
Played = Sequence[tuple[Fixture, Result]]
Key = Callable[["Row"], tuple[int, ...]]


@dataclass
class Row:
    team: int
    # A letter a game, in the order of the rounds: vitória, empate or derrota.
    form: str = ""
    goals_for: int = 0
    goals_against: int = 0
    reds: int = 0
    yellows: int = 0
    deducted: int = 0
    withdrawn: bool = False
    # What puts it above the next row, if that has the same points.
    ahead_by: str | None = None

    @property
    def points(self) -> int:
        return sum(POINTS[letter] for letter in self.form) - self.deducted

    @property
    def difference(self) -> int:
        return self.goals_for - self.goals_against


def _counted(teams: Iterable[int], played: Played) -> dict[int, Row]:
    """Only the games among these teams."""
    rows = {team: Row(team) for team in teams}
    for (_, home, away), result in played:
        if home not in rows or away not in rows:
            continue
        for row, (scored, conceded) in (
            (rows[home], result.score),
            (rows[away], result.score[::-1]),
        ):
            is_a_draw = scored == conceded and not result.is_double
            row.form += "V" if scored > conceded else "E" if is_a_draw else "D"
            row.goals_for += scored
            row.goals_against += conceded
        for person, yellows, red in result.bookings:
            rows[person.team].yellows += yellows
            rows[person.team].reds += red
    return rows


def _key(tiebreak: Tiebreak, level: Sequence[Row], played: Played) -> Key:
    if tiebreak is Tiebreak.HEAD_TO_HEAD:
        own = _counted((row.team for row in level), played)
        return lambda row: (own[row.team].points, own[row.team].difference, own[row.team].goals_for)
    keys: dict[Tiebreak, Key] = {
        Tiebreak.WINS: lambda row: (row.form.count("V"),),
        Tiebreak.GOAL_DIFFERENCE: lambda row: (row.difference,),
        Tiebreak.GOALS: lambda row: (row.goals_for,),
        Tiebreak.CARDS: lambda row: (-row.reds, -row.yellows),
    }
    return keys[tiebreak]


def _split(rows: Iterable[Row], key: Key) -> list[list[Row]]:
    return [list(level) for _, level in groupby(sorted(rows, key=key, reverse=True), key)]


def _untied(level: list[Row], tiebreaks: Sequence[Tiebreak], played: Played) -> list[Row]:
    if len(level) == 1:
        return level
    if not tiebreaks:
        parts, deciding = [[row] for row in level], "name"
    else:
        parts, deciding = _split(level, _key(tiebreaks[0], level, played)), tiebreaks[0]
    ordered = [_untied(part, tiebreaks[1:], played) for part in parts]
    for part in ordered[:-1]:
        part[-1].ahead_by = deciding
    return [row for part in ordered for row in part]


def table(
    teams: Sequence[int],
    played: Played,
    tiebreaks: Sequence[Tiebreak],
    deducted: Mapping[int, int],
    withdrawn: Iterable[int] = (),
) -> list[Row]:
    """Teams level on everything keep the order of `teams`. One that withdrew comes last."""
    rows = _counted(teams, played)
    for row in rows.values():
        row.deducted, row.withdrawn = deducted.get(row.team, 0), row.team in withdrawn
    levels = _split(rows.values(), lambda row: (not row.withdrawn, row.points))
    return [row for level in levels for row in _untied(level, tiebreaks, played)]
