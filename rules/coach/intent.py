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
    """They take the ball forward themselves when that is free, and away from their own box."""
    if intent is not Intent.ADVANCE or not game.tracked or game.ball.sector is Sector.GA:
        return intent
    players = (game.player(game.ball.side, index) for index in party.players)
    is_free = all(
        player.sheet.home.depth > game.ball.sector.depth
        and not fatigue.price(max(0, player.pc - 2), 1, game.house)
        for player in players
    )
    return Intent.CARRY if is_free else intent
