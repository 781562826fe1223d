"""Players and line-ups."""

from typing import Any

from narrador.rules import emotion
from narrador.rules.field import Side
from narrador.rules.state import Game, TeamState
from narrador.rules.team import HOME_SECTORS

Document = dict[str, Any]


def label(team: TeamState, index: int) -> str:
    """The sheet's name, with the shirt number if a team-mate has the same."""
    sheet = team.players[index].sheet
    name = sheet.name.casefold()
    namesakes = sum(player.sheet.name.casefold() == name for player in team.players)
    return f"{sheet.name} nº {sheet.number}" if namesakes > 1 else sheet.name


def mention(game: Game, side: Side, index: int) -> Document:
    team = game.team(side)
    return {
        "team": team.name,
        "player": team.players[index].sheet.name,
        "label": label(team, index),
    }


def card(team: TeamState, index: int) -> Document:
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
    }


def lineup(game: Game, side: Side) -> Document:
    team = game.team(side)
    return {
        "name": team.name,
        "ce": emotion.own_ce(game, side),
        "players": [card(team, index) for index in range(len(team.players))],
    }
