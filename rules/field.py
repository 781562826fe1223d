"""The six sectors, the two sides and the ball."""

from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple


class Sector(StrEnum):
    """A sector as one team sees it, counted from its own goal."""

    GA = "ga"
    INT = "int"
    MC = "mc"
    MC_ADV = "mc-adv"
    INT_ADV = "int-adv"
    GA_ADV = "ga-adv"

    # Cached, like `Side.other`: a simulated match asks thousands of times.
    @cached_property
    def depth(self) -> int:
        return SECTORS.index(self)

    @cached_property
    def mirrored(self) -> "Sector":
        """The same grass, as the other team sees it."""
        return SECTORS[-1 - self.depth]

    @cached_property
    def distances(self) -> "dict[Sector, int]":
        return {other: self.distance(other) for other in SECTORS}

    def ahead(self, steps: int) -> "Sector":
        """Stops at either box."""
        return SECTORS[max(0, min(LONGEST_MOVE, self.depth + steps))]

    def distance(self, other: "Sector") -> int:
        return abs(self.depth - other.depth)


SECTORS = tuple(Sector)
LONGEST_MOVE = len(SECTORS) - 1


class Side(StrEnum):
    HOME = "home"
    AWAY = "away"

    @cached_property
    def other(self) -> "Side":
        return Side.AWAY if self is Side.HOME else Side.HOME


SIDES = tuple(Side)


class Ball(NamedTuple):
    """Who has the ball, and where, as that side sees it."""

    side: Side
    sector: Sector

    def seen_by(self, side: Side) -> Sector:
        return self.sector if side is self.side else self.sector.mirrored

    @cache  # noqa: B019 - there are only twelve balls, and finding one is quicker than making it
    def turned_over(self) -> "Ball":
        return Ball(self.side.other, self.sector.mirrored)

    @cache  # noqa: B019
    def ahead(self, steps: int) -> "Ball":
        return Ball(self.side, self.sector.ahead(steps))
