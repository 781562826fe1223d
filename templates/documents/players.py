"""Players and line-ups."""

from narrador.reading.words import label
from narrador.rules import emotion
from narrador.rules.field import Side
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
