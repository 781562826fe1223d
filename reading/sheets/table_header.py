"""Tells a table's header from its other rows, and what each of its columns holds."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from narrador.reading.sheets import vocabulary
from narrador.reading.text import fold

Row = tuple[int, Sequence[str]]
MAX_COLUMNS = 200
LONGEST_TITLE = 60


def column(title: str) -> str | None:
    """A column of several stats, `HA/CE/PC`, has their keys with spaces between."""
    keys = [vocabulary.STATS.get(fold(part), "") for part in re.split(r"[/,;|-]", title)]
    if all(keys) and len(set(keys)) == len(keys) > 1:
        return " ".join(keys)
    return vocabulary.column(title)


def columns(cells: Sequence[str]) -> list[str | None]:
    return [column(c) if 0 < len(c) <= LONGEST_TITLE else None for c in cells]


def keys_of(cells: Sequence[str]) -> set[str]:
    keys = {key or "" for key in columns(cells[:MAX_COLUMNS])} - {""}
    stats = {part for key in keys for part in key.split() if part in vocabulary.STAT_KEYS}
    return keys | stats | ({"name"} if keys.intersection(vocabulary.NAME_KEYS) else set())


def names_players(cells: Sequence[str]) -> bool:
    return "name" in keys_of(cells)


def is_header(cells: Sequence[str]) -> bool:
    """Two known titles, one of them the name or the HA: the other may be the mistake to report."""
    if not 2 <= len(cells) <= MAX_COLUMNS:
        return False
    known = set(columns(cells)) - {None}
    return len(known) >= 2 and bool(keys_of(cells) & {"name", "ha"})


def on_one_row(rows: Sequence[Row]) -> list[Row]:
    """`Nome | Atributos` above `HA | CE | PC` is one header on two rows."""
    for place, ((_, upper), (line, lower)) in enumerate(pairwise(rows[:50])):
        if {"name", "ha"} <= keys_of(upper):
            break
        both = [below or above for above, below in zip_longest(upper, lower, fillvalue="")]
        splits = is_header(upper) or not names_players(lower)
        if splits and "ha" in keys_of(lower) and names_players(both):
            return [*rows[:place], (line, both), *rows[place + 2 :]]
    return list(rows)
