"""Look-ups on a squad: its line-up, its nerves and its legs."""

from collections.abc import Iterable

from narrador.rules import budget, emotion, fatigue, movement
from narrador.rules.field import Side
from narrador.rules.house import HouseRules
from narrador.rules.state import Game, Status, TeamState, take_field
from narrador.rules.team import Team
from narrador.templates.documents import sums
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.players import profile, roster, standing_orders


def budget_of(team: Team, limit: int | None) -> Document:
    cost = budget.cost(team)
    return {"cost": cost, "limit": limit, "fits": limit is None or cost <= limit}


def line_up(game: Game, unread: Iterable[tuple[str, str]], spent: Document) -> Document:
    return {
        **frame("team", f"escalação de {game.home.name}", game),
        **roster(game, Side.HOME),
        "budget": spent,
        "standing_orders": standing_orders(game.home),
        "unread_orders": [{"text": text, "cause": cause} for text, cause in unread],
    }


def _nerves(game: Game, side: Side) -> Document:
    team = game.team(side)
    players = (profile(team, index) for index in team.on_pitch)
    return {
        "team": team.name,
        "ce": emotion.team_ce(game, side),
        "roll_modifier": emotion.on_roll(game, side).value,
        "force_modifier": emotion.on_force(game, side).value,
        "players_ce": emotion.own_ce(game, side),
        "pressure": -game.team(side.other).pressure,
        "players": [{**player, "modifier": emotion.MODIFIER[player["ce"]]} for player in players],
    }


def nerves(game: Game, sides: Iterable[Side]) -> Document:
    return {**frame("ce", "controle emocional", game), "teams": [_nerves(game, s) for s in sides]}


def _legs(game: Game, side: Side, index: int, sectors: int, rest: int) -> Document:
    player = game.player(side, index)
    allowed = movement.may_cover(player, sectors)
    pc = movement.pc_after_covering(player, sectors, game.house) if allowed else player.pc
    pc = fatigue.rested(pc, player.sheet.pc, game.house) if rest else pc
    return {
        **sums.pc_row(game, side, index, player.pc, pc),
        "reserve": player.status is Status.BENCH,
        "allowed": allowed,
        "mobility": sums.mobility(pc) if allowed else f"NÃO PODE: {sums.mobility(player.pc)}",
    }


def legs(
    game: Game, players: Iterable[tuple[Side, int]], sectors: int | None, *, rest: bool
) -> Document:
    recovery = fatigue.HALFTIME_RECOVERY if rest else 0
    return {
        **frame("fatigue", "cansaço", game),
        "fatigue": [_legs(game, side, index, sectors or 0, recovery) for side, index in players],
        "sectors": sectors,
        "rest": recovery,
    }


def invented(team: Team, sheet: str, limit: int, seed: int) -> Document:
    game = Game(take_field(team), TeamState("", ()), HouseRules(), tracked=False)
    return {
        **frame("generate", f"time inventado: {team.name}"),
        **roster(game, Side.HOME),
        "sheet": sheet,
        "budget": budget_of(team, limit),
        "seed": seed,
    }
