"""What the attack declares."""

from narrador.rules import fatigue
from narrador.rules.choices import Choices
from narrador.rules.coach import outlook
from narrador.rules.field import Sector
from narrador.rules.orders import Intent, Named
from narrador.rules.plan import Standing, Style
from narrador.rules.state import Game

# By the book a shot from mc-adv scores as often as one from the box.
SHOOTS_FROM = {Style.CAUTIOUS: Sector.MC_ADV, Style.NORMAL: Sector.MC_ADV, Style.ALL_OUT: Sector.MC}


# What the play itself may cost before the ball is carried.
_RESERVE_PC = 2
_MIDFIELD = Sector.MC.depth


def aims_at(game: Game, style: Style) -> Sector:
    """Where the side stops going forward."""
    return Sector.INT_ADV if game.team(game.ball.side).plan.crosses else SHOOTS_FROM[style]


def choose(game: Game, legal: Choices, style: Style) -> Intent:
    side, sector = game.ball
    is_last_chance = game.is_last_half and outlook.plays_left(game) <= 1
    if is_last_chance and outlook.standing(game, side) is not Standing.WINNING:
        return Intent.SHOT
    if sector.depth < aims_at(game, style).depth:
        return Intent.ADVANCE
    guards = style is Style.CAUTIOUS and outlook.is_closing(game)
    if guards and outlook.standing(game, side) is Standing.WINNING:
        return Intent.HOLD
    crosses = game.team(side).plan.crosses and Intent.CROSS in legal.intents
    return Intent.CROSS if crosses else Intent.SHOT


def with_party(game: Game, intent: Intent, party: Named) -> Intent:
    """They take the ball towards midfield themselves, if they have the legs to do it for free."""
    if game.ball.sector.depth >= _MIDFIELD or intent is not Intent.ADVANCE:
        return intent
    players = game.team(game.ball.side).players
    for index in party.players:
        if fatigue.price(max(0, players[index].pc - _RESERVE_PC), 1, game.house):
            return intent
    return Intent.CARRY
