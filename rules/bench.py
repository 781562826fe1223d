"""Substitutions (ruling `substitutes`)."""

from .orders import SubOrder
from .referee import Breach, IllegalOrderError, Reason, Referee
from .state import Game, Status, TeamState

MAX_SUBSTITUTIONS = 5


def is_open(team: TeamState) -> bool:
    return team.tally.substitutions < MAX_SUBSTITUTIONS


def changes_left(team: TeamState) -> int:
    return max(0, MAX_SUBSTITUTIONS - team.tally.substitutions)


def substitute(game: Game, order: SubOrder, referee: Referee) -> Game:
    side, leaving, entering = order
    team = game.team(side)
    referee.require_running(game)
    if leaving == entering:
        raise IllegalOrderError(Breach(Reason.NAMED_TWICE, game, side, leaving))
    if team.players[entering].status is Status.PLAYING:
        raise IllegalOrderError(Breach(Reason.ALREADY_PLAYING, game, side, entering))
    referee.require_on_pitch(game, side, leaving)
    if team.players[entering].status is not Status.BENCH:
        referee.refuse(Breach(Reason.MAY_NOT_RETURN, game, side, entering))
    if not is_open(team):
        referee.refuse(Breach(Reason.NO_SUBS_LEFT, game, side, limit=MAX_SUBSTITUTIONS))
    if game.chance and game.ball.side is side and game.shooters == (leaving,):
        referee.refuse(Breach(Reason.SHOOTER_LEAVING, game, side, leaving))
        game = game._replace(chance=game.chance._replace(shooters=(entering,)))

    if team.players[leaving].status is Status.PLAYING:
        game = game.with_player(side, leaving, status=Status.REPLACED)
    home = team.players[entering].sheet.home
    game = game.with_player(side, entering, status=Status.PLAYING, sector=home)
    return game.counting(side, "substitutions")
