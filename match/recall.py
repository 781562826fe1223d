"""A match's entries as the thread reader wants them."""

import json

from narrador.match import timeline
from narrador.match.journal import Journal
from narrador.reading.proposal.memory import Memory, PastEntry
from narrador.rules.field import Side


def memory(journal: Journal) -> Memory:
    entries, attack, state = [], Side.HOME, journal.state
    for row in timeline.standing(journal.history, journal.standing):
        # Two fields are not worth decoding a whole game for.
        stored = json.loads(row.stored_state)
        faces, marks = [die.face for die in row.dice], tuple(stored.get("read_marks", ()))
        entries.append(PastEntry(row.id, row.document["kind"], row.order, attack, faces, marks))
        attack = Side(stored["game"]["ball"]["side"])
    return Memory(state.game, state.managers, entries, journal.history.undone(), journal.number - 1)
