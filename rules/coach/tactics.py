"""A side's style by the score and the clock, its intent, who shoots, and how it spends ME."""

from .. import emotion, fatigue, shot, special
from ..choices import SHOTS, Choices, TeamChoices
from ..field import Sector, Side
from ..orders import Intent, Named, SpecialMove, SpendOrder
from ..plan import Standing, Style
from ..referee import Referee
from ..state import PLAY, Action, Game

# By the book a shot from mc-adv scores as often as one from the box. By skill it goes nearer.
SHOOTS_FROM = {Style.CAUTIOUS: Sector.MC_ADV, Style.NORMAL: Sector.MC_ADV, Style.ALL_OUT: Sector.MC}
# The closing stretch is the last half's last quarter.
_STRETCHES = 4
# What the play itself may cost before the ball is carried.
_RESERVE_PC = 2
_MIDFIELD, _NORMAL = Sector.MC.depth, Style.NORMAL


def standing(game: Game, side: Side) -> Standing:
    lead = game.team(side).score - game.team(side.other).score
    return Standing.LEVEL if lead == 0 else Standing.WINNING if lead > 0 else Standing.LOSING


def plays_left(game: Game) -> int:
    length, played = game.length_of(game.half), game.play
    in_this_half = length - played if played < length else 0
    return in_this_half if game.is_last_half else in_this_half + length


def is_closing(game: Game) -> bool:
    return game.is_last_half and plays_left(game) * _STRETCHES <= game.length_of(game.half)


def style(game: Game, side: Side) -> Style:
    """The manager's word comes first. Without it, only the closing stretch changes the style."""
    team = game.team(side)
    plan, lead = team.plan, team.score - game.team(side.other).score
    by_score = plan.style_winning if lead > 0 else plan.style_losing if lead < 0 else None
    if ordered := by_score or plan.style:
        return ordered
    if lead and is_closing(game):
        return Style.CAUTIOUS if lead > 0 else Style.ALL_OUT
    return _NORMAL


def aims_at(game: Game, style: Style) -> Sector:
    """Where the side stops going forward."""
    if game.team(game.ball.side).plan.crosses:
        return Sector.INT_ADV
    return SHOOTS_FROM[style].ahead(1) if game.house.shots == "skill" else SHOOTS_FROM[style]


def intent(game: Game, legal: Choices, style: Style) -> Intent:
    side, sector = game.ball
    is_last_chance = game.is_last_half and plays_left(game) <= 1
    if is_last_chance and standing(game, side) is not Standing.WINNING:
        return Intent.SHOT
    if sector.depth < aims_at(game, style).depth:
        return Intent.ADVANCE
    guards = style is Style.CAUTIOUS and is_closing(game)
    if guards and standing(game, side) is Standing.WINNING:
        return Intent.HOLD
    crosses = game.team(side).plan.crosses and Intent.CROSS in legal.intents
    return Intent.CROSS if crosses else Intent.SHOT


def with_party(game: Game, aim: Intent, party: Named) -> Intent:
    """They take the ball towards midfield themselves, if they have the legs to do it for free."""
    if game.ball.sector.depth >= _MIDFIELD or aim is not Intent.ADVANCE:
        return aim
    players = game.team(game.ball.side).players
    for index in party.players:
        if fatigue.price(max(0, players[index].pc - _RESERVE_PC), 1, game.house):
            return aim
    return Intent.CARRY


def shooter(game: Game, legal: TeamChoices) -> int:
    """The manager's first choice who may; else the play's principal, or the ablest."""
    team = game.team(legal.side)
    is_penalty = game.owed is Action.PENALTY
    wanted = (*(team.plan.penalty_takers if is_penalty else ()), *team.plan.shooters)
    able = legal.players
    for index in wanted:
        if index in able:
            return index
    if game.shooters and not is_penalty and game.house.shots == "book":
        return able[0]
    return shot.ablest(team, able)


def keeper(game: Game, legal: TeamChoices) -> int | None:
    """None for the team's own. Where no skill counts in goal, else the one who plays deepest."""
    team = game.team(legal.side)
    if team.keeper is not None:
        return None
    if game.house.shots == "skill":
        return shot.ablest(team, legal.players)
    return min(legal.players, key=lambda index: team.players[index].sheet.home.depth)


_AT_A_SHOT = (SpecialMove.FORWARD, SpecialMove.FORCE_UP, SpecialMove.FORCE_DOWN)


def best_for_a_shot(game: Game, legal: TeamChoices) -> SpecialMove | None:
    """Whatever moves the chance of a goal furthest our way."""
    affordable = legal.special_moves
    sign = 1 if legal.side is game.ball.side else -1
    best, chance = None, sign * shot.goals_now(game)
    for move in _AT_A_SHOT:
        if move in affordable and (
            move not in special.STEPS or special.moves_the_ball(game, legal.side, move)
        ):
            after = special.spend(game, SpendOrder(legal.side, (move,)), Referee())
            if (better := sign * shot.goals_now(after)) > chance:
                best, chance = move, better
    return best


def _unsettles(game: Game, side: Side) -> bool:
    is_new = game.house.pressure == "stacks" or not game.team(side).pressure
    return is_new and emotion.team_ce(game, side.other) <= 0


def _next_move(game: Game, legal: TeamChoices) -> SpecialMove | None:
    side, affordable = legal.side, legal.special_moves
    if game.owed in SHOTS and (move := best_for_a_shot(game, legal)):
        return move
    if game.owed is PLAY and side is game.ball.side and SpecialMove.FORWARD in affordable:
        is_short = game.ball.sector.depth < aims_at(game, style(game, side)).depth
        if is_short and special.moves_the_ball(game, side, SpecialMove.FORWARD):
            return SpecialMove.FORWARD
    may_press = SpecialMove.PRESSURE in affordable and game.owed not in SHOTS
    if may_press and _unsettles(game, side):
        return SpecialMove.PRESSURE
    return SpecialMove.BONUS if SpecialMove.BONUS in affordable else None


def purchase(game: Game, legal: TeamChoices) -> SpendOrder | None:
    """One move at a time: the coach is asked again while it has ME."""
    move = _next_move(game, legal) if legal.special_moves else None
    return SpendOrder(legal.side, (move,)) if move else None
