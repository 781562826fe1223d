"""The one door into the rules, for single actions and matches alike."""

from typing import NamedTuple, assert_never

from . import (
    adjust,
    bench,
    cross,
    discipline,
    movement,
    periods,
    play,
    sanity,
    shot,
    special,
)
from . import orders as o
from .dice import Dice, RollOff
from .duel import DuelResult
from .referee import Breach, IllegalOrderError, Reason, Referee
from .state import Game

Result = DuelResult | cross.CrossResult | shot.ShotResult | discipline.FoulResult | RollOff | None

_IN_A_SHOOTOUT = (o.ShotOrder, o.EndOrder, o.AdjustOrder, o.PlanOrder)


class Step(NamedTuple):
    before: Game
    order: o.Order
    after: Game
    result: Result
    notes: Referee


def apply(game: Game, order: o.Order, dice: Dice, *, override: bool = False) -> Step:
    """Raises IllegalOrderError: for the order before any die is rolled, or for a false die."""
    sanity.check(game, order)
    referee = Referee(override=override)
    if game.in_shootout and not isinstance(order, _IN_A_SHOOTOUT):
        referee.require_running(game)
        raise IllegalOrderError(Breach(Reason.IN_SHOOTOUT, game))
    after, result = _resolve(game, order, sanity.CheckedDice(game, dice), referee)
    if after.tracked:
        after = movement.send_exhausted_home(after, referee)
    return Step(game, order, after, result, referee)


def _resolve(  # noqa: C901 - one flat branch an order
    game: Game, order: o.Order, dice: Dice, referee: Referee
) -> tuple[Game, Result]:
    match order:
        case o.PlayOrder():
            return play.resolve(game, order, dice, referee)
        case o.CrossOrder():
            return cross.resolve(game, order, dice, referee)
        case o.ShotOrder():
            return shot.resolve(game, order, dice, referee)
        case o.FoulOrder():
            return discipline.call_foul(game, order, referee)
        case o.TossOrder():
            return periods.toss(game, dice, referee)
        case o.SpendOrder():
            return special.spend(game, order, referee), None
        case o.MoveOrder():
            return movement.move(game, order, referee), None
        case o.SubOrder():
            return bench.substitute(game, order, referee), None
        case o.PlanOrder():
            referee.require_running(game)
            return game.with_team(order.side, plan=order.plan), None
        case o.KickoffOrder():
            return periods.choose_kickoff(game, order.side, referee), None
        case o.HalftimeOrder():
            return periods.halftime(game, referee), None
        case o.ExtraTimeOrder():
            return periods.extra_time(game, referee), None
        case o.ShootoutOrder():
            return periods.begin_shootout(game, referee), None
        case o.EndOrder():
            return periods.end(game, order.walkover, referee), None
        case o.AdjustOrder():
            return adjust.adjust(game, order, referee), None
    assert_never(order)
