"""The draw: who meets whom in each round of a round robin, and a cup's first pairs."""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from random import Random, SystemRandom

from .records import Draw, Pair, System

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
