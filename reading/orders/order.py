"""Reads one post of one manager."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...rules import special
from ...rules.field import Side
from ...rules.orders import SpendOrder, SubOrder
from ...rules.state import Action
from . import cautions, intents, party, runs, special_moves, substitutions
from .doubts import Doubt, Questions
from .intents import Declared
from .names import Cast
from .party import Party
from .passage import Passage, Preliminary, Said


class PostOrder(NamedTuple):
    """All that one post says. It may be a whole order, a change to an earlier one, or nothing."""

    before: list[Said]
    party: Party
    declared: Declared | None
    style: str
    # Dice that he only tells of.
    told_dice: str
    repeats: str
    corrects: bool
    adds: bool
    cheers: bool
    is_formal: bool
    takes_back: str
    doubts: list[Doubt]


def _said(passage: Passage, name: str) -> str:
    span = passage.first(name)
    return passage.words(passage.clause(span.start)) if span else ""


def read(
    text: str,
    side: Side,
    author: str,
    cast: Cast,
    answers: Mapping[str, int],
    recorded: Sequence[Preliminary] = (),
    pending: Sequence[Preliminary] = (),
) -> PostOrder:
    """`recorded` are already in the game since its last action; `pending`, from earlier posts."""
    passage = Passage(text, side, author, cast, Questions(answers))
    team = passage.team
    done = [order for order in recorded if order.side is side]
    bench = {*team.bench, *(order.entering for order in done if isinstance(order, SubOrder))}
    spent = (move for order in done if isinstance(order, SpendOrder) for move in order.moves)
    points = team.special_points + sum(special.COST[move] for move in spent)
    is_on = {order.entering for order in (*done, *pending) if isinstance(order, SubOrder)}

    told_dice, takes_back = cautions.told_dice(passage), _said(passage, "substitution.undone")
    corrects = bool(passage.first("aside.correction"))
    condition = cautions.condition(passage)
    subs = substitutions.read(passage, bench, is_on)
    substitutions.forget_those_who_left(passage, subs)
    before = [*subs, *special_moves.read(passage, points), *runs.read(passage)]
    changes = [o for o in (*pending, *(said.order for said in subs)) if isinstance(o, SubOrder)]
    playing = {*team.on_pitch, *(sub.entering for sub in changes)} - {
        sub.leaving for sub in changes
    }
    cautions.second_thoughts(passage)
    named = party.read(passage, playing)
    declares = passage.attacks and passage.game.owed is Action.PLAY
    declared = (
        intents.read(passage, named.sentences, is_conditional=bool(condition)) if declares else None
    )
    if condition and (named.picks or declared or before):
        declared = cautions.settle(passage, condition, declared)
    if named.picks:
        cautions.wrong_role(passage)
        cautions.either_or(passage)
        cautions.unnamed_players(passage)
    cautions.strangers(passage)
    style = passage.first("play.styles")
    return PostOrder(
        before,
        named,
        declared,
        f"de {passage.key(style.start)}" if style else "",
        told_dice,
        _said(passage, "play.repeat"),
        corrects,
        bool(passage.first("aside.addition")),
        bool(passage.first("aside.cheer")),
        any(cautions.is_formal(passage, sentence) for sentence in passage.sentences.values()),
        takes_back,
        passage.questions.doubts,
    )
