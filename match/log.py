"""Every entry of a match, with the command that gave it."""

from collections.abc import Callable

from narrador.match import timeline
from narrador.match.store.history import History
from narrador.rules.orders import Order
from narrador.rules.state import Game
from narrador.templates.documents import records
from narrador.templates.documents.frame import Document

# From the game before an entry, its order if it has one, and its document.
Describe = Callable[[Game, Order | None, Document], str]


def document(history: History, standing: int, describe: Describe) -> Document:
    latest = {row.id: row.document for row in timeline.standing(history, standing)}
    logged, game = [], history.get(1).state.game
    for row in history.everything():
        before, order = game, row.order
        if revisions := row.revisions:
            earlier = (r for r in timeline.standing(history, row.id) if r.id < revisions[0].id)
            before, order = list(earlier)[-1].state.game, revisions[0].order
        command = describe(before, order, row.document)
        logged.append(records.Logged(row.document, row.annuls, command, latest.get(row.id)))
        game = row.state.game
    return records.log(game, logged)
