"""A match's entries as the thread reader wants them."""

from narrador.match import timeline
from narrador.match.journal import Journal
from narrador.match.store.history import Row
from narrador.reading.proposal.memory import Memory, PastEntry
from narrador.rules.field import Side


def _past(row: Row, attack: Side) -> PastEntry:
    faces, marks = [die.face for die in row.dice], row.stored_state.get("read_marks", ())
    return PastEntry(row.id, row.document["kind"], row.order, attack, faces, tuple(marks))


def memory(journal: Journal) -> Memory:
    entries, attack, state = [], Side.HOME, journal.state
    for row in timeline.standing(journal.history, journal.standing):
        entries.append(_past(row, attack))
        attack = Side(row.stored_state["game"]["ball"]["side"])
    return Memory(state.game, state.managers, entries, journal.history.undone(), journal.number - 1)
