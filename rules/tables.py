"""Look-up tables over ranges of whole numbers."""

from itertools import pairwise
from typing import TypeVar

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
