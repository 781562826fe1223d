"""Emotional control (CE), pressure, and what nerves do to dice."""

from narrador.rules.dice import Dice, Need, RollOff, roll_off
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.rules.terms import Term, TermKind

MODIFIER = {1: -2, 2: -1, 3: 0, 4: 1, 5: 2}


def own_ce(game: Game, side: Side) -> int:
    team = game.team(side)
    return sum(MODIFIER[team.players[index].sheet.ce] for index in team.on_pitch)


def team_ce(game: Game, side: Side) -> int:
    return own_ce(game, side) - game.team(side.other).pressure


def on_roll(game: Game, side: Side) -> Term:
    ce = team_ce(game, side)
    return Term(TermKind.NERVES, min(0, ce), stat=ce)


def on_force(game: Game, side: Side) -> Term:
    nerves = on_roll(game, side)
    return nerves._replace(value=-nerves.value)


def loose_ball(game: Game, attack: Side, dice: Dice) -> RollOff:
    """Ruling `nerves`: they count on a loose-ball die."""
    modifiers = on_roll(game, attack).value, on_roll(game, attack.other).value
    return roll_off(dice, (Need.LOOSE_ATTACK, Need.LOOSE_DEFENSE), modifiers)
