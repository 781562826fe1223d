"""The short form: a strict grammar, which takes a whole line or none of it.

Ataque: Paulo, Jorge, Mateus - chute do Jorge
Defesa: Rui, Caio
Chute: Mateus
ME: bonus, avancar Paulo
Sai Paulo, entra Fabinho
Mover: Quinho - int-adv
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from ...rules.field import Side
from ...rules.orders import Intent, SpecialMove
from ...rules.special import STEPS
from ..text import nickname_key
from ..values import VALUES
from .meaning import Mark
from .names import Cast

PLAY_LABELS = ("ataque", "defesa", "chute")
_LABELS = "|".join((*PLAY_LABELS, "me", "mover"))
_LABELLED = re.compile(rf"(?i)\s*(?P<label>{_LABELS}) ?: ?(?=\S)")
_SUBSTITUTION = re.compile(r"(?i)\s*sai (?P<off>.+?)(?:,| e) entra (?P<on>.+)")
# What a line still looks like with a stray word in it.
_RESEMBLING = re.compile(rf"(?i)\b(?:{_LABELS})\b[^:]{{0,40}}:|\bsai\b.*\bentra\b")
_COMMA, _DASH = re.compile(r" ?, ?| [eE] "), re.compile(r" ?[-–—] ?")
_SPACE, _OF = re.compile(" "), re.compile(r"(?i) d[aeo] ")
_LONGEST_LINE = 300

# Every way to read the words between two places of the line.
Parses = Iterator[list[Mark]]
Rule = Callable[[int, int], Parses]


class Line(NamedTuple):
    """One that looks like the short form. It is one if it has `marks`."""

    # `ataque`, `defesa`, `chute`, `me` or `mover` if it starts so, or else empty.
    label: str
    start: int
    end: int
    marks: list[Mark]


class _Grammar:
    def __init__(self, text: str, side: Side, cast: Cast) -> None:
        self.text, self.side, self.cast = text, side, cast

    def name(self, role: str) -> Rule:
        def parse(start: int, end: int) -> Parses:
            if len(fits := self.cast.exactly(self.text[start:end], self.side)) == 1:
                yield [Mark(role, start, end, fits[0])]

        return parse

    def value(self, kind: str, prefix: str = "") -> Rule:
        def parse(start: int, end: int) -> Parses:
            typed = nickname_key(self.text[start:end]).replace(" ", "-")
            for value, words in VALUES[kind].items():
                if typed in words:
                    yield [Mark(prefix + value, start, end)]

        return parse

    def pair(self, first: Rule, between: re.Pattern[str], second: Rule) -> Rule:
        def parse(start: int, end: int) -> Parses:
            for cut in between.finditer(self.text, start, end):
                for head in first(start, cut.start()):
                    yield from ([*head, *tail] for tail in second(cut.end(), end))

        return parse

    def list_of(self, item: Rule) -> Rule:
        def parse(start: int, end: int) -> Parses:
            yield from item(start, end)
            for marks in self.pair(item, _COMMA, parse)(start, end):
                players = [mark.player for mark in marks if mark.name != "step"]
                yield from [marks] if players[0] is None or players[0] not in players[1:] else []

        return parse

    def attack(self, start: int, end: int) -> Parses:
        party, intent = self.list_of(self.name("in")), self.value("intent")
        yield from party(start, end)
        yield from self.pair(party, _DASH, intent)(start, end)
        named = self.pair(party, _DASH, self.pair(intent, _OF, self.name("shooter")))
        for *players, said, shooter in named(start, end):
            if said.name == Intent.SHOT and shooter.player in (mark.player for mark in players):
                yield [*players, said, shooter]

    def purchase(self, start: int, end: int) -> Parses:
        move = self.value("special move", "me-")
        yield from move(start, end)
        for step, player in self.pair(move, _SPACE, self.name("step"))(start, end):
            if SpecialMove(step.name.removeprefix("me-")) in STEPS:
                yield [step, player]

    def after(self, label: str) -> Rule:
        return {
            "ataque": self.attack,
            "defesa": self.list_of(self.name("in")),
            "chute": self.name("in"),
            "me": self.list_of(self.purchase),
            "mover": self.pair(self.list_of(self.name("run")), _DASH, self.value("sector", "to-")),
        }[label]

    def line(self, start: int, end: int) -> Parses:
        if labelled := _LABELLED.match(self.text, start, end):
            yield from self.after(labelled["label"].lower())(labelled.end(), end)
        elif swap := _SUBSTITUTION.fullmatch(self.text, start, end):
            for leaving in self.name("off")(*swap.span("off")):
                yield from (leaving + on for on in self.name("on")(*swap.span("on")))


def label_of(line: str) -> str:
    labelled = _LABELLED.match(line)
    return labelled["label"].lower() if labelled else ""


def lines(text: str, side: Side, cast: Cast) -> Iterator[Line]:
    """A line that can be read in two ways is read in none. It may end in a full stop."""
    grammar = _Grammar(text, side, cast)
    for line in re.finditer(r"[^\n]+", text):
        start, end = line.span()
        if not _RESEMBLING.search(line[0], 0, _LONGEST_LINE):
            continue
        ends = [end, end - 1] if line[0].endswith(".") else [end]
        tries = (islice(grammar.line(start, e), 2) for e in ends if e - start <= _LONGEST_LINE)
        parses = next(filter(None, map(list, tries)), [])
        yield Line(label_of(line[0]), start, end, parses[0] if len(parses) == 1 else [])


_PHRASE = re.compile(r"(?im)^[^\S\n]*frase ?:[^\S\n]*(\S[^\n]*)")


def phrase_in(text: str) -> str | None:
    """For the sealed dice: the rest of the line, to the letter. Of several, the first counts."""
    return found[1].rstrip() if (found := _PHRASE.search(text)) else None
