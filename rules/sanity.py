"""Refuses what is no order or no die at all. No override lets these through."""

from collections.abc import Iterator

from narrador.rules import orders as o
from narrador.rules.dice import D8, Dice, Need
from narrador.rules.discipline import offending_side
from narrador.rules.field import SIDES, Side
from narrador.rules.referee import Breach, IllegalOrderError, Reason
from narrador.rules.state import Game

_NEVER_NEGATIVE = (o.TeamFigure.SCORE, o.TeamFigure.PRESSURE, o.TeamFigure.SPECIAL_POINTS)


class CheckedDice:
    def __init__(self, game: Game, dice: Dice) -> None:
        self.game, self.dice = game, dice

    def roll(self, need: Need, sides: int = D8) -> int:
        face = self.dice.roll(need, sides)
        if not 1 <= face <= sides:
            raise IllegalOrderError(Breach(Reason.NO_SUCH_FACE, self.game, found=face, limit=sides))
        return face


def _players(game: Game, order: o.Order) -> list[tuple[Side, int | None]]:
    attack = game.ball.side
    match order:
        case o.PlayOrder() | o.CrossOrder():
            parties = ((attack, order.attack), (attack.other, order.defense))
            return [(side, index) for side, named in parties for index in named.players]
        case o.ShotOrder():
            return [(attack, order.shooter), (attack.other, order.keeper)]
        case o.SpendOrder() | o.MoveOrder():
            return [(order.side, order.player)]
        case o.SubOrder():
            return [(order.side, order.leaving), (order.side, order.entering)]
        case o.PlanOrder(side, plan):
            swapped = (index for swap in plan.swaps for index in (swap.leaving, swap.entering))
            named = (*plan.shooters, *plan.penalty_takers, *plan.spared, *swapped)
            return [(side, index) for index in named]
        case o.FoulOrder():
            return [(offending_side(game), order.player)]
        case o.AdjustOrder():
            return [(side, index) for side, index, _ in (*order.pcs, *order.places, *order.cards)]
    return []


def _nonsense(game: Game, order: o.Order) -> Iterator[Breach]:
    sizes = {side: len(game.team(side).players) for side in SIDES}
    for side, index in _players(game, order):
        if index is not None and not 0 <= index < sizes[side]:
            yield Breach(Reason.NO_SUCH_PLAYER, game, side, found=index)
    match order:
        case o.PlayOrder() | o.CrossOrder() if not order.attack.players:
            yield Breach(Reason.NOBODY_NAMED, game, game.ball.side)
        case o.PlayOrder() | o.CrossOrder() if not order.defense.players:
            yield Breach(Reason.NOBODY_NAMED, game, game.ball.side.other)
        case o.SpendOrder(moves=()):
            yield Breach(Reason.NOTHING_BOUGHT, game, order.side)
        case o.AdjustOrder():
            counts = [entry for entry in order.figures if entry[1] in _NEVER_NEGATIVE]
            for side, _, value in (*counts, *order.pcs):
                if value < 0:
                    yield Breach(Reason.BELOW_ZERO, game, side, found=value)


def check(game: Game, order: o.Order) -> None:
    for breach in _nonsense(game, order):
        raise IllegalOrderError(breach)
