"""A match's entries as the thread reader wants them."""

from narrador.match.store.history import History, Row, State
from narrador.reading.proposal.memory import Memory, PastEntry
from narrador.rules.field import Side


def _past(row: Row, attack: Side) -> PastEntry:
    faces, marks = [die.face for die in row.dice], row.stored_state.get("read_marks", ())
    return PastEntry(row.id, row.document["kind"], row.order, attack, faces, tuple(marks))


def memory(history: History, state: State) -> Memory:
    entries: dict[int, PastEntry] = {}
    undone, attack, last = set(), Side.HOME, 0
    for row in history.everything():
        if row.annuls:
            undone.add(row.annuls)
            del entries[row.annuls]
        else:
            entries[row.id] = _past(row, attack)
        attack, last = Side(row.stored_state["game"]["ball"]["side"]), row.id
    return Memory(state.game, state.managers, list(entries.values()), frozenset(undone), last)
