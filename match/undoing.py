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


def last_command(journal: Journal, telling: Telling) -> list[Entry]:
    last = journal.history.get(journal.standing)
    earlier = range(last.id - 1, (last.document.get("batch") or last.id) - 1, -1)
    with journal.together(1 + len(earlier)):
        entries = [annul(journal, last, telling)]
        return entries + [annul(journal, journal.history.get(n), PLAINLY) for n in earlier]
