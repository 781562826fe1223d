"""The match's best player (ruling `best-player`)."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from . import periods
from .field import Side
from .state import Game, Status


class Feat(StrEnum):
    GOAL = "goal"
    SAVE = "save"
    STEAL = "steal"
    DUEL = "duel"


POINTS = {Feat.GOAL: 5, Feat.SAVE: 2, Feat.STEAL: 2, Feat.DUEL: 1}


class Deed(NamedTuple):
    side: Side
    player: int
    feat: Feat


class Standout(NamedTuple):
    side: Side
    player: int
    feats: Counter[Feat]

    @property
    def points(self) -> int:
        return sum(POINTS[feat] * count for feat, count in self.feats.items())


def choose(game: Game, deeds: Iterable[Deed]) -> Standout | None:
    """`deeds` come in the order of the match."""
    found: dict[tuple[Side, int], Standout] = {}
    for side, player, feat in deeds:
        if game.player(side, player).status is not Status.SENT_OFF:
            found.setdefault((side, player), Standout(side, player, Counter())).feats[feat] += 1
    winner = periods.winner(game)
    return max(found.values(), key=lambda best: (best.points, best.side is winner), default=None)
