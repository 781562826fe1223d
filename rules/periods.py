"""The frame of a match: toss, kick-offs, intervals and the final whistle."""

from . import fatigue, shootout
from .dice import Dice, Need, RollOff, roll_off
from .field import SIDES, Ball, Sector, Side
from .house import HouseRules
from .referee import Breach, Cause, IllegalOrderError, Reason, Referee
from .state import Action, Game, PlayerState, TeamState, take_field
from .team import Team

WALKOVER_GOALS = 3


def new_game(home: Team, away: Team, house: HouseRules) -> Game:
    return Game(take_field(home), take_field(away), house)


def _back_home(player: PlayerState) -> PlayerState:
    home = player.sheet.home
    return player if player.sector is home and not player.run_sectors else player.at_rest(home)


def kick_off(game: Game, side: Side) -> Game:
    """Ruling `restarts`: everyone is back in his home sector, at no cost."""
    for team_side in SIDES:
        players = game.team(team_side).players
        game = game.with_players(team_side, [_back_home(player) for player in players])
    game = game.with_last_play(None)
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


def _clear_pending(game: Game, referee: Referee) -> Game:
    """Ruling `pending`: nothing bought or owed crosses an interval."""
    game = referee.expire_points(game)
    for side in Side:
        team = game.team(side)
        cleared = TeamState(team.name, team.players, team.score, tally=team.tally, plan=team.plan)
        game = game.replacing_team(side, cleared)
    return game


def _rest(game: Game, referee: Referee) -> Game:
    for side in SIDES:
        players = list(game.team(side).players)
        for index in game.team(side).available:
            tired = players[index]
            players[index] = tired.with_pc(fatigue.rested(tired.pc, tired.sheet.pc, game.house))
            referee.changes.append((side, index, Cause.REST, tired, players[index]))
        game = game.with_players(side, players)
    return game


def _next_half(game: Game) -> Game:
    kicker = game.starter.other if game.half % 2 else game.starter
    return kick_off(game._replace(half=game.half + 1, play=0), kicker)


def halftime(game: Game, referee: Referee) -> Game:
    referee.require_kicked_off(game)
    if game.is_last_half and not game.finished:
        referee.refuse(Breach(Reason.SECOND_HALF, game))
    game = _clear_pending(game, referee)
    # Ruling `extra-time`: between its halves the teams only change ends.
    return _next_half(game if game.is_extra(game.half) else _rest(game, referee))


def extra_time(game: Game, referee: Referee) -> Game:
    """Ruling `extra-time`."""
    referee.require_kicked_off(game)
    if game.extra_time_from:
        raise IllegalOrderError(Breach(Reason.EXTRA_TIME_BEGUN, game))
    if not game.is_last_half:
        referee.refuse(Breach(Reason.FIRST_HALF, game))
    game = _next_half(_rest(_clear_pending(game, referee), referee))
    return game._replace(extra_time_from=game.half)


def begin_shootout(game: Game, referee: Referee) -> Game:
    referee.require_running(game)
    game = _clear_pending(game, referee)._replace(kicks=(), last_play=None, finished=False)
    return shootout.next_kick(game)


def end(game: Game, walkover: Side | None, referee: Referee) -> Game:
    referee.require_running(game)
    if walkover:
        # Ruling `walkover`: the goals scored are void, and the cards stand.
        game = game.with_team(walkover, score=WALKOVER_GOALS).with_team(walkover.other, score=0)
        game = game._replace(goals=(), kicks=None, walkover=walkover)
    elif game.in_shootout and not shootout.winner(game):
        referee.refuse(Breach(Reason.SHOOTOUT_UNDECIDED, game))
    return game._replace(finished=True)


def winner(game: Game) -> Side | None:
    """A shoot-out decides even against the score, which may be one leg of two."""
    if game.in_shootout:
        return shootout.winner(game)
    if game.home.score == game.away.score:
        return None
    return Side.HOME if game.home.score > game.away.score else Side.AWAY
