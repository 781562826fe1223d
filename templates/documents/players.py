"""Players, line-ups and their standing orders."""

from collections.abc import Iterable, Iterator

from narrador.reading import words
from narrador.reading.words import label
from narrador.rules import emotion
from narrador.rules.field import Side
from narrador.rules.plan import Plan, Standing, Style, Swap
from narrador.rules.state import Game, TeamState
from narrador.rules.team import HOME_SECTORS
from narrador.templates.documents.frame import Document


def by_side(managers: tuple[str, str]) -> Document:
    return {"home": managers[0] or None, "away": managers[1] or None}


def mention(game: Game, side: Side, index: int) -> Document:
    team = game.team(side)
    return {
        "team": team.name,
        "player": team.players[index].sheet.name,
        "label": label(team, index),
        "feminine": team.players[index].sheet.feminine,
    }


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
