"""What every document carries, and the part that tells where the game stands."""

from itertools import groupby

from narrador.rules import special
from narrador.rules.field import SECTORS, Side
from narrador.rules.house import HouseRules
from narrador.rules.state import Action, Game, TeamState
from narrador.templates import words
from narrador.templates.documents.players import Document, label


def document(kind: str, summary: str, game: Game | None = None, /, **content: object) -> Document:
    """`kind` names the template. `summary` is the line that the log and `undo` show."""
    frame: Document = {
        "kind": kind,
        "summary": summary,
        "match": match_heading(game) if game and game.tracked else None,
        "house_rules": house_rules(game.house) if game else [],
        "turn": None,
        "overridden": [],
        "dry_run": False,
        "say": "",
        "say_bbcode": False,
        "variant": 0,
        "proof": [],
    }
    return frame | content


def house_rules(house: HouseRules) -> list[Document]:
    return [
        {"key": key, "value": value, "text": words.HOUSE_RULES[key].format(value=value)}
        for key, value in house.changed().items()
    ]


def clock(game: Game) -> str:
    if game.finished:
        return "Partida encerrada"
    if game.owed is Action.TOSS:
        return ""
    half = f"{game.half}º tempo"
    return f"{half}, jogada {game.play} de {game.house.plays_per_half}" if game.play else half


def match_heading(game: Game) -> Document:
    return {
        "home": game.home.name,
        "away": game.away.name,
        "score": {"home": game.home.score, "away": game.away.score},
        "half": game.half,
        "play": game.play,
        "plays_per_half": game.house.plays_per_half,
        "time_up": game.time_up,
        "clock": clock(game),
    }


def _field(game: Game) -> Document:
    place = game.ball.seen_by(Side.HOME)
    return {
        "left": game.home.name,
        "right": game.away.name,
        "rightwards": game.ball.side is Side.HOME,
        "sectors": [
            {"name": sector.removesuffix("-adv").upper(), "ball": sector is place}
            for sector in SECTORS
        ],
    }


def _turn(game: Game) -> Document:
    attack = game.team(game.ball.side)
    return {
        "attack": attack.name,
        "defense": game.team(game.ball.side.other).name,
        "shot": game.chance.kind if game.chance else None,
        "shooters": [label(attack, index) for index in game.shooters],
    }


def offers(points: int) -> list[Document]:
    return [
        {"cost": cost, "moves": [words.SPECIAL_MOVES[move] for move in moves]}
        for cost, moves in groupby(special.affordable(points), key=special.COST.__getitem__)
    ]


def _effects(team: TeamState) -> list[str]:
    pending = (
        (team.defense_penalty, "na próxima defesa"),
        (team.bonus, "na próxima jogada"),
        (team.shot_force, "na força do próximo chute, a favor ou contra"),
        (team.play_force, "na força da próxima jogada"),
        (-team.pressure, "no CE do adversário, pela pressão"),
    )
    return [f"{words.signed(value)} {text}" for value, text in pending if value]


def situation(game: Game, lost_points: dict[Side, int] | None = None) -> Document:
    teams = (game.home, game.away)
    ball = {"team": game.team(game.ball.side).name, "sector": game.ball.sector}
    return {
        "ball": None if game.owed is Action.TOSS else ball,
        "next": None if game.finished else game.owed,
        "turn": None if game.finished else _turn(game),
        "field": _field(game),
        "special_offers": [
            {"team": team.name, "points": team.special_points, "offers": affordable}
            for team in teams
            if (affordable := offers(team.special_points))
        ],
        "lost_special_points": [
            {"team": game.team(side).name, "points": points}
            for side, points in (lost_points or {}).items()
        ],
        "pending": [
            {"team": team.name, "effects": effects} for team in teams if (effects := _effects(team))
        ],
    }
