"""Each kind of order in one place: its document, its command and its proof notation."""

from typing import Any

from narrador.match.entries import Telling
from narrador.rules.orders import Order
from narrador.rules.state import Game
from narrador.templates.actions import adjustment, between_plays, duels, periods
from narrador.templates.actions.kind import Kind

_KINDS: list[Kind[Any]] = [*duels.KINDS, *between_plays.KINDS, *periods.KINDS, *adjustment.KINDS]
_BY_ORDER = {kind.order: kind for kind in _KINDS}
_BY_VERB = {kind.verb: kind for kind in _KINDS}


def kind_of(order: Order) -> Kind[Any]:
    return _BY_ORDER[type(order)]


def command(order: Order, game: Game, telling: Telling) -> list[str]:
    return kind_of(order).command(order, game, telling)


def notation(order: Order, game: Game, telling: Telling) -> str:
    kind = kind_of(order)
    first, *others = kind.clauses(order, game, telling) or [""]
    return ", ".join([f"{kind.verb} {first}".rstrip(), *others])


def order_in(notation: str, game: Game) -> tuple[Order, Telling]:
    head, *rest = notation.split(", ")
    verb, *words = head.split()
    return _BY_VERB[verb].read(words, rest, game), Telling(as_tackle=duels.TACKLE in rest)
