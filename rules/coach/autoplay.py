"""A match with no managers and no narrator: which order comes next."""

from collections.abc import Iterable, Iterator, Mapping

from .. import engine
from .. import orders as o
from ..choices import SHOTS, Choices, choices
from ..dice import Dice
from ..field import Side
from ..state import CROSS, PLAY, TOSS, Action, Game
from .stand_in import FOR_A_WHILE, STAND_IN, Coach

Coaches = Mapping[Side, Coach]
BOTH: Coaches = dict.fromkeys(Side, STAND_IN)
COVERING: Coaches = dict.fromkeys(Side, FOR_A_WHILE)


def whistle(game: Game) -> o.Order | None:
    """The narrator's own part: the toss and, with no stoppage time, each half's end."""
    if game.owed is PLAY:
        if not game.time_up:
            return None
        return o.EndOrder() if game.is_last_half else o.HalftimeOrder()
    if game.owed is TOSS:
        return o.TossOrder()
    return o.EndOrder() if game.owed is Action.END else None


def tie_breaker(game: Game) -> o.Order:
    """In place of the final whistle, where a winner is needed."""
    return o.ShootoutOrder() if game.extra_time_from else o.ExtraTimeOrder()


def preliminary(
    game: Game, legal: Choices, sides: Iterable[Side], coaches: Coaches = COVERING
) -> o.SubOrder | o.SpendOrder | None:
    for side in sides:
        if order := coaches[side].before_the_action(game, legal.of(side)):
            return order
    return None


def action(game: Game, legal: Choices, coaches: Coaches = BOTH) -> o.ActionOrder:
    attack, intent = coaches[legal.attack.side].attack(game, legal)
    defense = coaches[legal.defense.side].defense(game, legal)
    if game.owed in SHOTS:
        return o.ShotOrder(attack.players[0], next(iter(defense.players), None))
    if game.owed is CROSS:
        return o.CrossOrder(attack, defense)
    return o.PlayOrder(attack, defense, intent)


def next_order(game: Game, coaches: Coaches = BOTH) -> o.Order:
    if order := whistle(game):
        return order
    legal, side = choices(game), game.ball.side
    return preliminary(game, legal, (side, side.other), coaches) or action(game, legal, coaches)


def steps(game: Game, dice: Dice, coaches: Coaches = BOTH) -> Iterator[engine.Step]:
    """To the final whistle."""
    while not game.finished:
        step = engine.apply(game, next_order(game, coaches), dice)
        yield step
        game = step.after
