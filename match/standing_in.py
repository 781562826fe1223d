"""The stand-in coach at a match: for one absent side, or for both until a whistle."""

from collections.abc import Sequence
from enum import StrEnum

from ..rules import orders as o
from ..rules.choices import choices
from ..rules.coach import autoplay, stand_in
from ..rules.field import SIDES, Side
from ..rules.referee import Referee
from .entries import PLAINLY, Entry, Telling
from .errors import Refusal, RefusedError
from .match import Match
from .sources import Source


class Until(StrEnum):
    ACTION = "action"
    HALF = "half"
    END = "end"


def _chosen_by(order: o.Order) -> tuple[Side, ...]:
    if isinstance(order, o.SubOrder | o.SpendOrder):
        return (order.side,)
    return SIDES if isinstance(order, o.ActionOrder) else ()


def play_for(
    match: Match,
    order: o.ActionOrder,
    absent: Sequence[Side],
    dice: Source,
    *,
    keeps_intent: bool = False,
    override: bool = False,
    telling: Telling = PLAINLY,
) -> list[Entry]:
    """The absent sides' substitutions and ME, and then the action."""
    with match.transaction() as journal, journal.running():
        entries = []
        while first := autoplay.preliminary(match.game, choices(match.game), absent):
            told = Telling(stand_in=_chosen_by(first))
            entries.append(match.play(first, telling=told))
        order = stand_in.filled(match.game, order, absent, keeps_intent=keeps_intent)
        told = telling._replace(stand_in=tuple(absent))
        if isinstance(order, o.PlayOrder) and order.shooter is not None:
            return entries + match.play_through(order, dice, told, override=override, in_a_run=True)
        return [*entries, match.play(order, dice, told, override=override)]


def _is_the_last(order: o.Order, until: Until) -> bool:
    if until is Until.ACTION:
        return isinstance(order, o.ActionOrder | o.HalftimeOrder)
    return until is Until.HALF and isinstance(order, o.HalftimeOrder)


def play_both(match: Match, until: Until, telling: Telling = PLAINLY) -> list[Entry]:
    """`HALF` leaves the final whistle to the narrator, who may want extra time instead."""
    with match.transaction() as journal, journal.running():
        Referee().require_running(match.game)
        if journal.state.awaits_phrases:
            raise RefusedError(Refusal.PHRASES_FIRST)
        if journal.rehearsal and journal.state.seal:
            raise RefusedError(Refusal.SEALED_REHEARSAL)
        entries: list[Entry] = []
        coaches = autoplay.BOTH if until is Until.END else autoplay.COVERING
        while not match.game.finished:
            order = autoplay.next_order(match.game, coaches)
            if until is Until.HALF and isinstance(order, o.EndOrder):
                break
            if isinstance(order, o.EndOrder) and match.leaves_a_tie_level():
                order = autoplay.tie_breaker(match.game)
            entries.append(match.play(order, telling=telling._replace(stand_in=_chosen_by(order))))
            telling = telling._replace(say="")
            if _is_the_last(order, until):
                break
        if not entries:
            raise RefusedError(Refusal.TIME_IS_UP)
        # The stand-in lets odd ME lapse, which is nothing for the narrator to act on.
        return [entry._replace(notices=()) for entry in entries]
