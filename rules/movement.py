"""Moves players about the field and charges them for it."""

from narrador.rules import fatigue
from narrador.rules.field import SIDES, Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.orders import MoveOrder
from narrador.rules.referee import Breach, Cause, Effort, IllegalOrderError, Reason, Referee
from narrador.rules.state import PLAYING, Game, PlayerState, TeamState


def _setting_off_pc(player: PlayerState) -> int:
    return player.run_pc if player.run_sectors else player.pc


def may_cover(player: PlayerState, sectors: int) -> bool:
    if sectors == 0:
        return True
    return player.pc > 0 and fatigue.in_range(_setting_off_pc(player), player.run_sectors + sectors)


def may_reach(player: PlayerState, sector: Sector) -> bool:
    is_free_to_roam = not player.run_sectors and fatigue.RANGE[player.pc] is None
    return is_free_to_roam or may_cover(player, player.sector.distance(sector))


def within_reach(team: TeamState, sector: Sector) -> list[int]:
    return [
        index
        for index, player in enumerate(team.players)
        if player.status is PLAYING and may_reach(player, sector)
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
    pc = player.pc if pc is None else pc
    sector = sector or player.sector
    referee.efforts.append(Effort(side, index, cause, player.pc, pc, player.sector, sector))
    players = list(game.team(side).players)
    players[index] = PlayerState(player.sheet, pc, sector, *player[3:])
    return game.with_players(side, players)


def _walked(
    game: Game, side: Side, index: int, to: Sector, cause: Cause, referee: Referee
) -> PlayerState:
    player = game.player(side, index)
    sectors, earlier = player.sector.distance(to), player.run_sectors
    if sectors == 0:
        return player
    pc = pc_after_covering(player, sectors, game.house)
    referee.efforts.append(Effort(side, index, cause, player.pc, pc, player.sector, to, earlier))
    run = earlier + sectors, _setting_off_pc(player)
    return PlayerState(player.sheet, pc, to, player.status, player.yellow_cards, *run)


def walk(game: Game, side: Side, index: int, to: Sector, cause: Cause, referee: Referee) -> Game:
    players = list(game.team(side).players)
    players[index] = _walked(game, side, index, to, cause, referee)
    return game.with_players(side, players)


def gather(game: Game, side: Side, named: tuple[int, ...], referee: Referee) -> Game:
    """Ruling `reach`: brings the participants to the ball."""
    sector = game.ball.seen_by(side)
    team = game.team(side)
    players = list(team.players)
    for index in named:
        player = players[index]
        if not game.tracked:
            players[index] = player._replace(sector=sector)
        elif may_reach(player, sector):
            players[index] = _walked(game, side, index, sector, Cause.REACH, referee)
        elif len(named) == 1 and not outfield_can_reach(team, sector):
            change(game, side, index, Cause.STRANDED, referee)
        else:
            sectors = player.sector.distance(sector)
            referee.refuse(Breach(Reason.OUT_OF_REACH, game, side, index, found=sectors))
            players[index] = _walked(game, side, index, sector, Cause.REACH, referee)
    return game.with_players(side, players)


def follow_ball(game: Game, runners: tuple[int, ...], cause: Cause, referee: Referee) -> Game:
    """Rulings `won-play` and `steal-run`: one who may not go that far stays, and pays nothing."""
    side, sector = game.ball
    for index in runners:
        if may_reach(game.player(side, index), sector):
            game = walk(game, side, index, sector, cause, referee)
        else:
            game = change(game, side, index, Cause.LEFT_BEHIND, referee)
    return end_runs(game)


def end_runs(game: Game) -> Game:
    for side in SIDES:
        players = game.team(side).players
        game = game.with_players(
            side, [p.at_rest(p.sector) if p.run_sectors else p for p in players]
        )
    return game


def send_exhausted_home(game: Game, referee: Referee) -> Game:
    for side in SIDES:
        for index, player in enumerate(game.team(side).players):
            if (
                not player.pc
                and player.sector is not player.sheet.home
                and player.status is PLAYING
            ):
                game = change(game, side, index, Cause.SENT_HOME, referee, sector=player.sheet.home)
    return game


def move(game: Game, order: MoveOrder, referee: Referee) -> Game:
    side, index, sector = order
    referee.require_kicked_off(game)
    referee.require_on_pitch(game, side, index)
    player = game.player(side, index)
    if player.sector is sector:
        raise IllegalOrderError(Breach(Reason.ALREADY_THERE, game, side, index))
    if not may_reach(player, sector):
        referee.refuse(cannot_move(game, side, index, player.sector.distance(sector)))
    return walk(game, side, index, sector, Cause.MOVE, referee)
