"""Who meets whom: each round of a round robin, and a knockout's ties (ruling `cup`)."""

from collections.abc import Callable, Container, Mapping, Sequence
from itertools import groupby, zip_longest
from random import Random, SystemRandom
from typing import NamedTuple

from .records import Draw, Fixture, Pair, Result, System

Round = tuple[Pair, ...]
USUAL_GROUP, USUAL_ADVANCING = 4, 2
_SEEDS = 1_000_000


def _first_leg(teams: Sequence[int]) -> list[Round]:
    """The circle method, with de Werra's choice of sides, which alternates the most."""
    places: list[int | None] = [*teams, *[None] * (len(teams) % 2)]
    *circle, pivot = places
    size, rounds = len(circle), []
    for turn in range(size):
        games = [(circle[turn], pivot) if turn % 2 else (pivot, circle[turn])]
        for step in range(1, size // 2 + 1):
            ahead, behind = circle[(turn + step) % size], circle[(turn - step) % size]
            games.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(tuple((h, a) for h, a in games if h is not None and a is not None))
    return rounds


def longest_run(rounds: Sequence[Round]) -> int:
    """Of one team's games at home, or away."""
    sides: dict[int, list[int]] = {}
    for game in (game for games in rounds for game in games):
        for side, team in enumerate(game):
            sides.setdefault(team, []).append(side)
    return max(len(list(run)) for played in sides.values() for _, run in groupby(played))


def round_robin(teams: Sequence[int], legs: int) -> list[Round]:
    first = _first_leg(teams)
    if legs == 1:
        return first
    mirror = [tuple((away, home) for home, away in games) for games in first]
    # The return leg starts where it makes the shortest runs, and not with an instant rematch.
    starts = range(max(1, len(mirror) - 1))
    return min(([*first, *mirror[start:], *mirror[:start]] for start in starts), key=longest_run)


def bracket(seeds: Sequence[int]) -> list[int | None]:
    """Neighbours meet. The best seeds get the byes, and meet each other last."""
    ranks = [0]
    while len(ranks) < len(seeds):
        ranks = [rank for best in ranks for rank in (best, 2 * len(ranks) - 1 - best)]
    return [seeds[rank] if rank < len(seeds) else None for rank in ranks]


def usual_groups(teams: int) -> int:
    return max(1 if teams < USUAL_GROUP else 2, teams // USUAL_GROUP)


def usual_advancing(teams: int, groups: int) -> int:
    return USUAL_ADVANCING if groups == 1 or teams // groups > USUAL_ADVANCING else 1


def as_usual(system: System, teams: int) -> Draw:
    """By lot, in one leg, and with the usual groups."""
    seed = SystemRandom().randrange(_SEEDS)
    if system is not System.GROUPS:
        return draw(system, teams, seed, 1)
    groups = usual_groups(teams)
    return draw(system, teams, seed, 1, groups, usual_advancing(teams, groups))


def draw(
    system: System, teams: int, seed: int | None, legs: int = 1, groups: int = 1, advancing: int = 0
) -> Draw:
    order = list(range(teams))
    if seed is not None:
        # Python promises the same numbers for a seed from `random` alone, and not from `shuffle`.
        lots = Random(str(seed))
        order.sort(key=lambda _: lots.random())
    if system is System.CUP:
        return Draw(seed, tuple(order), legs=legs)
    legs = 2 if system is System.DOUBLE else legs
    dealt = tuple(tuple(order[first::groups]) for first in range(groups))
    together = zip_longest(*(round_robin(group, legs) for group in dealt), fillvalue=())
    rounds = tuple(tuple(game for games in parts for game in games) for parts in together)
    return Draw(seed, tuple(order), dealt, rounds, advancing, legs)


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
    """`slots` come from `bracket`."""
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
    size = len(bracket(range(teams)))
    return [[Tie((None, None))] * (size >> phase) for phase in range(1, size.bit_length())]


def from_groups(qualified: Sequence[Sequence[int]]) -> list[int | None]:
    """Each group's teams come best first. Where it can be helped, no first tie joins two of one."""
    deepest = max(map(len, qualified))
    seeds = [group[rank] for rank in range(deepest) for group in qualified if rank < len(group)]
    group_of: Mapping[int | None, int] = {t: n for n, group in enumerate(qualified) for t in group}
    slots = bracket(seeds)

    def clash(first: int, second: int) -> bool:
        return group_of.get(slots[first]) == group_of.get(slots[second])

    rivals = [place for place in range(1, len(slots), 2) if slots[place] is not None]
    for place in rivals:
        for other in sorted(rivals, key=lambda rival: abs(rival - place)):
            if clash(place - 1, place) and not (clash(place - 1, other) or clash(other - 1, place)):
                slots[place], slots[other] = slots[other], slots[place]
    return slots
