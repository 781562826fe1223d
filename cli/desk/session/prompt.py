"""The desk's line: its words, which only double quotes group, and the hints while it is typed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from ....reading.errors import InputError
from ....reading.values import look_up
from ....rules.referee import IllegalOrderError
from ....service import errors
from ....service.workspace import Workspace
from ....templates.documents.frame import Document
from ...commands.actions import chances_of
from ...commands.menu import HELP
from ...commands.options import entry_number
from ...commands.tree import ODDS, ROOT
from ...completion.offers import candidates
from ...console import next_command
from .seat import Seat, Seen

_WORD = re.compile(r'(?:"[^"]*"?|[^\s"])+')
# Messages and the guide spell commands with it.
_PROGRAM = "narrador"
# These are no commands outside the desk.
_OWN = {"quit": ("sair", "exit"), "amend": ("corrigir",), "help": HELP}


def split(line: str) -> list[str]:
    """A quote may be open still."""
    words = [word.replace('"', "") for word in _WORD.findall(line)]
    return words[1:] if words and words[0].lower() == _PROGRAM else words


def split_finished(line: str) -> list[str]:
    if line.count('"') % 2:
        raise InputError(
            "Faltou fechar as aspas. Para uma narração que tenha aspas, use a tecla F3."
        )
    return split(line)


def last_word_start(line: str) -> int:
    """The end of the line, if a new word is about to begin."""
    return next((w.start() for w in _WORD.finditer(line) if w.end() == len(line)), len(line))


def join(words: Iterable[str]) -> str:
    return " ".join(word if re.fullmatch(r"\S+", word) else f'"{word}"' for word in words)


def command_of(line: str) -> str | None:
    """The English name of the command that the line starts with."""
    first = next(iter(split(line)), "")
    return look_up(first, {**ROOT.aliases, **_OWN})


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
    return list(map(join, known))


def amending(line: str, seat: Seat) -> str:
    """For `corrigir 3`, the command that gave entry 3, ready to take its place."""
    number = entry_number(" ".join(split(line)[1:]) or None, "corrigir")
    if not number:
        raise InputError("Diga o número do registro, que está no alto do post: corrigir 2.")
    return join(seat.table().amending(number))


def offers(line: str, seat: Seat, seen: Seen | None) -> tuple[str, ...]:
    if not line.strip():
        return tuple(next_lines(seen))
    start = last_word_start(line)
    before, typed = split(line[:start]), line[start:].replace('"', "")
    # A word that cannot be completed is no error.
    with suppress(Exception):
        found = candidates(ROOT, before, typed, Workspace(seat.front()))
        return tuple(dict.fromkeys(join([c.option + c.value]) for c in found))
    return ()


def hint(line: str, seat: Seat, seen: Seen | None) -> Hint:
    problem, work = "", Workspace(seat.front())
    if command_of(line) in ODDS.entries:
        try:
            if odds := chances_of(ROOT.read(split(line), work)):
                return Hint(
                    odds=odds, warning=" ".join(f"Aviso: {notice}" for notice in work.notices)
                )
        except IllegalOrderError as error:
            return Hint(warning=errors.describe(error)[0])
        except Exception as error:
            problem = (errors.explain(error) or [""])[0]
    found_words = offers(line, seat, seen)
    return Hint(found_words, warning="" if found_words else problem)
