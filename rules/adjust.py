"""The narrator's corrections, which need no override."""

from typing import cast

from . import discipline, movement, shootout
from .field import Ball, Sector
from .orders import AdjustOrder
from .referee import Cause, Referee
from .state import Action, Chance, Game, ShotKind, TeamChanges


def adjust(game: Game, order: AdjustOrder, referee: Referee) -> Game:
    for side, figure, value in order.figures:
        game = game.with_team(side, **cast(TeamChanges, {figure.value: value}))
    for side, index, pc in order.pcs:
        game = movement.change(game, side, index, Cause.ADJUST, referee, pc=pc)
        game = game.with_player(side, index, run_sectors=0, run_pc=0)
    for side, index, sector in order.places:
        game = movement.change(game, side, index, Cause.ADJUST, referee, sector=sector)
    for side, index, change in order.cards:
        game = discipline.change_card(game, side, index, change)
    if order.ball or order.owed:
        # Play is on again, which calls off a shoot-out.
        game = game._replace(kicks=None)
    elif game.in_shootout:
        game = shootout.next_kick(game)
    if order.ball:
        if game.owed is Action.TOSS:
            game = game._replace(starter=order.ball.side)
        game = game.owing(Action.PLAY, order.ball)._replace(last_play=None)
    if order.owed is Action.PENALTY:
        spot = Ball(game.ball.side, Sector.GA_ADV)
        game = game.owing(Action.PENALTY, spot, Chance(ShotKind.PENALTY))
    elif order.owed:
        game = game.owing(order.owed, game.ball)
    return game._replace(finished=False, walkover=None) if order.owed else game
