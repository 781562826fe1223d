"""A manager's standing orders, for the stand-in coach. The match file stores them."""

from enum import StrEnum
from typing import NamedTuple


class Style(StrEnum):
    CAUTIOUS = "cautious"
    NORMAL = "normal"
    ALL_OUT = "all-out"


class Standing(StrEnum):
    LOSING = "losing"
    LEVEL = "level"
    WINNING = "winning"


class Swap(NamedTuple):
    """Due when all that is set holds. The coach picks a player who is left out."""

    leaving: int | None = None
    entering: int | None = None
    # From this moment on. A minute is one of 90.
    half: int | None = None
    play: int | None = None
    minute: int | None = None
    # At or below this PC.
    pc: int | None = None
    score: Standing | None = None


class Plan(NamedTuple):
    shooters: tuple[int, ...] = ()
    penalty_takers: tuple[int, ...] = ()
    style: Style | None = None
    style_losing: Style | None = None
    style_winning: Style | None = None
    crosses: bool = False
    spared: tuple[int, ...] = ()
    swaps: tuple[Swap, ...] = ()
    never_substitute: bool = False
