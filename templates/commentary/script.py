"""The commentary's lines, read from plain text. The head of `narracao.txt` explains the format."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

BUILT_IN = Path(__file__).parents[1] / "posts" / "narracao.txt"
EXTRA = "narracao-extra.txt"
# In the order of a post. The first and the last are colour, and may stay empty.
SLOTS = ("antes", "lance", "desfecho", "depois")
BLANK = re.compile(r"\{([^{}:]*)(?::([^{}/]*)/([^{}]*))?\}")
CHOICE = re.compile(r"<([^<>]*\|[^<>]*)>")


class Line(NamedTuple):
    slot: str
    conditions: frozenset[str]
    text: str
    number: int
    is_own: bool

    def sentences(self) -> tuple[str, ...]:
        return _sentences(self.text)


@lru_cache(maxsize=1024)
def _sentences(text: str) -> tuple[str, ...]:
    pieces = CHOICE.split(text)
    options = (piece.split("|") if place % 2 else [piece] for place, piece in enumerate(pieces))
    return tuple("".join(chosen) for chosen in product(*options))


class Script(NamedTuple):
    """`spare` lines speak only where a play would else go untold."""

    lines: tuple[Line, ...]
    spare: tuple[Line, ...] = ()


def parse(text: str, *, is_own: bool = False) -> Iterator[Line]:
    slot, conditions = "", frozenset[str]()
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.strip()
        if line.startswith("[") and line.endswith("]"):
            slot, *words = line[1:-1].split() or [""]
            conditions = frozenset(words)
        elif line and not line.startswith("#"):
            yield Line(slot, conditions, line, number, is_own)


@cache
def built_in() -> Script:
    return Script(tuple(parse(BUILT_IN.read_text(encoding="utf-8"))))
