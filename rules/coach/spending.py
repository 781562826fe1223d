"""What to buy with ME, which are lost if they wait."""

from narrador.rules import emotion, special
from narrador.rules.choices import SHOTS, TeamChoices
from narrador.rules.coach import shooting, tactics
from narrador.rules.field import Side
from narrador.rules.orders import SpecialMove, SpendOrder
from narrador.rules.referee import Referee
from narrador.rules.state import PLAY, Game

_AT_A_SHOT = (SpecialMove.FORWARD, SpecialMove.FORCE_UP, SpecialMove.FORCE_DOWN)


def _goal_chance(game: Game) -> int:
    return shooting.goals_in_64(game, game.ball.side, game.ball.sector)


def _for_a_shot(game: Game, legal: TeamChoices) -> SpecialMove | None:
    """Whatever moves the chance of a goal furthest our way."""
    affordable = legal.special_moves
    sign = 1 if legal.side is game.ball.side else -1
    best, chance = None, sign * _goal_chance(game)
    for move in _AT_A_SHOT:
        if move in affordable and (
            move not in special.STEPS or special.moves_the_ball(game, legal.side, move)
        ):
            after = special.spend(game, SpendOrder(legal.side, (move,)), Referee())
            if (better := sign * _goal_chance(after)) > chance:
                best, chance = move, better
    return best


def _unsettles(game: Game, side: Side) -> bool:
    is_new = game.house.pressure == "stacks" or not game.team(side).pressure
    return is_new and emotion.team_ce(game, side.other) <= 0


def _next_move(game: Game, legal: TeamChoices) -> SpecialMove | None:
    side, affordable = legal.side, legal.special_moves
    if game.owed in SHOTS and (move := _for_a_shot(game, legal)):
        return move
    if game.owed is PLAY and side is game.ball.side and SpecialMove.FORWARD in affordable:
        is_short = game.ball.sector.depth < tactics.aims_at(game, tactics.style(game, side)).depth
        if is_short and special.moves_the_ball(game, side, SpecialMove.FORWARD):
            return SpecialMove.FORWARD
    may_press = SpecialMove.PRESSURE in affordable and game.owed not in SHOTS
    if may_press and _unsettles(game, side):
        return SpecialMove.PRESSURE
    return SpecialMove.BONUS if SpecialMove.BONUS in affordable else None


def choose(game: Game, legal: TeamChoices) -> SpendOrder | None:
    """One move at a time: the coach is asked again while it has ME."""
    move = _next_move(game, legal) if legal.team.special_points and legal.special_moves else None
    return SpendOrder(legal.side, (move,)) if move else None
