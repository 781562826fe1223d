"""Annuls entries. The history keeps them."""

from narrador.match import sealing
from narrador.match.errors import Refusal, RefusedError
from narrador.match.journal import Entry, Journal
from narrador.match.resolving import Resolved
from narrador.match.store.history import Row
from narrador.templates.documents import records
from narrador.templates.documents.telling import PLAINLY, Telling


def annul(journal: Journal, target: Row, telling: Telling) -> Entry:
    if target.parent is None:
        raise RefusedError(Refusal.NOTHING_TO_UNDO)
    claim = sealing.annulment(journal, target)
    state = journal.history.get(target.parent).state
    resolved = Resolved(records.undo(state.game, target.document), [])
    return journal.write(resolved, state, telling, claim=claim, annuls=target)


def undo(journal: Journal, telling: Telling, back_to: int | None) -> list[Entry]:
    targets = [journal.history.get(journal.standing)]
    first = back_to or targets[0].document.get("batch") or journal.standing
    while (parent := targets[-1].parent) is not None and parent >= first:
        targets.append(journal.history.get(parent))
    if targets[-1].id != first:
        raise RefusedError(Refusal.NOT_STANDING)
    with journal.together(len(targets)):
        return [
            annul(journal, row, PLAINLY if place else telling) for place, row in enumerate(targets)
        ]
