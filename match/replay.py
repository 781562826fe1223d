"""Resolves a match file's orders again under today's rules. For information only."""

from collections.abc import Iterable

from narrador.match.sources import Given, MissingDieError
from narrador.match.store.history import Row
from narrador.rules import engine
from narrador.rules.referee import IllegalOrderError
from narrador.rules.state import Game


def _difference(before: Game, entry: Row) -> str | None:
    order = entry.order
    if order is None:
        return None
    dice = Given([die.face for die in entry.dice])
    try:
        step = engine.apply(before, order, dice, override=bool(entry.document["overridden"]))
    except IllegalOrderError:
        return "hoje seria recusado"
    except MissingDieError:
        return "hoje pediria mais dados"
    return None if step.after == entry.state.game else "hoje daria outro resultado"


def differences(entries: Iterable[Row]) -> list[str]:
    found = []
    before = None
    for entry in entries:
        if before and (difference := _difference(before, entry)):
            found.append(f"o registro {entry.id} ({entry.document['summary']}) {difference}.")
        before = entry.state.game
    return found
