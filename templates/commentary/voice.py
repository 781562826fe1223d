"""Chooses an entry's sentences, and remembers them so that a match does not repeat itself."""

import re
from binascii import crc32
from collections.abc import Iterable
from typing import NamedTuple

from ...match.entries import Story
from ...rules.engine import Step
from . import scene as scenes
from .scene import Scene, Told
from .script import BLANK, SLOTS, Line, Script, built_in

_COLOUR = ("antes", "depois")


class _Candidate(NamedTuple):
    """The lowest rank is the best."""

    rank: tuple[int, ...]
    sentence: str


def _mark(sentence: str) -> int:
    return crc32(sentence.encode(errors="replace"))


def _candidates(lines: Iterable[Line], scene: Scene, story: Story | None) -> list[_Candidate]:
    """The unused come first: a new line before a used line's variant, and the most specific."""
    last_said = {mark: place for place, mark in enumerate(story.said if story else (), 1)}
    found = []
    for line in lines:
        sentences = line.sentences()
        ages = [last_said.get(_mark(sentence), 0) for sentence in sentences]
        merit = (sum(map(bool, ages)), not line.is_own, -len(line.conditions)) if story else ()
        found += [
            _Candidate((age, *merit), sentence)
            for age, sentence in zip(ages, sentences, strict=True)
            if all(blank[1] in scene.values for blank in BLANK.finditer(sentence))
        ]
    return found


def _choose(slot: str, scene: Scene, script: Script, story: Story | None, variant: int) -> str:
    for lines in script[:1] if slot in _COLOUR else script:
        fitting = (line for line in lines if line.slot == slot and line.conditions <= scene.facts)
        if candidates := _candidates(fitting, scene, story):
            best = min(candidate.rank for candidate in candidates)
            equals = [sentence for rank, sentence in candidates if rank == best]
            # Colour is never worth a repeat.
            return "" if slot in _COLOUR and best[0] else equals[variant % len(equals)]
    return ""


def _filled(sentence: str, scene: Scene) -> str:
    def fill(blank: re.Match[str]) -> str:
        if blank[2] is None:
            return scene.values[blank[1]]
        return blank[3 if blank[1] in scene.feminine else 2]

    return BLANK.sub(fill, sentence)


def _sentences(told: Told, scene: Scene, script: Script | None, story: Story | None) -> list[str]:
    """One for each slot, which may be empty."""
    if told["say"] or not scene.facts:
        return [""] * len(SLOTS)
    rests = story is not None and story.was_coloured and "jogada" in scene.facts
    return [
        ""
        if rests and slot == SLOTS[0]
        else _choose(slot, scene, script or built_in(), story, told["variant"])
        for slot in SLOTS
    ]


def _text(sentences: list[str], scene: Scene) -> str:
    return " ".join(_filled(sentence, scene) for sentence in sentences if sentence)


def alone(told: Told, script: Script | None) -> str:
    """For a document with no match behind it. It varies with the dice."""
    scene = scenes.of(told)
    return _text(_sentences(told, scene, script, None), scene)


def _run_of_steals(told: Told, so_far: int) -> int:
    if told["kind"] in ("attack", "tackle"):
        return so_far + 1 if told["steal_degree"] else 0
    return so_far if told["kind"] in ("move", "sub", "spend") else 0


def in_match(told: Told, step: Step, script: Script | None, story: Story) -> tuple[str, Story]:
    steals = _run_of_steals(told, story.steals_in_a_row)
    scene = scenes.in_context(scenes.of(told), step, steals)
    sentences = _sentences(told, scene, script, story)
    marks = [_mark(sentence) for sentence in sentences if sentence]
    said = (*(mark for mark in story.said if mark not in marks), *marks)
    return _text(sentences, scene), Story(said, steals, was_coloured=bool(sentences[0]))
