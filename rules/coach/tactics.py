"""How the score and the clock bear on a side's style, and on what its attack declares."""

from narrador.rules import fatigue
from narrador.rules.choices import Choices
from narrador.rules.field import Sector, Side
from narrador.rules.orders import Intent, Named
from narrador.rules.plan import Standing, Style
from narrador.rules.state import Game

# By the book a shot from mc-adv scores as often as one from the box.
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
    return Sector.INT_ADV if game.team(game.ball.side).plan.crosses else SHOOTS_FROM[style]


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
