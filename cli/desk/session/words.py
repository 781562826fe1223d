"""A typed line as words. Double quotes group them, and nothing else is special."""

import re
from collections.abc import Iterable

from ....reading.errors import InputError
from ....reading.values import look_up
from ...commands.tree import ROOT
from ...parsing.menu import HELP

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
