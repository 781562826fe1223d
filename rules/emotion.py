"""Emotional control (CE), pressure, and what nerves do to dice."""

from functools import lru_cache

from .dice import Dice, Need, RollOff, roll_off
from .field import Side
from .state import PLAYING, Game
from .terms import Term, TermKind

MODIFIER = {1: -2, 2: -1, 3: 0, 4: 1, 5: 2}


def own_ce(game: Game, side: Side) -> int:
    ce = 0
    for player in game.team(side).players:
        if player.status is PLAYING:
            ce += MODIFIER[player.sheet.ce]
    return ce


def team_ce(game: Game, side: Side) -> int:
    return own_ce(game, side) - game.team(side.other).pressure


@lru_cache
def nerves(ce: int) -> Term:
    """Only a team CE below zero counts."""
    return Term(TermKind.NERVES, min(0, ce), stat=ce)


def on_roll(game: Game, side: Side) -> Term:
    return nerves(team_ce(game, side))


@lru_cache
def as_force(nerves: Term) -> Term:
    """What they take off a roll, they add to a force."""
    return Term(nerves.kind, -nerves.value, stat=nerves.stat)


def on_force(game: Game, side: Side) -> Term:
    return as_force(on_roll(game, side))


def loose_ball(game: Game, attack: Side, dice: Dice) -> RollOff:
    """Ruling `nerves`: they count on a loose-ball die."""
    modifiers = on_roll(game, attack).value, on_roll(game, attack.other).value
    return roll_off(dice, (Need.LOOSE_ATTACK, Need.LOOSE_DEFENSE), modifiers)
