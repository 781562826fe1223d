"""The frame of a match: toss, kick-offs, half-time and the final whistle."""

from narrador.rules import fatigue, movement
from narrador.rules.dice import Dice, Need, RollOff, roll_off
from narrador.rules.field import Ball, Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.referee import Breach, Cause, Reason, Referee
from narrador.rules.state import Action, Game, TeamState, take_field
from narrador.rules.team import Team


def new_game(home: Team, away: Team, house: HouseRules) -> Game:
    return Game(take_field(home), take_field(away), house)


def kick_off(game: Game, side: Side) -> Game:
    """Ruling `restarts`: everyone is back in his home sector, at no cost."""
    for team_side in Side:
        players = tuple(p._replace(sector=p.sheet.home) for p in game.team(team_side).players)
        game = game.with_team(team_side, players=players)
    game = movement.end_runs(game)._replace(last_play=None)
    return game.owing(Action.PLAY, Ball(side, Sector.MC))


def _start(game: Game, side: Side) -> Game:
    return game._replace(starter=side).owing(Action.PLAY, Ball(side, Sector.MC))


def toss(game: Game, dice: Dice, referee: Referee) -> tuple[Game, RollOff]:
    referee.require_turn(game, Action.TOSS)
    result = roll_off(dice, (Need.TOSS_HOME, Need.TOSS_AWAY))
    return _start(game, Side.HOME if result.first_wins else Side.AWAY), result


def choose_kickoff(game: Game, side: Side, referee: Referee) -> Game:
    referee.require_running(game)
    if game.half > 1 or game.play > 0:
        referee.refuse(Breach(Reason.ALREADY_STARTED, game))
    return _start(game, side)


def halftime(game: Game, referee: Referee) -> Game:
    referee.require_kicked_off(game)
    if game.half > 1 and not game.finished:
        referee.refuse(Breach(Reason.SECOND_HALF, game))
    game = referee.expire_points(game)
    for side in Side:
        team = game.team(side)
        # Ruling `pending`: nothing bought or owed crosses the interval.
        rested = TeamState(team.name, team.players, team.score, tally=team.tally)
        game = game.replacing_team(side, rested)
        for index in team.available:
            player = team.players[index]
            pc = fatigue.rested(player.pc, player.sheet.pc, game.house)
            game = movement.change(game, side, index, Cause.REST, referee, pc=pc)
    kicker = game.starter.other if game.half % 2 else game.starter
    return kick_off(game._replace(half=game.half + 1, play=0), kicker)


def end(game: Game, referee: Referee) -> Game:
    referee.require_running(game)
    return game._replace(finished=True)
