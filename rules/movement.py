"""Moves players about the field and charges them for it."""

from functools import lru_cache

from . import fatigue
from .fatigue import ROAMING_PC
from .field import SIDES, Sector, Side
from .house import HouseRules
from .orders import MoveOrder
from .referee import Breach, Cause, IllegalOrderError, Reason, Referee
from .state import PLAYING, Game, PlayerState, TeamState

_REACH = Cause.REACH


def _setting_off_pc(player: PlayerState) -> int:
    return player.run_pc if player.run_sectors else player.pc


def may_cover(player: PlayerState, sectors: int) -> bool:
    if sectors == 0:
        return True
    return player.pc > 0 and fatigue.in_range(_setting_off_pc(player), player.run_sectors + sectors)


def may_reach(player: PlayerState, sector: Sector) -> bool:
    return may_cover(player, player.sector.distance(sector))


def within_reach(team: TeamState, sector: Sector) -> list[int]:
    return [
        index
        for index, player in enumerate(team.players)
        if player.status is PLAYING
        and ((player.pc >= ROAMING_PC and not player.run_sectors) or may_reach(player, sector))
    ]


def outfield_can_reach(team: TeamState, sector: Sector) -> bool:
    return any(not team.players[index].is_keeper for index in within_reach(team, sector))


def pc_after_covering(player: PlayerState, sectors: int, house: HouseRules) -> int:
    """Ruling `reach`: all his steps since the last play are priced as one move."""
    if not player.run_sectors:
        return fatigue.pay(player.pc, fatigue.price(player.pc, sectors, house))
    whole_run = fatigue.price(player.run_pc, player.run_sectors + sectors, house)
    return fatigue.pay(
        player.pc, whole_run - fatigue.price(player.run_pc, player.run_sectors, house)
    )


def cannot_move(game: Game, side: Side, index: int, sectors: int) -> Breach:
    reason = Reason.TOO_FAR if game.player(side, index).pc else Reason.EXHAUSTED
    return Breach(reason, game, side, index, found=sectors)


def check_range(game: Game, side: Side, index: int, sectors: int) -> None:
    if not may_cover(game.player(side, index), sectors):
        raise IllegalOrderError(cannot_move(game, side, index, sectors))


def change(
    game: Game,
    side: Side,
    index: int,
    cause: Cause,
    referee: Referee,
    *,
    pc: int | None = None,
    sector: Sector | None = None,
) -> Game:
    """Sets a player's PC or place, and notes why."""
    player = game.player(side, index)
    changed = player._replace(pc=player.pc if pc is None else pc, sector=sector or player.sector)
    referee.changes.append((side, index, cause, player, changed))
    return game.replacing_player(side, index, changed)


@lru_cache(maxsize=2**13)
def arrival(player: PlayerState, sector: Sector, house: HouseRules) -> tuple[PlayerState, bool]:
    """The player once he has paid his way there and stopped, and whether he may go that far."""
    pc = pc_after_covering(player, player.sector.distance(sector), house)
    return player.with_pc(pc).at_rest(sector), may_reach(player, sector)


def gather(game: Game, side: Side, named: tuple[int, ...], referee: Referee) -> TeamState:
    """Ruling `reach`: brings the participants to the ball."""
    sector, team = game.ball.seen_by(side), game.team(side)
    players, house = list(team.players), game.house
    if not game.tracked:
        for index in named:
            players[index] = players[index]._replace(sector=sector)
        return team.with_players(players)
    for index in named:
        player = players[index]
        if player.sector is sector:
            continue
        arrived, may_go = arrival(player, sector, house)
        if not may_go:
            if len(named) == 1 and not outfield_can_reach(team, sector):
                referee.changes.append((side, index, Cause.STRANDED, player, player))
                return team
            sectors = player.sector.distance(sector)
            referee.refuse(Breach(Reason.OUT_OF_REACH, game, side, index, found=sectors))
        referee.changes.append((side, index, _REACH, player, arrived))
        players[index] = arrived
    return team.with_players(players)


def follow_ball(game: Game, runners: tuple[int, ...], cause: Cause, referee: Referee) -> Game:
    """Rulings `won-play` and `steal-run`: one who may not go that far stays, and pays nothing."""
    side, sector = game.ball
    players = list(game.team(side).players)
    for index in runners:
        player = players[index]
        arrived, may_go = arrival(player, sector, game.house)
        if not may_go:
            referee.changes.append((side, index, Cause.LEFT_BEHIND, player, player))
        elif player.sector is not sector:
            referee.changes.append((side, index, cause, player, arrived))
            players[index] = arrived
    return game.with_players(side, players)


def end_runs(team: TeamState) -> TeamState:
    """A play ends the runs that `move` began."""
    for player in team.players:
        if player.run_sectors:
            return team.with_players(p.at_rest(p.sector) for p in team.players)
    return team


def _is_astray(player: PlayerState) -> bool:
    return player.status is PLAYING and player.sector is not player.sheet.home


def send_exhausted_home(game: Game, referee: Referee) -> Game:
    # It follows every order and is seldom needed, so a glance comes first.
    for player in game.home.players + game.away.players:
        if not player.pc and _is_astray(player):
            break
    else:
        return game
    for side in SIDES:
        for index, player in enumerate(game.team(side).players):
            if not player.pc and _is_astray(player):
                game = change(game, side, index, Cause.SENT_HOME, referee, sector=player.sheet.home)
    return game


def move(game: Game, order: MoveOrder, referee: Referee) -> Game:
    side, index, sector = order
    referee.require_kicked_off(game)
    referee.require_on_pitch(game, side, index)
    player = game.player(side, index)
    if player.sector is sector:
        raise IllegalOrderError(Breach(Reason.ALREADY_THERE, game, side, index))
    sectors = player.sector.distance(sector)
    arrived, may_go = arrival(player, sector, game.house)
    if not may_go:
        referee.refuse(cannot_move(game, side, index, sectors))
    running = arrived._replace(
        run_sectors=player.run_sectors + sectors, run_pc=_setting_off_pc(player)
    )
    referee.changes.append((side, index, Cause.MOVE, player, running))
    return game.replacing_player(side, index, running)
