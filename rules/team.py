"""A team as its sheet describes it."""

from enum import StrEnum
from typing import NamedTuple

from .field import Sector
from .plan import Plan

MAX_STARTERS = 11
DEFAULT_CE = 3


class Position(StrEnum):
    KEEPER = "GO"
    CENTRE_BACK = "ZG"
    FULL_BACK = "LT"
    HOLDING = "VO"
    MIDFIELDER = "ME"
    FORWARD = "AT"


# Ruling `home-sectors`.
HOME_SECTORS: dict[Position | None, Sector] = {
    Position.KEEPER: Sector.GA,
    Position.CENTRE_BACK: Sector.GA,
    Position.FULL_BACK: Sector.INT,
    Position.HOLDING: Sector.INT,
    Position.MIDFIELDER: Sector.MC,
    Position.FORWARD: Sector.MC_ADV,
    None: Sector.MC,
}


class Player(NamedTuple):
    name: str
    number: int | None
    position: Position | None
    ha: int
    ce: int
    pc: int
    home: Sector
    reserve: bool
    # Only chooses the words that speak of her.
    feminine: bool = False


class Team(NamedTuple):
    name: str
    players: tuple[Player, ...]
    plan: Plan = Plan()


def sheet_cost(team: Team) -> int:
    return sum(player.ha + player.ce + player.pc for player in team.players)
