"""Completes an action for the sides whose managers are away."""

from collections.abc import Collection

from narrador.rules.choices import choices
from narrador.rules.coach.stand_in import STAND_IN
from narrador.rules.field import Side
from narrador.rules.orders import ActionOrder, PlayOrder, ShotOrder
from narrador.rules.state import Action, Game, ShotKind


def filled(
    game: Game, order: ActionOrder, absent: Collection[Side], *, keeps_intent: bool = False
) -> ActionOrder:
    """Whoever `order` names for an absent side is a placeholder. Its bonuses stay."""
    if isinstance(order, ShotOrder) and order.kind is ShotKind.PENALTY:
        game = game._replace(owed=Action.PENALTY)
    legal, side = choices(game), game.ball.side
    if side in absent:
        party, intent = STAND_IN.attack(game, legal)
        if isinstance(order, ShotOrder):
            order = order._replace(shooter=party.players[0])
        else:
            order = order._replace(attack=order.attack._replace(players=party.players))
        if isinstance(order, PlayOrder) and not keeps_intent:
            order = order._replace(intent=intent)
    if side.other not in absent:
        return order
    players = STAND_IN.defense(game, legal).players
    if isinstance(order, ShotOrder):
        return (
            order if order.keeper is not None else order._replace(keeper=next(iter(players), None))
        )
    return order._replace(defense=order.defense._replace(players=players))
