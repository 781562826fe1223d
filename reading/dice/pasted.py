"""Dice in the message that the forum's own roller posts."""

import re

from narrador.reading.dice.typed import check_count
from narrador.reading.errors import InputError, quoted
from narrador.rules.dice import Die
from narrador.templates.tags import strip_tags

_LONGEST_LINE = 5000
# The die's name, quoted or bare, or the random-number form; then a colon and the faces.
_ROLL = re.compile(
    r"""(?:\#\ ?\d+\ ?)?
    (?: ['"‘’“”](?P<name>[^:]{1,60})['"‘’“”](?P<words>[^:\d]{0,30}?)
      | (?P<bare>(?:dado\ )?\d?d\d{1,4})
      | [^:()]{0,60}\((?P<low>\d{1,7})\ ?[,;-]\ ?(?P<high>\d{1,7})\)
    )\ ?:(?P<faces>.*)""",
    re.VERBOSE | re.IGNORECASE,
)
_FACES = re.compile(r"[0-9]{1,7}(?:[ ,;]+[0-9]{1,7})*[ ,;.]*")
# What may stand before a roll when the paste loses its line breaks.
_BREAK = re.compile(
    r"-{5,}|(?<!\S)(?=#\d+ ?['\"‘’“”])|(?<=[^\d#] )(?=['\"‘’“”][dD]\d+['\"‘’“”] ?:)"
)
_DIE_NAME = re.compile(r"(?<![a-z])d ?(\d{1,7})\b|dado(?!.*\bd ?\d)", re.IGNORECASE)
_UNKNOWN_SIDES = 0


class NoRollError(InputError):
    def __init__(self, source: str) -> None:
        self.source = source


class FacelessRollError(InputError):
    """Dice with pictures for faces copy as no number."""

    def __init__(self, source: str, roll: str) -> None:
        self.source, self.roll = source, roll


def parse(message: str, source: str) -> list[Die]:
    """A die's `sides` is 0 where its name does not tell."""
    lines = [
        piece.strip()
        for line in strip_tags(message).split("\n")
        for piece in _BREAK.split(" ".join(line[:_LONGEST_LINE].split()))
        if piece.strip()
    ]
    dice: list[Die] = []
    waiting = lines[::-1]
    while waiting:
        roll = _ROLL.fullmatch(waiting.pop())
        if roll and not _is_header(roll):
            faces = [roll["faces"].strip()]
            # The faces may come on the lines below the die's name.
            while faces[0][-1:] in ("", ",") and waiting and _FACES.fullmatch(waiting[-1]):
                faces.append(waiting.pop())
            dice += _read_roll(roll, " ".join(faces).strip(), source)
            check_count(len(dice))
    if not dice:
        raise NoRollError(source)
    return dice


def _is_header(roll: re.Match[str]) -> bool:
    """A reworded header may start with the member's name in quotes, as a roll does."""
    if not roll["name"] or _FACES.fullmatch(roll["faces"].strip()):
        return False
    return bool(roll["words"].strip()) or not _DIE_NAME.search(roll["name"])


def _read_roll(roll: re.Match[str], faces: str, source: str) -> list[Die]:
    if not _FACES.fullmatch(faces):
        raise FacelessRollError(source, roll[0])
    if roll["high"]:
        if int(roll["low"]) != 1:
            raise InputError(f"{source}: {quoted(roll[0])} não é um dado, pois não começa em 1.")
        sides = int(roll["high"])
    else:
        size = _DIE_NAME.search(roll["name"] or roll["bare"])
        sides = int(size[1]) if size and size[1] else _UNKNOWN_SIDES
    return [Die(sides, int(face)) for face in re.findall("[0-9]+", faces)]
