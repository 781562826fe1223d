"""Dice in the message that the forum's own roller posts."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...rules.dice import UNKNOWN_SIDES, Die
from ..errors import InputError, quoted
from ..thread.posts import ForumPost
from .notation import check_count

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
# Admins may reword all of it but the member's name, in quotes.
_HEADER = re.compile(
    r"""(?:[^'"‘“]{0,60}\ )?['"‘“](?P<member>.{1,60})['"’”]
    (?=.{0,60}\b(?:realizou|efetuou|rolou|lan[çc]|jogou|dados|has\ done))\ [^'"’”]{1,120}""",
    re.VERBOSE | re.IGNORECASE,
)
_FACES = re.compile(r"[0-9]{1,7}(?:[ ,;]+[0-9]{1,7})*[ ,;.]*")
# What may stand before a roll when the paste loses its line breaks.
_BREAK = re.compile(
    r"-{5,}|(?<!\S)(?=#\d+ ?['\"‘’“”])|(?<=[^\d#] )(?=['\"‘’“”][dD]\d+['\"‘’“”] ?:)"
)
_DIE_NAME = re.compile(r"(?<![a-z])d ?(\d{1,7})\b|dado(?!.*\bd ?\d)", re.IGNORECASE)


class NoRollError(InputError):
    def __init__(self, source: str) -> None:
        self.source = source


class FacelessRollError(InputError):
    """Dice with pictures for faces copy as no number."""

    def __init__(self, source: str, roll: str) -> None:
        self.source, self.roll = source, roll


class OpenQuoteError(InputError):
    """Dice stand under the start of a quote, and copied text does not show where it ends."""

    def __init__(self, source: str, dice: list[Die]) -> None:
        self.source, self.dice = source, dice


class Roll(NamedTuple):
    """One dice post. `member` is who its header says rolled, or empty."""

    member: str
    dice: list[Die]


def parse(message: str, source: str) -> tuple[list[Roll], str]:
    """The rolls, and the text around them. A die's `sides` is 0 where its name does not tell."""
    waiting = [
        piece.strip()
        for line in message.split("\n")
        for piece in _BREAK.split(" ".join(line.split()))
        if piece.strip()
    ][::-1]
    rolls, words, count = [Roll("", [])], [], 0
    while waiting:
        line = waiting.pop()
        roll = _ROLL.fullmatch(line[:_LONGEST_LINE])
        if roll and not _is_header(roll):
            faces = [roll["faces"].strip()]
            # The faces may come on the lines below the die's name.
            while faces[0][-1:] in ("", ",") and waiting and _FACES.fullmatch(waiting[-1]):
                faces.append(waiting.pop())
            dice = _read_roll(roll, " ".join(faces).strip(), source)
            rolls[-1].dice.extend(dice)
            check_count(count := count + len(dice))
        elif header := _HEADER.fullmatch(line):
            rolls.append(Roll(header["member"].strip(), []))
        else:
            words.append(line)
    return [roll for roll in rolls if roll.dice or roll.member], "\n".join(words)


def in_posts(posts: Iterable[ForumPost], source: str) -> list[Roll]:
    """Every roll that is not in a quote."""
    rolls: list[Roll] = []
    for post in posts:
        sure, found = (parse(text, source)[0] for text in (post.sure_text, post.text))
        if unsure := _dice(found)[len(_dice(sure)) :]:
            raise OpenQuoteError(source, unsure)
        rolls += (Roll(roll.member or post.author or "", roll.dice) for roll in sure if roll.dice)
        check_count(len(_dice(rolls)))
    if not rolls:
        raise NoRollError(source)
    return rolls


def _dice(rolls: list[Roll]) -> list[Die]:
    return [die for roll in rolls for die in roll.dice]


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
        sides = int(size[1]) if size and size[1] else UNKNOWN_SIDES
    return [Die(sides, int(face)) for face in re.findall("[0-9]+", faces)]
