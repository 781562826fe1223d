"""An order that was played."""

from typing import NamedTuple

from narrador.rules.orders import Order
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document


class Past(NamedTuple):
    before: Game
    order: Order
    document: Document
