"""A knockout's ties, from its seeds and the results so far (ruling `cup`)."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from . import draw
from .records import Fixture, Pair, Result


class Games(NamedTuple):
    """How many a tie has, and what is known of them."""

    legs: int
    result: Callable[[Fixture], Result | None]
    taken: Container[Fixture] = ()


class Tie(NamedTuple):
    """A team is None while it is unknown. The first has the last leg at home."""

    teams: tuple[int | None, int | None]
    legs: tuple[Fixture, ...] = ()
    winner: int | None = None
    is_bye: bool = False
    # Every leg has been played, and a shoot-out is owed.
    is_level: bool = False
    # Nobody goes on from it.
    is_void: bool = False

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.is_void


def totals(first: int, legs: Sequence[tuple[Fixture, Pair]]) -> Pair:
    """The goals of team `first`, and of the other."""
    seen = [score if fixture.home == first else score[::-1] for fixture, score in legs]
    return sum(score[0] for score in seen), sum(score[1] for score in seen)


def tie(phase: int, first: int | None, second: int | None, games: Games) -> Tie:
    if first is None or second is None:
        return Tie((first, second))
    last, legs = Fixture(phase, first, second), games.legs
    # A correction may swap the seeds of a single game that was already taken up.
    is_swapped = legs == 1 and last not in games.taken and last.turned() in games.taken
    fixtures = (last.turned(),) if is_swapped else (last.turned(), last)[-legs:]
    played = [(fixture, result) for fixture in fixtures if (result := games.result(fixture))]
    forfeited = [(fixture, result) for fixture, result in played if result.walkover]
    if len(played) < legs and not forfeited:
        return Tie((first, second), fixtures)
    if forfeited and forfeited[0][1].is_double:
        return Tie((first, second), fixtures, is_void=True)
    goals = totals(first, [(fixture, result.score) for fixture, result in forfeited[:1] or played])
    if goals[0] == goals[1]:
        goals = totals(first, [(fixture, r.shootout) for fixture, r in played if r.shootout][-1:])
    if goals[0] == goals[1]:
        return Tie((first, second), fixtures, is_level=True)
    return Tie((first, second), fixtures, first if goals[0] > goals[1] else second)


def _bye(team: int | None) -> Tie:
    return Tie((team, None), winner=team, is_bye=team is not None)


def _after(phase: int, one: Tie, other: Tie, games: Games) -> Tie:
    left = [earlier.winner for earlier in (one, other) if not earlier.is_void]
    if left[1:]:
        return tie(phase, one.winner, other.winner, games)
    return _bye(left[0]) if left else Tie((None, None), is_void=True)


def rounds(slots: Sequence[int | None], games: Games) -> list[list[Tie]]:
    """`slots` come from `draw.bracket`."""
    ties = [
        tie(1, first, second, games) if second is not None else _bye(first)
        for first, second in zip(slots[::2], slots[1::2], strict=True)
    ]
    found = [ties]
    while len(ties) > 1:
        pairs = zip(ties[::2], ties[1::2], strict=True)
        ties = [_after(len(found) + 1, *pair, games) for pair in pairs]
        found.append(ties)
    return found


def unknown_rounds(teams: int) -> list[list[Tie]]:
    """The shape of a cup whose teams are yet to qualify."""
    size = len(draw.bracket(range(teams)))
    return [[Tie((None, None))] * (size >> phase) for phase in range(1, size.bit_length())]


def from_groups(qualified: Sequence[Sequence[int]]) -> list[int | None]:
    """Each group's teams come best first. Where it can be helped, no first tie joins two of one."""
    deepest = max(map(len, qualified))
    seeds = [group[rank] for rank in range(deepest) for group in qualified if rank < len(group)]
    group_of: Mapping[int | None, int] = {t: n for n, group in enumerate(qualified) for t in group}
    slots = draw.bracket(seeds)

    def clash(first: int, second: int) -> bool:
        return group_of.get(slots[first]) == group_of.get(slots[second])

    rivals = [place for place in range(1, len(slots), 2) if slots[place] is not None]
    for place in rivals:
        for other in sorted(rivals, key=lambda rival: abs(rival - place)):
            if clash(place - 1, place) and not (clash(place - 1, other) or clash(other - 1, place)):
                slots[place], slots[other] = slots[other], slots[place]
    return slots
