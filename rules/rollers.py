"""At a table that rolls on the forum: who rolls each die, and which an action still lacks."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from . import engine
from .dice import ATTACK_DICE, D8, DEFENSE_DICE, Need
from .orders import ActionOrder
from .state import Action, Game


class Roller(StrEnum):
    ATTACK = "attack"
    DEFENSE = "defense"
    NARRATOR = "narrator"


ROLLERS = {
    **dict.fromkeys((*ATTACK_DICE, Need.SHOOTER, Need.LOOSE_ATTACK), Roller.ATTACK),
    **dict.fromkeys((*DEFENSE_DICE, Need.KEEPER, Need.LOOSE_DEFENSE), Roller.DEFENSE),
    Need.CROSS_TABLE: Roller.NARRATOR,
}
_DUEL, _SHOT = (*ATTACK_DICE, *DEFENSE_DICE), (Need.SHOOTER, Need.KEEPER)
# Dice that are all wanted as soon as one of them is.
_ROUNDS = (_DUEL, _SHOT, (Need.CROSS_TABLE,), (Need.LOOSE_ATTACK, Need.LOOSE_DEFENSE))

Owed = dict[Roller, list[Need]]


def _by_roller(needs: Sequence[Need]) -> Owed:
    owed: Owed = {}
    for need in needs:
        owed.setdefault(ROLLERS[need], []).append(need)
    return owed


def with_the_orders(game: Game) -> Owed:
    """The dice that the action owed is sure to take."""
    if game.owed in (Action.PLAY, Action.CROSS):
        return _by_roller(_DUEL)
    is_a_shot = game.owed in (Action.SHOT, Action.PENALTY)
    return _by_roller(_SHOT) if is_a_shot and not (game.chance and game.chance.force_dice) else {}


class _RanOutError(Exception):
    def __init__(self, need: Need) -> None:
        self.need = need


class _Hands:
    def __init__(self, rolled: Mapping[Roller, Sequence[int]]) -> None:
        self.left = {roller: list(rolled.get(roller, ())) for roller in Roller}

    def roll(self, need: Need, sides: int = D8) -> int:
        if not (hand := self.left[ROLLERS[need]]):
            raise _RanOutError(need)
        return hand.pop(0)


def still_owed(game: Game, order: ActionOrder, rolled: Mapping[Roller, Sequence[int]]) -> Owed:
    """All that can be asked for now, given each one's faces so far. Empty if they are enough."""
    hands = _Hands(rolled)
    try:
        engine.apply(game, order, hands, override=True)
    except _RanOutError as error:
        needs = next(needs for needs in _ROUNDS if error.need in needs)
        owed = _by_roller(needs[needs.index(error.need) :])
        lacking = {roller: own[len(hands.left[roller]) :] for roller, own in owed.items()}
        return {roller: own for roller, own in lacking.items() if own}
    return {}
