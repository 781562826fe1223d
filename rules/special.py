"""Spending the ME that a double earned."""

from functools import lru_cache

from . import movement
from .field import Side
from .orders import SpecialMove, SpendOrder
from .referee import Breach, Cause, IllegalOrderError, Reason, Referee
from .state import Action, Game, ShotKind

COST = {
    SpecialMove.FORWARD: 2,
    SpecialMove.BACK: 2,
    SpecialMove.BONUS: 3,
    SpecialMove.CROWD: 3,
    SpecialMove.FORCE_UP: 4,
    SpecialMove.FORCE_DOWN: 4,
    SpecialMove.PRESSURE: 4,
}
STEPS = {SpecialMove.FORWARD: 1, SpecialMove.BACK: -1}
FORCE = {SpecialMove.FORCE_UP: 2, SpecialMove.FORCE_DOWN: -2}
BONUS = 2


@lru_cache
def affordable(points: int) -> tuple[SpecialMove, ...]:
    return tuple([move for move, cost in COST.items() if cost <= points])


def moves_the_ball(game: Game, side: Side, move: SpecialMove) -> bool:
    """Whether the side may buy this move for the ball, and not for a player."""
    if move not in STEPS:
        return False
    try:
        _step_ball(game, side, STEPS[move], Referee())
    except IllegalOrderError:
        return False
    return True


def spend(game: Game, order: SpendOrder, referee: Referee) -> Game:
    referee.require_running(game)
    points = game.team(order.side).special_points
    cost = sum(COST[move] for move in order.moves)
    if cost > points:
        referee.refuse(Breach(Reason.LACKS_POINTS, game, order.side, found=cost, limit=points))
    for move in order.moves:
        game = _buy(game, move, order, referee)
    return game.with_team(order.side, special_points=max(0, points - cost))


def _buy(game: Game, move: SpecialMove, order: SpendOrder, referee: Referee) -> Game:
    side, team = order.side, game.team(order.side)
    if move in STEPS and order.player is not None:
        return _step_player(game, side, order.player, STEPS[move], referee)
    if move in STEPS:
        return _step_ball(game, side, STEPS[move], referee)
    if move in FORCE and order.force_in_play:
        return game.with_team(side, play_force=team.play_force + FORCE[move])
    if move in FORCE:
        return game.with_team(side, shot_force=team.shot_force + FORCE[move])
    if move is SpecialMove.BONUS:
        return game.with_team(side, bonus=team.bonus + BONUS)
    if move is SpecialMove.PRESSURE:
        # Ruling `pressure`.
        stacked = team.pressure if game.house.pressure == "stacks" else 0
        return game.with_team(side, pressure=stacked + 1)
    return game


def _step_player(game: Game, side: Side, index: int, steps: int, referee: Referee) -> Game:
    referee.require_on_pitch(game, side, index)
    player = game.player(side, index)
    if player.pc == 0:
        referee.refuse(movement.cannot_move(game, side, index, 1))
    sector = player.sector.ahead(steps)
    if sector is player.sector:
        raise IllegalOrderError(Breach(Reason.OFF_THE_FIELD, game, side, index))
    return movement.change(game, side, index, Cause.SPECIAL, referee, sector=sector)


def _step_ball(game: Game, side: Side, steps: int, referee: Referee) -> Game:
    if game.ball.side is not side:
        referee.refuse(Breach(Reason.NOT_HIS_BALL, game, side))
        steps = -steps
    if game.owed is Action.CROSS or (game.chance and game.chance.kind is not ShotKind.KICK):
        referee.refuse(Breach(Reason.BALL_IS_PLACED, game, side))
    ball = game.ball.ahead(steps)
    if ball == game.ball:
        raise IllegalOrderError(Breach(Reason.OFF_THE_FIELD, game, side))
    return game._replace(ball=ball)
