"""Loads the vocabulary, and finds its phrases among a post's tokens."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import OSA

from .tokens import Token, tokenize

_PRESENT = ("a", "am", "o", "amos", "e", "em", "emos")
_PAST = ("ou", "aram", "ei", "ava", "eu", "eram", "iu", "iram")
# The last two are gerunds as they are spoken: `driblano`.
_GERUNDS = ("ando", "endo", "indo", "ano", "eno")
_ENDINGS = (*_PRESENT, *_PAST, *_GERUNDS, "ar", "er", "ir", "arem", "erem")
_LONGEST_GAP = 3
_SHORTEST_MENDED = 6


class Span(NamedTuple):
    start: int
    end: int


def _forms(word: str) -> list[str]:
    is_verb = word.endswith("-") and len(word) > 1
    return [word[:-1] + ending for ending in _ENDINGS] if is_verb else [word]


class _Slot:
    """One word of a phrase."""

    def __init__(self, written: str) -> None:
        self.written = written
        self.is_optional = written.endswith("?")
        self.is_bare = written.endswith("!")
        choices = written.rstrip("?!").split("|")
        self.starts = tuple(word[:-1] for word in choices if word.endswith("*"))
        self.words = {form for word in choices for form in _forms(word)}

    def fits(self, token: Token) -> bool:
        key = "" if self.is_bare and token.article else token.key
        return (
            key in self.words
            or key.startswith(self.starts)
            or (key.isdigit() and "#" in self.words)
        )


def _end(slots: Sequence[_Slot], tokens: Sequence[Token], place: int, clause: int) -> int | None:
    """Where the phrase ends, if it is here. It never leaves its clause."""
    if not slots:
        return place
    slot, rest = slots[0], slots[1:]
    inside = place < len(tokens) and tokens[place].clause == clause and not tokens[place].is_taken
    if slot.written in ("^", "$"):
        at_start = place == 0 or tokens[place - 1].clause != clause
        return (
            _end(rest, tokens, place, clause)
            if (at_start if slot.written == "^" else not inside)
            else None
        )
    if slot.written == "~":
        skips = range(place, min(place + _LONGEST_GAP, len(tokens)) + 1)
        return next(filter(None, (_end(rest, tokens, after, clause) for after in skips)), None)
    end = _end(rest, tokens, place + 1, clause) if inside and slot.fits(tokens[place]) else None
    return _end(rest, tokens, place, clause) if end is None and slot.is_optional else end


class Phrases:
    """One list of the vocabulary, indexed by each phrase's first word."""

    def __init__(self, written: str) -> None:
        self.by_word: dict[str, list[list[_Slot]]] = defaultdict(list)
        self.others: list[list[_Slot]] = []
        for phrase in re.split(r"[,\n]", written.replace("|\n", "|")):
            if slots := [_Slot(word) for word in phrase.split()]:
                first = slots[0]
                if first.starts or first.is_optional or first.words & {"^", "#"}:
                    self.others.append(slots)
                for word in first.words:
                    self.by_word[word].append(slots)

    def at(self, tokens: Sequence[Token], place: int) -> Span | None:
        """The longest phrase that starts here."""
        token = tokens[place]
        phrases = (*self.by_word.get(token.key, ()), *self.others)
        end = max((_end(slots, tokens, place, token.clause) or 0 for slots in phrases), default=0)
        return Span(place, end) if end > place else None

    def find(self, tokens: Sequence[Token], within: Span | None = None) -> Iterator[Span]:
        """Phrases may overlap."""
        places = range(*within) if within else range(len(tokens))
        return filter(None, (self.at(tokens, place) for place in places))


class Vocabulary:
    def __init__(self) -> None:
        folder = Path(__file__).parent
        tables = tomllib.loads((folder / "vocabulary.toml").read_text("utf-8"))
        self.short_forms: dict[str, str] = tables.pop("short_forms")
        self.written = {
            f"{table}.{name}": phrases
            for table in tables
            for name, phrases in tables[table].items()
        }
        self.lists: dict[str, Phrases] = {}
        common = re.sub(r"#.*", "", (folder / "common_words.txt").read_text("utf-8"))
        words = {*common.split(), *re.findall(r"[a-z]+-?", " ".join(self.written.values()))}
        self.known = {form for word in words for form in _forms(word)}

    def __getitem__(self, name: str) -> Phrases:
        if name not in self.lists:
            self.lists[name] = Phrases(self.written[name])
        return self.lists[name]

    def tokenize(self, text: str) -> list[Token]:
        return tokenize(text, self.short_forms)

    def mended(self, key: str) -> str:
        """An unknown word one slip from an intent's is that word: `finalisa`, `condus`."""
        if len(key) < _SHORTEST_MENDED or key in self.known:
            return key
        near = (word for word in self["intent.often_mistyped"].by_word if word[0] == key[0])
        return next((word for word in sorted(near) if OSA.distance(key, word) == 1), key)

    def is_order_label(self, label: str) -> bool:
        """Whether the words before a colon belong to an order, and are no member's nickname."""
        tokens = self.tokenize(label)
        labels = ("play.attack_label", "play.defense_label", "play.other_label")
        if re.search(r"[_\[\]]|[^\W\d]\d", label) or not tokens:
            return False
        if any(any(self[name].find(tokens)) for name in labels):
            return True
        # A nickname made of common words has its capitals: `Tonico Bala`.
        is_phrase = len(label.split()) > 1 and not all(word[0].isupper() for word in label.split())
        is_said = any(self["play.verbs"].find(tokens)) or any(self["aside.correction"].find(tokens))
        return (
            all(t.key in self.known for t in tokens)
            if is_phrase and not is_said
            else is_said and (is_phrase or len(tokens) == 1)
        )
