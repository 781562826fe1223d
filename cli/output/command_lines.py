"""Commands written out, ready to run in any shell."""

import os
import re
import shlex
from collections.abc import Iterable, Sequence

from narrador.reading.squad import Squad
from narrador.reading.text import fold
from narrador.rules import orders as o
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.templates.spellings import VALUES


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


def _value(kind: str, value: str) -> str:
    return VALUES[kind][value][0]


def _action(game: Game, order: o.ActionOrder) -> list[str]:
    side = game.ball.side
    if isinstance(order, o.ShotOrder):
        keeper = (
            []
            if order.keeper is None
            else ["--goleiro", typed_name(game, side.other, order.keeper)]
        )
        return ["chute", typed_name(game, side, order.shooter), *keeper]
    attack = typed_names(game, side, order.attack.players)
    sides = [attack, "--contra", typed_names(game, side.other, order.defense.players)]
    if isinstance(order, o.CrossOrder):
        return ["cruzamento", *sides]
    intent = (
        [] if order.intent is o.Intent.ADVANCE else ["--intencao", _value("intent", order.intent)]
    )
    return ["ataque", *sides, *intent]


def words_for(
    game: Game, order: o.ActionOrder | o.SpendOrder | o.MoveOrder | o.SubOrder
) -> list[str]:
    """The command that gives this order to this game."""
    if isinstance(order, o.ActionOrder):
        return _action(game, order)
    team = _value("side", order.side)
    if isinstance(order, o.SubOrder):
        return ["substituir", team, typed_names(game, order.side, (order.leaving, order.entering))]
    if isinstance(order, o.MoveOrder):
        return ["mover", team, typed_name(game, order.side, order.player), order.sector]
    moved = (
        [] if order.player is None else ["--jogador", typed_name(game, order.side, order.player)]
    )
    moves = (_value("special move", move) for move in order.moves)
    return ["gastar", team, *moves, *moved, *(["--na-jogada"] if order.force_in_play else [])]
