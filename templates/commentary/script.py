"""The commentary's lines, ours and a narrator's own. The head of `narracao.txt` has the format."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from ...reading.errors import InputError, closest, did_you_mean, quoted
from ...reading.text import fold
from ...reading.words import listing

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


MAX_LINES, MAX_LENGTH, MAX_VARIANTS = 5000, 500, 100


def _glossary(heading: str) -> set[str]:
    """The words that the built-in file's head explains under this heading."""
    head = BUILT_IN.read_text(encoding="utf-8").partition(f"# {heading}\n")[2]
    entries = re.findall(r"^#   (\S.*?)  ", head.partition("\n\n")[0], re.MULTILINE)
    return {word.strip("{}") for entry in entries for word in entry.split(", ")}


def conditions() -> set[str]:
    return _glossary("CONDIÇÕES")


def _fault(line: Line, known: set[str], blanks: set[str]) -> str | None:
    if line.slot not in SLOTS:
        return f"a frase precisa de um título como [desfecho jogada], com {listing(SLOTS, 'ou')}."
    for word in sorted(line.conditions - known):
        return f"o título tem a condição {quoted(word)}, que não existe.{_guess(word, known)}"
    if len(line.text) > MAX_LENGTH:
        return f"a frase passa de {MAX_LENGTH} caracteres."
    for name in sorted({blank[1] for blank in BLANK.finditer(line.text)} - blanks):
        return f"a lacuna {quoted(name)} não existe.{_guess(name, blanks)}"
    if stray := re.search(r"[{}<>]", CHOICE.sub(r"\1", BLANK.sub("", line.text))):
        return f"sobrou um {stray[0]}. Escreva {{a}}, {{a:dele/dela}} ou <assim|assado>."
    if prod(choice.count("|") + 1 for choice in CHOICE.findall(line.text)) > MAX_VARIANTS:
        return f"a frase tem mais de {MAX_VARIANTS} variantes."
    return None


def _guess(word: str, known: set[str]) -> str:
    return did_you_mean(closest(word, sorted(known), 0.7))


def _plain(word: str) -> str:
    return "-".join(fold(word).split())


def _own(path: Path, read: Callable[[Path], str]) -> Iterator[Line]:
    known, blanks = conditions(), _glossary("LACUNAS")
    for count, typed in enumerate(parse(read(path), is_own=True), 1):
        if count > MAX_LINES:
            raise InputError(f"{path} passa de {MAX_LINES} frases.")
        line = typed._replace(
            slot=_plain(typed.slot), conditions=frozenset(map(_plain, typed.conditions))
        )
        if fault := _fault(line, known, blanks):
            raise InputError(f"{path}, linha {line.number}: {fault}")
        yield line


def load(folder: Path, read: Callable[[Path], str]) -> Script:
    ours = built_in().lines
    replacement, extra = folder / BUILT_IN.name, folder / EXTRA
    added = tuple(_own(extra, read)) if extra.is_file() else ()
    if not replacement.is_file():
        return Script((*added, *ours))
    # Only the extra lines jump the queue, so an untouched copy of ours tells the same match.
    his = (line._replace(is_own=False) for line in _own(replacement, read))
    return Script((*added, *his), ours)
