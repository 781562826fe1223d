"""`narrador/1` lines, which matches begun with them still write, and the search for any line."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from ...reading.tags import strip_tags
from ...reading.text import STRETCH, stretches
from ...rules.dice import Die

MARK = "Prova narrador/1"
ID_LENGTH = 8
# A thousand dice of a million faces, with room for wrapping.
LONGEST_PROOF = 24_000


class Seal(NamedTuple):
    seal: str


class Phrase(NamedTuple):
    number: int
    text: str


class Roll(NamedTuple):
    """`first` is the number of the first die, or None for typed dice."""

    label: str
    first: int | None
    dice: tuple[Die, ...]


class Annulment(NamedTuple):
    target: int


class Reveal(NamedTuple):
    secret: str
    dice_used: int
    dice_typed: int
    phrases: int


# No match opens with these lines any more, so a seal is only ever read.
Claim = Phrase | Roll | Annulment | Reveal


class Proof(NamedTuple):
    """`claim` is None where a line starts like a proof and cannot be read."""

    match: str
    entry: int
    claim: Seal | Claim | None


def _faces(dice: Sequence[Die]) -> str:
    groups = groupby(dice, key=lambda die: die.sides)
    return ", ".join(f"d{sides} = {' '.join(str(d.face) for d in run)}" for sides, run in groups)


def write(seal: str, entry: int, claim: Claim) -> str:
    match claim:
        case Phrase():
            body = f"frase {claim.number} «{claim.text}»"
        case Roll(first=None):
            body = f"{claim.label} | dados digitados | {_faces(claim.dice)}"
        case Roll(first=int(first)):
            last = first + len(claim.dice) - 1
            body = f"{claim.label} | dados {first} a {last} | {_faces(claim.dice)}"
        case Annulment():
            body = f"anula o registro {claim.target}"
        case Reveal():
            body = (
                f"segredo {claim.secret} | dados {claim.dice_used} | "
                f"digitados {claim.dice_typed} | frases {claim.phrases}"
            )
    return f"{MARK} {seal[:ID_LENGTH]} nº {entry} | {body}."


_N = "[0-9]{1,7}"
_POOL = rf"d[1-9][0-9]{{0,6}} = {_N}(?: {_N}){{0,999}}"
# `\S{1,3}` for `º`, which a careless save may garble.
_PROOF = re.compile(
    rf"{MARK} (?P<match>[0-9a-f]{{{ID_LENGTH}}}) n\S{{1,3}} (?P<entry>{_N}) \| (?:(?:"
    r"selo (?P<seal>[0-9a-f]{64})"
    rf"|frase (?P<number>{_N}) «(?P<text>[^«»]{{1,1000}})»"
    rf"|anula o registro (?P<target>{_N})"
    rf"|segredo (?P<secret>[0-9a-f]{{64}}) \| dados (?P<used>{_N}) \| digitados (?P<typed>{_N})"
    rf" \| frases (?P<phrases>{_N})"
    rf"|(?P<label>[^|]{{1,80}}) \| dados (?:digitados|(?P<first>{_N}) a (?P<last>{_N})) \| "
    rf"(?P<faces>{_POOL}(?:, {_POOL}){{0,200}})"
    r")\.)?"
)


def _claim(found: re.Match[str]) -> Seal | Claim | None:
    if found["seal"]:
        return Seal(found["seal"])
    if found["text"]:
        return Phrase(int(found["number"]), found["text"])
    if found["target"]:
        return Annulment(int(found["target"]))
    if found["secret"]:
        return Reveal(found["secret"], *(int(found[key]) for key in ("used", "typed", "phrases")))
    if not found["faces"]:
        return None
    pools = (pool.removeprefix("d").split(" = ") for pool in found["faces"].split(", "))
    dice = tuple(Die(int(sides), int(face)) for sides, faces in pools for face in faces.split())
    first = int(found["first"]) if found["first"] else None
    if first is not None and int(found["last"]) != first + len(dice) - 1:
        return None
    return Roll(found["label"], first, dice)


def _unwrapped(text: str) -> list[str]:
    """A piece a line. A proof may be wrapped over lines, or quoted with `>`, by what copied it."""
    lines = (" ".join(line.lstrip("> \t").split()) for line in strip_tags(text).split("\n"))
    return [f"{line} " if line else "" for line in lines]


class Span(NamedTuple):
    """Where a proof stands in a text, and on which of its lines it starts."""

    start: int
    end: int
    line: int


def scan(thread: str, mark: str, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Span]]:
    """Each match of a pattern that starts with `mark`."""
    first_line, done = 1, 0
    first_word, version = mark.split()
    for start, end in stretches(thread):
        # Most stretches of a long thread hold no proof.
        if thread.find(version, start, end + LONGEST_PROOF) >= 0:
            pieces = _unwrapped(thread[start:end])
            ends = list(accumulate(map(len, pieces)))
            rows = [*accumulate((len(row) + 1 for row in thread[start:end].split("\n")), initial=0)]
            text = "".join(pieces + _unwrapped(thread[end : end + LONGEST_PROOF]))
            for found in pattern.finditer(text):
                if found.start() < ends[-1]:
                    row = bisect_right(ends, found.start())
                    begin = _next(thread, first_word, max(done, start + rows[row]))
                    last_word = found[0].split()[-1]
                    done = _next(thread, last_word, begin) + len(last_word)
                    yield found, Span(begin, done, first_line + row)
        first_line += thread.count("\n", start, end)


def _next(text: str, word: str, start: int) -> int:
    return max(start, text.find(word, start, start + STRETCH))


def find(thread: str) -> Iterator[tuple[Proof, Span]]:
    for found, span in scan(thread, MARK, _PROOF):
        yield Proof(found["match"], int(found["entry"]), _claim(found)), span
