"""Many matches between two stand-in coaches, on every core. It stores nothing."""

import os
import signal
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import NamedTuple

from ..rules import fatigue
from ..rules.coach import autoplay
from ..rules.dice import D8, Need
from ..rules.field import SIDES, Side
from ..rules.state import Game

MAX_MATCHES = 100_000
# Windows waits on at most 63 handles at once.
MAX_JOBS = 60
_MATCHES_A_TASK = 10
# Fewer than this are played sooner than a process starts.
_LEAST_FOR_A_JOB = 40


class Totals(NamedTuple):
    """Whole numbers only, so the order in which they are merged changes nothing."""

    scores: Counter[tuple[int, int]]
    scorers: Counter[tuple[Side, int]]
    # At the final whistle: players on the pitch, their PC, the tired, and substitutions made.
    legs: Counter[tuple[Side, str]]

    def count_in(self, final: Game) -> None:
        self.scores[final.home.score, final.away.score] += 1
        self.scorers.update((goal.side, goal.player) for goal in final.goals)
        for side in SIDES:
            team = final.team(side)
            pcs = [team.players[index].pc for index in team.on_pitch]
            self.legs[side, "players"] += len(pcs)
            self.legs[side, "pc"] += sum(pcs)
            self.legs[side, "tired"] += sum(fatigue.PENALTY[pc] < 0 for pc in pcs)
            self.legs[side, "substitutions"] += team.tally.substitutions

    def merge(self, other: "Totals") -> None:
        self.scores.update(other.scores)
        self.scorers.update(other.scorers)
        self.legs.update(other.legs)


class _Dice:
    def __init__(self, seed: int, match: int) -> None:
        # Each match has its own, so that it does not matter which process plays it.
        self.next_bits = Random(f"{seed}/{match}").getrandbits

    def roll(self, need: Need, sides: int = D8) -> int:
        return self.next_bits(3) + 1


def _play(game: Game, seed: int, matches: range) -> Totals:
    totals = Totals(Counter(), Counter(), Counter())
    for match in matches:
        totals.count_in(deque(autoplay.steps(game, _Dice(seed, match)), maxlen=1)[0].after)
    return totals


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(MAX_JOBS, len(usable(0)) if usable else os.cpu_count() or 1)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _mapping(jobs: int) -> Iterator[Callable[..., Iterable[Totals]]]:
    # Only the main thread may set signals, and a fork from another one can deadlock.
    if jobs < 2 or threading.current_thread() is not threading.main_thread():
        yield map
        return
    from multiprocessing import Pool

    # Ignored while the workers start, so that none of them hears a Ctrl+C before it is ready.
    hears = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = Pool(jobs, _leave_interrupts_to_the_parent)
    except OSError:
        pool = None
    finally:
        signal.signal(signal.SIGINT, hears)
    if pool is None:
        yield map
    else:
        with pool:
            yield pool.imap_unordered


def simulate(
    game: Game, matches: int, seed: int, jobs: int, advance: Callable[[int], object]
) -> Totals:
    """`advance` hears of each handful of matches played."""
    starts = range(0, matches, _MATCHES_A_TASK)
    tasks = (range(start, min(matches, start + _MATCHES_A_TASK)) for start in starts)
    totals = Totals(Counter(), Counter(), Counter())
    with _mapping(min(jobs, matches // _LEAST_FOR_A_JOB)) as mapped:
        for part in mapped(partial(_play, game, seed), tasks):
            totals.merge(part)
            advance(part.scores.total())
    return totals
