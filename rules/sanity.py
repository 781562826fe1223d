"""Refuses what is no order or no die at all. No override lets these through."""

from collections.abc import Iterable

from . import orders as o
from .dice import D8, Dice, Need
from .discipline import offending_side
from .field import Side
from .referee import Breach, IllegalOrderError, Reason
from .state import Game

_NEVER_NEGATIVE = (o.TeamFigure.SCORE, o.TeamFigure.PRESSURE, o.TeamFigure.SPECIAL_POINTS)


class CheckedDice:
    def __init__(self, game: Game, dice: Dice) -> None:
        self.game, self.dice = game, dice

    def roll(self, need: Need, sides: int = D8) -> int:
        face = self.dice.roll(need, sides)
        if not 1 <= face <= sides:
            raise IllegalOrderError(Breach(Reason.NO_SUCH_FACE, self.game, found=face, limit=sides))
        return face


def _check_players(game: Game, side: Side, indexes: Iterable[int | None]) -> None:
    size = len(game.team(side).players)
    for index in indexes:
        if index is not None and not 0 <= index < size:
            raise IllegalOrderError(Breach(Reason.NO_SUCH_PLAYER, game, side, found=index))


def _check_duel(game: Game, attack: o.Named, defense: o.Named) -> None:
    side = game.ball.side
    _check_players(game, side, attack.players)
    _check_players(game, side.other, defense.players)
    if not (attack.players and defense.players):
        empty = side.other if attack.players else side
        raise IllegalOrderError(Breach(Reason.NOBODY_NAMED, game, empty))


def _check_shooter(game: Game, order: o.PlayOrder) -> None:
    side = game.ball.side
    _check_players(game, side, (order.shooter,))
    if order.intent is not o.Intent.SHOT:
        raise IllegalOrderError(Breach(Reason.NO_SHOT_DECLARED, game, side, order.shooter))
    if order.shooter not in order.attack.players:
        raise IllegalOrderError(Breach(Reason.SHOOTER_LEFT_OUT, game, side, order.shooter))


def _check_adjustment(game: Game, order: o.AdjustOrder) -> None:
    for side, index, _ in (*order.pcs, *order.places, *order.cards):
        _check_players(game, side, (index,))
    counts = [entry for entry in order.figures if entry[1] in _NEVER_NEGATIVE]
    for side, _, value in (*counts, *order.pcs):
        if value < 0:
            raise IllegalOrderError(Breach(Reason.BELOW_ZERO, game, side, found=value))


def check(game: Game, order: o.Order) -> None:
    match order:
        case o.PlayOrder():
            _check_duel(game, order.attack, order.defense)
            if order.shooter is not None:
                _check_shooter(game, order)
        case o.CrossOrder():
            _check_duel(game, order.attack, order.defense)
        case o.ShotOrder():
            _check_players(game, game.ball.side, (order.shooter,))
            _check_players(game, game.ball.side.other, (order.keeper,))
        case o.SpendOrder():
            _check_players(game, order.side, (order.player,))
            if not order.moves:
                raise IllegalOrderError(Breach(Reason.NOTHING_BOUGHT, game, order.side))
        case o.MoveOrder():
            _check_players(game, order.side, (order.player,))
        case o.SubOrder():
            _check_players(game, order.side, (order.leaving, order.entering))
        case o.PlanOrder(side, plan):
            swapped = (index for swap in plan.swaps for index in (swap.leaving, swap.entering))
            named = (*plan.shooters, *plan.penalty_takers, *plan.spared, *swapped)
            _check_players(game, side, named)
        case o.FoulOrder():
            _check_players(game, offending_side(game), (order.player,))
        case o.AdjustOrder():
            _check_adjustment(game, order)
