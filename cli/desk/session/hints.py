"""What the desk offers while a line is typed: words to finish it, and the odds of its play."""

from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from ....reading.errors import InputError
from ....rules.referee import IllegalOrderError
from ....service import errors
from ....service.workspace import Workspace
from ....templates.documents.frame import Document
from ...commands.actions import chances_of
from ...commands.options import entry_number
from ...commands.tree import ODDS, ROOT
from ...completion.offers import candidates
from ...console import next_command
from . import words
from .seat import Seat, Seen


class Hint(NamedTuple):
    # Each would take the place of the line's last word.
    offers: tuple[str, ...] = ()
    odds: Document | None = None
    warning: str = ""


def next_lines(seen: Seen | None) -> list[str]:
    """Each as far as the first word that the narrator must choose."""
    if seen is None:
        return []
    if seen.entry.state.game.finished:
        return ["liga rodada"] if seen.entry.state.league else []
    commands = (command for _, command in next_command.after(seen.entry))
    # A whistle that is due comes before another play.
    in_order = sorted(commands, key=lambda command: command[0] != "partida")
    known = (takewhile(lambda word: word not in next_command.BLANKS, line) for line in in_order)
    return list(map(words.join, known))


def amending(line: str, seat: Seat) -> str:
    """For `corrigir 3`, the command that gave entry 3, ready to take its place."""
    number = entry_number(" ".join(words.split(line)[1:]) or None, "corrigir")
    if not number:
        raise InputError("Diga o número do registro, que está no alto do post: corrigir 2.")
    return words.join(seat.table().amending(number))


def offers(line: str, seat: Seat, seen: Seen | None) -> tuple[str, ...]:
    if not line.strip():
        return tuple(next_lines(seen))
    start = words.last_word_start(line)
    before, typed = words.split(line[:start]), line[start:].replace('"', "")
    # A word that cannot be completed is no error.
    with suppress(Exception):
        found = candidates(ROOT, before, typed, Workspace(seat.front()))
        return tuple(dict.fromkeys(words.join([c.option + c.value]) for c in found))
    return ()


def hint(line: str, seat: Seat, seen: Seen | None) -> Hint:
    problem, work = "", Workspace(seat.front())
    if words.command_of(line) in ODDS.entries:
        try:
            if odds := chances_of(ROOT.read(words.split(line), work)):
                return Hint(
                    odds=odds, warning=" ".join(f"Aviso: {notice}" for notice in work.notices)
                )
        except IllegalOrderError as error:
            return Hint(warning=errors.describe(error)[0])
        except Exception as error:
            problem = (errors.explain(error) or [""])[0]
    found_words = offers(line, seat, seen)
    return Hint(found_words, warning="" if found_words else problem)
