"""The pieces of a sum, and the tables that figures are looked up in."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple, TypeVar

MIN_FORCE = 1


class TermKind(StrEnum):
    PRINCIPAL = "principal"
    SUPPORT = "support"
    FATIGUE = "fatigue"
    NERVES = "nerves"
    DOUBLE_ONE = "double_one"
    SPECIAL = "special"
    SECTOR = "sector"
    BONUS = "bonus"
    # These four come of house rules.
    SKILL = "skill"
    DOUBLED_DIE = "doubled_die"
    HEADER = "header"
    CROSS = "cross"


class Term(NamedTuple):
    kind: TermKind
    value: int
    player: int | None = None
    # The HA, PC or team CE that the value was read from.
    stat: int | None = None
    label: str = ""


def add_up(terms: Iterable[Term]) -> int:
    total = 0
    for term in terms:
        total += term.value
    return total


def nonzero(*terms: Term) -> tuple[Term, ...]:
    return tuple([term for term in terms if term.value])


class Force(NamedTuple):
    die: int
    modifiers: tuple[Term, ...]

    @property
    def raw(self) -> int:
        return self.die + add_up(self.modifiers)

    @property
    def value(self) -> int:
        """Ruling `force-floor`."""
        return max(MIN_FORCE, self.raw)


T = TypeVar("T")


class RangeTable(dict[int, T]):
    """Rows of (low, high, value), in order. A last `high` of None means "or more".

    As a dictionary, it holds the numbers looked up so far.
    """

    def __init__(self, *rows: tuple[int, int | None, T]) -> None:
        for (_, high, _), (low, _, _) in pairwise(rows):
            if high is None or low != high + 1:
                raise ValueError(f"gap or overlap before the row that starts at {low}")
        self.rows = rows

    def __missing__(self, number: int) -> T:
        for low, high, value in self.rows:
            if low <= number and (high is None or number <= high):
                return self.setdefault(number, value)
        raise KeyError(number)
