"""One transaction's pen: where the match stands, and how the next entry is written."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from . import bodies
from .entries import Deed, Entry, Event, Facts, State, Teller, Telling, Undo
from .history import History
from .proof import lines

# From the match's name, an entry's number, its body and the line before, to its proof line.
Signer = Callable[[str, int, str, str], str]


class Journal:
    """A rehearsal goes from state to state like any transaction, and writes nothing."""

    def __init__(
        self, history: History, last: Entry, teller: Teller, sign: Signer, *, rehearsal: bool
    ) -> None:
        self.history, self.teller, self._sign, self.rehearsal = history, teller, sign, rehearsal
        self.number, self._last_line = last.number + 1, last.facts.proof
        # The latest entry that is neither undone nor itself an undo.
        self.standing = last.parent if isinstance(last.deed, Undo) and last.parent else last.number
        self.state = last.state._replace(read_marks=())
        self._batch: int | None = None
        self._run: int | None = None

    def entries(self) -> list[Entry]:
        return self.history.standing(self.standing)

    @contextmanager
    def together(self, count: int) -> Iterator[None]:
        """Marks the next entries as one batch."""
        self._batch = self.number if count > 1 else None
        try:
            yield
        finally:
            self._batch = None

    @contextmanager
    def running(self, *, when: bool = True) -> Iterator[None]:
        """Marks the next entries as one run: posted together, and undone one by one."""
        self._run = self.number if when else None
        try:
            yield
        finally:
            self._run = None

    def event(self, deed: Deed, telling: Telling, after: State | None = None) -> Event:
        """For a deed that the rules have no part in."""
        return Event(Entry(deed, after or self.state, Facts(telling)), self.state)

    def _proof(self, event: Event, claim: lines.Claim | None) -> str:
        state = event.entry.state
        if state.proof_id:
            body = bodies.write(event, self.teller)
            return self._sign(state.proof_id, self.number, body, self._last_line)
        return lines.write(state.seal.seal, self.number, claim) if claim and state.seal else ""

    def write(self, event: Event, claim: lines.Claim | None = None) -> Entry:
        """`claim` is for a `narrador/1` line."""
        entry = event.entry.with_facts(batch=self._batch, run=self._run)
        if not self.rehearsal:
            is_an_undo = isinstance(entry.deed, Undo)
            parent = event.earlier[0].parent if is_an_undo else self.standing or None
            entry = entry._replace(number=self.number, parent=parent)
            entry = entry.with_facts(proof=self._proof(event, claim))
        entry = self.teller.tell(event._replace(entry=entry))
        self.state = entry.state._replace(read_marks=())
        if not self.rehearsal:
            self.history.append(entry)
            self.standing = entry.parent if is_an_undo and entry.parent else self.number
            self.number, self._last_line = self.number + 1, entry.facts.proof
        return entry
