"""Resolves a match file's orders again under today's rules. For information only."""

from collections.abc import Iterable

from narrador.match.sources import Given
from narrador.match.store.history import Entry
from narrador.reading.errors import InputError
from narrador.rules import engine
from narrador.rules.referee import IllegalOrderError
from narrador.rules.state import Game


def _difference(before: Game, entry: Entry) -> str | None:
    order = entry.order
    if order is None:
        return None
    dice = Given("typed", [die.face for die in entry.dice])
    try:
        step = engine.apply(before, order, dice, override=bool(entry.result["overridden"]))
    except IllegalOrderError:
        return "hoje seria recusado"
    except InputError:
        return "hoje pediria mais dados"
    return None if step.after == entry.state.game else "hoje daria outro resultado"


def differences(entries: Iterable[Entry]) -> list[str]:
    found = []
    before = None
    for entry in entries:
        if before and (difference := _difference(before, entry)):
            found.append(f"o registro {entry.id} ({entry.result['summary']}) {difference}.")
        before = entry.state.game
    return found
