"""Commands written out, ready to run in any shell."""

import os
import re
import shlex
from collections.abc import Iterable, Sequence

from ...reading.names import Squad
from ...reading.text import fold
from ...reading.values import VALUES
from ...reading.words import inflect
from ...rules.field import Side
from ...rules.state import Game


def _quote(word: str) -> str:
    if re.fullmatch(r"[\w./:=,+-]+", word) and not re.match(r"-\d+:", word):
        return word
    # Double quotes are the only ones that cmd, PowerShell and bash all understand.
    return f'"{word}"' if os.name == "nt" or not set(word) & set('$`\\"!') else shlex.quote(word)


def line(words: Sequence[str]) -> str:
    return " ".join(["narrador", *map(_quote, words)])


def typed_name(game: Game, side: Side, index: int) -> str:
    squad, sheet = Squad(game.team(side)), game.player(side, index).sheet
    for spelling in (sheet.name, str(sheet.number), fold(sheet.name)):
        if re.fullmatch(r"\w[\w .'-]*", spelling) and squad.candidates(spelling) == [index]:
            return spelling
    return sheet.name


def typed_names(game: Game, side: Side, players: Iterable[int]) -> str:
    return ",".join(typed_name(game, side, index) for index in players)


def value_word(kind: str, value: str) -> str:
    return VALUES[kind][value][0]


def side_word(side: Side) -> str:
    return value_word("side", side)


def keeper_words(game: Game, keeper: int) -> list[str]:
    side = game.ball.side.other
    option = inflect("--goleir(o/a)", game.player(side, keeper).sheet.feminine)
    return [option, typed_name(game, side, keeper)]


def options(*pairs: tuple[str, object]) -> list[str]:
    """Leaves out the empty ones. `True` is a flag."""
    given = ([name] if value is True else [name, str(value)] for name, value in pairs if value)
    return [word for words in given for word in words]
