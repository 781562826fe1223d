"""Commands written out, ready to run in any shell."""

import os
import re
import shlex
from collections.abc import Iterable, Sequence

from narrador.reading.spellings import VALUES
from narrador.reading.squad import Squad
from narrador.reading.text import fold
from narrador.reading.words import inflect
from narrador.rules import orders as o
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.rules.terms import Term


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


def _bonuses(own: Iterable[Term], rivals: Iterable[Term]) -> list[str]:
    return [
        word
        for option, terms in (("--bonus", own), ("--bonus-adversario", rivals))
        for term in terms
        for word in (option, f"{term.value}:{term.label}" if term.label else str(term.value))
    ]


def keeper_words(game: Game, keeper: int) -> list[str]:
    side = game.ball.side.other
    option = inflect("--goleir(o/a)", game.player(side, keeper).sheet.feminine)
    return [option, typed_name(game, side, keeper)]


def _shot(game: Game, order: o.ShotOrder) -> list[str]:
    return [
        "chute",
        typed_name(game, game.ball.side, order.shooter),
        *([] if order.keeper is None else keeper_words(game, order.keeper)),
        *({"header": ["--cabecada"], "penalty": ["--penalti"]}.get(order.kind or "", [])),
        *_bonuses(order.bonuses, order.keeper_bonuses),
    ]


def _duel(game: Game, order: o.PlayOrder | o.CrossOrder, *, as_tackle: bool) -> list[str]:
    sides = [(game.ball.side, order.attack), (game.ball.side.other, order.defense)]
    (side, own), (other, rivals) = reversed(sides) if as_tackle else sides
    words = [typed_names(game, side, own.players), "--contra"]
    words += [typed_names(game, other, rivals.players), *_bonuses(own.bonuses, rivals.bonuses)]
    if isinstance(order, o.CrossOrder):
        return ["cruzamento", *words]
    if order.intent is not o.Intent.ADVANCE:
        words += ["--intencao", value_word("intent", order.intent)]
    return ["roubada" if as_tackle else "ataque", *words]


def words_for(
    game: Game,
    order: o.ActionOrder | o.SpendOrder | o.MoveOrder | o.SubOrder,
    *,
    as_tackle: bool = False,
) -> list[str]:
    """The command that gives this order to this game."""
    if isinstance(order, o.ShotOrder):
        return _shot(game, order)
    if isinstance(order, o.PlayOrder | o.CrossOrder):
        return _duel(game, order, as_tackle=as_tackle)
    team = side_word(order.side)
    if isinstance(order, o.SubOrder):
        return ["substituir", team, typed_names(game, order.side, (order.leaving, order.entering))]
    if isinstance(order, o.MoveOrder):
        return ["mover", team, typed_name(game, order.side, order.player), order.sector]
    moved = (
        [] if order.player is None else ["--jogador", typed_name(game, order.side, order.player)]
    )
    moves = (value_word("special move", move) for move in order.moves)
    return ["gastar", team, *moves, *moved, *(["--na-jogada"] if order.force_in_play else [])]
