"""Players and squads: line-ups, standing orders, nerves and legs."""

from collections.abc import Iterable, Iterator

from ...reading import words
from ...reading.words import label
from ...rules import emotion, fatigue, movement
from ...rules.field import Side
from ...rules.house import HouseRules
from ...rules.plan import Plan, Standing, Style, Swap
from ...rules.state import Game, Status, TeamState, take_field
from ...rules.team import HOME_SECTORS, Team, sheet_cost
from . import sums
from .frame import Document, frame


def by_side(managers: tuple[str, str]) -> Document:
    return {"home": managers[0] or None, "away": managers[1] or None}


def profile(team: TeamState, index: int) -> Document:
    player = team.players[index]
    sheet = player.sheet
    return {
        "name": sheet.name,
        "label": label(team, index),
        "number": sheet.number,
        "position": sheet.position,
        "ha": sheet.ha,
        "ce": sheet.ce,
        "pc": player.pc,
        "reserve": sheet.reserve,
        "home_sector": sheet.home,
        "own_sector": sheet.home is not HOME_SECTORS[sheet.position],
        "feminine": sheet.feminine,
    }


def roster(game: Game, side: Side) -> Document:
    team = game.team(side)
    return {
        "name": team.name,
        "ce": emotion.own_ce(game, side),
        "players": [profile(team, index) for index in range(len(team.players))],
    }


_STYLES = {Style.CAUTIOUS: "cauteloso", Style.NORMAL: "normal", Style.ALL_OUT: "ofensivo"}
_SCORES = {Standing.LOSING: "perdendo", Standing.LEVEL: "empatando", Standing.WINNING: "ganhando"}


def _swap(team: TeamState, swap: Swap) -> str:
    roles = (("sai", swap.leaving), ("entra", swap.entering))
    who = ", ".join(f"{verb} {label(team, index)}" for verb, index in roles if index is not None)
    half = f"{swap.half or 1}º tempo"
    conditions = {
        f"a partir dos {swap.minute} minutos": swap.minute is not None,
        f"na jogada {swap.play} do {half}": swap.play,
        "no intervalo" if swap.half == 2 else f"no {half}": swap.half and not swap.play,
        f"com {swap.pc} PC ou menos": swap.pc is not None,
        f"se estiver {_SCORES[swap.score or Standing.LEVEL]}": swap.score,
    }
    when = ", ".join(text for text, is_set in conditions.items() if is_set)
    return f"{who}, {when}" if who else f"substituir {when}"


def _lines(team: TeamState, plan: Plan) -> Iterator[str]:
    for title, players, link in (
        ("Chutes", plan.shooters, ", depois "),
        ("Pênaltis", plan.penalty_takers, ", depois "),
        ("Poupar", plan.spared, ", "),
    ):
        yield from [f"{title}: {link.join(_labels(team, players))}"] if players else []
    for title, style in (
        ("Estilo", plan.style),
        ("Estilo, se estiver perdendo", plan.style_losing),
        ("Estilo, se estiver ganhando", plan.style_winning),
    ):
        yield from [f"{title}: {_STYLES[style]}"] if style else []
    yield from ["Estilo: jogo aéreo"] if plan.crosses else []
    yield from (words.sentence(_swap(team, swap)) for swap in plan.swaps)
    yield from ["Não substituir"] if plan.never_substitute else []


def _labels(team: TeamState, players: Iterable[int]) -> list[str]:
    return [label(team, index) for index in players]


def standing_orders(team: TeamState) -> Document:
    plan = team.plan
    return {
        "shooters": _labels(team, plan.shooters),
        "penalty_takers": _labels(team, plan.penalty_takers),
        "style": plan.style,
        "spared": _labels(team, plan.spared),
        "lines": list(_lines(team, plan)),
    }


def budget_of(team: Team, limit: int | None) -> Document:
    cost = sheet_cost(team)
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
