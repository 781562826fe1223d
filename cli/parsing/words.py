"""Sorts a command's words into options and arguments before Typer reads them.

Left to itself, Typer gives an option one word, and reads `-4` as an option.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from typer.core import TyperOption

from ...reading.errors import InputError, closest, did_you_mean, quoted
from ...reading.text import fold, from_argument

HELP_FLAGS = ("--help", "--ajuda", "-h", "/?")
# These take every word up to the next option.
_GREEDY = frozenset({"--against", "--dice", "--attack-dice", "--defense-dice"})
# File names keep their raw bytes, or they would not open.
_PATH_METAVARS = ("ARQUIVO", "PASTA", "FICHA")
_OPTION = re.compile(r"(?:--|[–—]-?)(?=[^\W\d])|-(?![dD]\d)(?=[^\W\d])")


class Sorted(NamedTuple):
    options: list[str]
    arguments: list[str]
    wants_help: bool
    # The greedy option that the next word would belong to.
    open_option: TyperOption | None


def repaired(word: str, metavar: str | None) -> str:
    return word if (metavar or "").startswith(_PATH_METAVARS) else from_argument(word)


class Sorter:
    def __init__(self, options: Iterable[TyperOption], command: str) -> None:
        self.known = {spelling: option for option in options for spelling in option.opts}
        self.command = command
        self.seen: dict[str, str] = {}
        self.notices: list[str] = []

    def sort(self, words: list[str]) -> Sorted:
        options: list[str] = []
        arguments: list[str] = []
        greedy = None
        waiting = words[::-1]
        while waiting:
            word = waiting.pop()
            if word == "--":
                return Sorted(options, arguments + waiting[::-1], False, None)
            if word in HELP_FLAGS:
                return Sorted([], [], True, None)
            if _OPTION.match(word):
                option, value = self._take(word, waiting)
                options.append(self._spell(option, value))
                greedy = option if _GREEDY.intersection(option.opts) else None
            elif greedy:
                options.append(self._spell(greedy, word))
            else:
                arguments.append(word)
        return Sorted(options, arguments, False, greedy)

    def _find(self, spelling: str) -> TyperOption | None:
        if spelling in self.known or not _OPTION.match(spelling):
            return self.known.get(spelling)
        return self.known.get("--" + fold(from_argument(spelling)).replace(" ", "-"))

    def _take(self, word: str, waiting: list[str]) -> tuple[TyperOption, str | None]:
        spelling, equals, value = word.partition("=")
        option = self._find(spelling)
        if option is None:
            guesses = did_you_mean(closest(spelling, self.known, cutoff=0.7))
            raise InputError(
                f"A opção {quoted(spelling)} não existe neste comando.{guesses} "
                f"Veja as opções com: {self.command} --ajuda"
            )
        if option.is_flag:
            if equals:
                raise InputError(f"A opção {spelling} não leva valor. Escreva só {spelling}.")
            return option, None
        if equals:
            return option, value
        if not waiting or self._find(waiting[-1].partition("=")[0]):
            raise InputError(f"Falta o valor de {spelling}. Escreva {spelling} {option.metavar}.")
        return option, waiting.pop()

    def _spell(self, option: TyperOption, value: str | None) -> str:
        name = option.opts[0]
        if value is None:
            return name
        if not option.multiple and self.seen.setdefault(name, value) != value:
            self.notices.append(
                f"{name} apareceu mais de uma vez; valeu a última, {quoted(value)}."
            )
        return f"{name}={repaired(value, option.metavar)}"
