"""Each kind of order in one place: its document, its command and its proof notation."""

from collections.abc import Iterator
from typing import Any

from ...match.entries import Telling
from ...rules.orders import Order
from ...rules.state import Game
from . import duels
from .kind import Kind


def _kinds() -> Iterator[Kind[Any]]:
    """Most commands need only the first few, and do not wait for the rest to load."""
    yield from duels.KINDS
    from . import adjustment, between_plays, periods

    yield from (*between_plays.KINDS, *periods.KINDS, *adjustment.KINDS)


def kind_of(order: Order) -> Kind[Any]:
    return next(kind for kind in _kinds() if kind.order is type(order))


def command(order: Order, game: Game, telling: Telling) -> list[str]:
    return kind_of(order).command(order, game, telling)


def notation(order: Order, game: Game, telling: Telling) -> str:
    kind = kind_of(order)
    first, *others = kind.clauses(order, game, telling) or [""]
    return ", ".join([f"{kind.verb} {first}".rstrip(), *others])


def order_in(notation: str, game: Game) -> tuple[Order, Telling]:
    head, *rest = notation.split(", ")
    verb, *words = head.split()
    kind = {kind.verb: kind for kind in _kinds()}[verb]
    return kind.read(words, rest, game), Telling(as_tackle=duels.TACKLE in rest)
