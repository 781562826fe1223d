"""How well a typed word stands for a word of a name."""

import re
from enum import IntEnum

from rapidfuzz.distance import OSA

_SAME_SOUND = (
    ("ph", "f"),
    ("y", "i"),
    ("w", "v"),
    ("(?<![cln])h", ""),
    ("ch", "x"),
    ("c(?=[ei])|z", "s"),
    ("qu?|k", "c"),
    ("g(?=[ei])", "j"),
    (r"(.)\1", r"\1"),
)
_PET_ENDING = re.compile(r"(?:inh[oa]|im|ao|ona|it[oa])$")
_GERUND = re.compile(r"\w{3}[aei]ndo$")
_SHORTEST_START = 3
_SHORTEST_TYPO = 4
_TWO_SLIPS_FROM = 8


class Likeness(IntEnum):
    NONE = 0
    TYPO = 1
    # The start of the name, or a pet form: Tiziu, Gabi, Paulinho.
    SHORT = 2
    SOUND = 3
    EXACT = 4


def _sound(word: str) -> str:
    for spelling, sound in _SAME_SOUND:
        word = re.sub(spelling, sound, word)
    return word


def _root(word: str) -> str:
    return _PET_ENDING.sub("", word).rstrip("aeious")


class Word:
    def __init__(self, key: str) -> None:
        self.key, self.sound = key, _sound(key)
        self.root = _root(self.sound)

    def likeness(self, name: "Word") -> Likeness:
        if self.key == name.key:
            return Likeness.EXACT
        if len(self.key) < _SHORTEST_START or self.sound[:1] != name.sound[:1]:
            # Only a slip of the first letter in a long name: `manda` is no Nanda.
            is_long = len(self.key) >= _TWO_SLIPS_FROM - 2
            return (
                Likeness.TYPO
                if is_long and OSA.distance(self.key, name.key) == 1
                else Likeness.NONE
            )
        if self.sound == name.sound:
            return Likeness.SOUND
        # `catando` is a verb, and no Calango.
        if _GERUND.search(self.key) and not name.key.endswith("do"):
            return Likeness.NONE
        is_pet = len(self.root) >= _SHORTEST_START and (
            self.root == name.root
            or (len(self.key) == _SHORTEST_TYPO and name.sound.startswith(self.root))
        )
        if name.key.startswith(self.key):
            return Likeness.SHORT
        slips = min(OSA.distance(self.key, name.key), OSA.distance(self.sound, name.sound))
        if max(len(self.key), len(name.key)) >= _SHORTEST_TYPO and slips <= 1:
            return Likeness.SHORT if is_pet else Likeness.TYPO
        if is_pet:
            return Likeness.SHORT
        return (
            Likeness.TYPO if slips == 2 and len(name.key) >= _TWO_SLIPS_FROM - 1 else Likeness.NONE
        )
