"""Small games for testing the rules."""

from narrador.rules import engine
from narrador.rules.field import Ball, Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.orders import CrossOrder, Intent, Named, PlayOrder, ShotOrder
from narrador.rules.periods import new_game
from narrador.rules.referee import IllegalOrderError
from narrador.rules.state import Action
from narrador.rules.team import HOME_SECTORS, Player, Position, Team

HOME, AWAY = Side.HOME, Side.AWAY
# Both teams are alike: the book's three players, and the others with HA 4.
PAULO, JORGE, MATEUS, KEEPER, BACK, STOPPER, WING, HOLDER, RESERVE = range(9)
_SQUAD = [("ME", 4), ("ME", 3), ("AT", 6), ("GO", 4), ("ZG", 4), ("ZG", 4), ("LT", 4), ("VO", 4)]


class Faces:
    def __init__(self, *faces):
        self.left = list(faces)

    def roll(self, need, sides=8):
        return self.left.pop(0)


def team(name, ces=()):
    players = []
    for index, (code, ha) in enumerate([*_SQUAD, *[("AT", 4)] * 7]):
        position = Position(code)
        ce = ces[index] if index < len(ces) else 3
        home = HOME_SECTORS[position]
        players.append(
            Player(f"{name}{index}", index, position, ha, ce, 10, home, index >= RESERVE)
        )
    return Team(name, tuple(players))


def match(sector="mc", owed="play", home_ces=(), away_ces=(), **house):
    """The home side has the ball."""
    game = new_game(team("H", home_ces), team("A", away_ces), HouseRules(**house))
    return game.owing(Action(owed), Ball(HOME, Sector(sector)))


def single(*arguments, **options):
    return match(*arguments, **options)._replace(tracked=False)


def apply(game, order, *faces, override=False):
    """Fails unless the order takes exactly these dice."""
    dice = Faces(*faces)
    step = engine.apply(game, order, dice, override=override)
    assert dice.left == []
    return step


def play(game, faces, attack=(PAULO,), defense=(PAULO,), intent="advance", **options):
    order = PlayOrder(Named(tuple(attack)), Named(tuple(defense)), Intent(intent))
    return apply(game, order, *faces, **options)


def cross(game, faces, attack=(PAULO,), defense=(BACK,)):
    return apply(game, CrossOrder(Named(tuple(attack)), Named(tuple(defense))), *faces)


def shoot(game, *faces, shooter=PAULO, **fields):
    return apply(game, ShotOrder(shooter, **fields), *faces)


def refusal(game, order):
    """The reason, which must come before any die is asked for."""
    try:
        engine.apply(game, order, Faces())
    except IllegalOrderError as error:
        return error.breach.reason
    raise AssertionError("the order was accepted")


def place(game, side, index):
    player = game.player(side, index)
    return player.pc, player.sector


# Dice for equal bases: the attack wins by 6, or loses by 0, 1, 4 or 5.
WIN = (6, 5, 1, 2, 3, 1)
TIE = (2, 3, 1, 4, 1, 1)
LOSE_BY = {0: TIE, 1: (2, 3, 1, 4, 2, 1), 4: (2, 3, 1, 4, 5, 1), 5: (2, 3, 1, 4, 6, 1)}
