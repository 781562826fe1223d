"""A short cut for sheets in the samples' form: a title, then `10 ME Paulo (HA 4, CE 3, PC 10)`.

Loading and running `forum_text` is a twentieth of a whole command. A sheet on which the two could
differ is left to it.
"""

import re

from ..text import fold
from . import headings, team_facts, vocabulary
from .draft import Draft, Fields, Line

_PLAYER = re.compile(
    r"(?:(?P<number>[0-9]{1,2}) )?(?P<position>GO|ZG|LT|VO|ME|AT) (?P<name>[^(]{2,60}) "
    r"\(HA (?P<ha>[0-9]{1,2})(?:, CE (?P<ce>[0-9]))?(?:, PC (?P<pc>[0-9]{1,2}))?\)"
)
_BENCH = "Reservas"


def _is_only_a_name(text: str) -> bool:
    """Capitalised words, none of which is a label, a position or a mark."""
    return headings.heading(text) is None and all(
        word.isalpha()
        and word.istitle()
        and max(word) <= "ÿ"
        and fold(word) not in vocabulary.KEYWORDS
        and fold(word) not in headings.STATUS_WORDS
        for word in text.split(" ")
    )


def _is_only_a_title(text: str, draft: Draft) -> bool:
    return (
        len(text) <= 60
        and _is_only_a_name(text)
        and not vocabulary.is_greeting(text)
        and not team_facts.read(text, 0, Draft(draft.path))
        and team_facts.title(text) == text
    )


def read(lines: list[Line], draft: Draft) -> bool:
    """False, with the draft untouched, unless every line is plain."""
    section = headings.Section()
    rows: list[tuple[int, Fields]] = []
    for number, text in lines[1:]:
        if text == _BENCH:
            section.reserve = True
        elif (player := _PLAYER.fullmatch(text)) and _is_only_a_name(player["name"]):
            rows.append((number, section.apply(player.groupdict(""))))
        else:
            return False
    if not rows or not _is_only_a_title(lines[0][1], draft):
        return False
    draft.name = lines[0][1]
    for row in rows:
        draft.add(*row)
    return True
