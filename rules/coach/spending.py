"""What to buy with ME, which are lost if they wait."""

from narrador.rules import emotion, special
from narrador.rules.choices import SHOTS, TeamChoices
from narrador.rules.coach import intent, outlook, shooting
from narrador.rules.field import Side
from narrador.rules.orders import SpecialMove, SpendOrder
from narrador.rules.referee import Referee
from narrador.rules.state import Action, Game

_AT_A_SHOT = (SpecialMove.FORWARD, SpecialMove.FORCE_UP, SpecialMove.FORCE_DOWN)


def _goal_chance(game: Game) -> int:
    return shooting.goals_in_64(game, game.ball.side, game.ball.sector)


def _for_a_shot(game: Game, legal: TeamChoices) -> SpecialMove | None:
    """Whatever moves the chance of a goal furthest our way."""
    sign = 1 if legal.side is game.ball.side else -1
    best, chance = None, sign * _goal_chance(game)
    for move in _AT_A_SHOT:
        if move in (legal.ball_moves if move in special.STEPS else legal.special_moves):
            after = special.spend(game, SpendOrder(legal.side, (move,)), Referee())
            if (better := sign * _goal_chance(after)) > chance:
                best, chance = move, better
    return best


def _unsettles(game: Game, side: Side) -> bool:
    is_new = game.house.pressure == "stacks" or not game.team(side).pressure
    return is_new and emotion.team_ce(game, side.other) <= 0


def _next_move(game: Game, legal: TeamChoices) -> SpecialMove | None:
    side = legal.side
    if game.owed in SHOTS and (move := _for_a_shot(game, legal)):
        return move
    if game.owed is Action.PLAY and SpecialMove.FORWARD in legal.ball_moves:
        target = intent.aims_at(game, outlook.style(game, side))
        if game.ball.sector.depth < target.depth:
            return SpecialMove.FORWARD
    may_press = SpecialMove.PRESSURE in legal.special_moves and game.owed not in SHOTS
    if may_press and _unsettles(game, side):
        return SpecialMove.PRESSURE
    return SpecialMove.BONUS if SpecialMove.BONUS in legal.special_moves else None


def choose(game: Game, legal: TeamChoices) -> SpendOrder | None:
    """One move at a time: the coach is asked again while it has ME."""
    move = _next_move(game, legal) if legal.special_moves else None
    return SpendOrder(legal.side, (move,)) if move else None
