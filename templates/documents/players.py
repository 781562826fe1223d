"""Players and line-ups."""

from typing import TypedDict

from narrador.reading.words import label
from narrador.rules import emotion
from narrador.rules.field import Sector, Side
from narrador.rules.state import Game, TeamState
from narrador.rules.team import HOME_SECTORS, Position


class Mention(TypedDict):
    team: str
    player: str
    label: str
    feminine: bool


class Profile(TypedDict):
    name: str
    label: str
    number: int | None
    position: Position | None
    ha: int
    ce: int
    pc: int
    reserve: bool
    home_sector: Sector
    own_sector: bool
    feminine: bool


class Roster(TypedDict):
    name: str
    ce: int
    players: list[Profile]


class Managers(TypedDict):
    home: str | None
    away: str | None


def by_side(managers: tuple[str, str]) -> Managers:
    return {"home": managers[0] or None, "away": managers[1] or None}


def mention(game: Game, side: Side, index: int) -> Mention:
    team = game.team(side)
    return {
        "team": team.name,
        "player": team.players[index].sheet.name,
        "label": label(team, index),
        "feminine": team.players[index].sheet.feminine,
    }


def profile(team: TeamState, index: int) -> Profile:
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


def roster(game: Game, side: Side) -> Roster:
    team = game.team(side)
    return {
        "name": team.name,
        "ce": emotion.own_ce(game, side),
        "players": [profile(team, index) for index in range(len(team.players))],
    }
