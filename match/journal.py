"""One transaction's pen: where the match stands, and how the next entry is written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from narrador.match.resolving import Resolved
from narrador.match.sources import Source
from narrador.match.store.history import History, Row, State
from narrador.rules.engine import Step
from narrador.rules.orders import Order
from narrador.templates.documents.frame import Document
from narrador.templates.documents.telling import Telling

if TYPE_CHECKING:
    from narrador.match.proof.lines import Claim


class Entry(NamedTuple):
    """What a call on a match gave, and the state that it left."""

    document: Document
    notices: list[str]
    state: State
    order: Order | None = None


class Journal:
    """A rehearsal goes from state to state like any transaction, and writes nothing."""

    def __init__(self, history: History, *, rehearsal: bool) -> None:
        self.history = history
        self.rehearsal = rehearsal
        last = history.last()
        self.number = last.id + 1
        # The latest entry that is neither undone nor itself an undo.
        self.standing = last.parent if last.annuls and last.parent else last.id
        self.state = last.state._replace(read_marks=())
        # For the next entry only.
        self.read_marks: tuple[str, ...] = ()
        # While one command gives several entries, the number of the first.
        self.batch: int | None = None
        self.run: int | None = None
        self.proof = last.document["proof"]
        # When a thread is played again: the line to store, and what our own would have said.
        self.posted_line = self.body = ""

    @contextmanager
    def together(self, count: int) -> Iterator[None]:
        """Marks the next entries as one command's."""
        self.batch = self.number if count > 1 else None
        try:
            yield
        finally:
            self.batch = None

    @contextmanager
    def running(self, *, when: bool = True) -> Iterator[None]:
        """Marks the next entries as one run: posted together, and undone one by one."""
        self.run = self.number if when else None
        try:
            yield
        finally:
            self.run = None

    def show(self, document: Document, telling: Telling) -> Entry:
        """For what is told and changes nothing."""
        return Entry(telling.narrate({**document, "dry_run": self.rehearsal}), [], self.state)

    def write(
        self,
        resolved: Resolved,
        state: State,
        telling: Telling,
        *,
        claim: "Claim | None" = None,
        dice: Source | None = None,
        annuls: Row | None = None,
        revisions: Sequence[Row] = (),
        revised: Step | None = None,
    ) -> Entry:
        """`claim` is for a `narrador/1` line. `revised` is the step that an amendment puts in."""
        before = self.state
        document = self.show(resolved.document, telling).document
        document["batch"], document["run"] = self.batch, self.run
        order = resolved.step.order if resolved.step else None
        self.state = state._replace(read_marks=())
        state, self.read_marks = state._replace(read_marks=self.read_marks), ()
        if not self.rehearsal:
            document["entry"] = self.number
            if state.proof_id:
                from narrador.match.proof import bodies, chain

                origins = dice.origin_of_each() if dice else None
                self.body = bodies.write(document, resolved.step or revised, origins, before, state)
                line = self.posted_line or chain.write(
                    state.proof_id, self.number, self.body, *self.proof
                )
                document["proof"] = self.proof = [line]
            elif claim is not None and state.seal:
                from narrador.match.proof import lines

                document["proof"] = [lines.write(state.seal.seal, self.number, claim)]
            parent = annuls.parent if annuls and annuls.parent else self.standing
            target = annuls.id if annuls else None
            self.history.append(
                document,
                state,
                parent=parent,
                annuls=target,
                order=order,
                dice=dice.used if dice else (),
                revisions=revisions,
            )
            self.standing = parent if annuls else self.number
            self.number += 1
        return Entry(document, resolved.notices, state, order)
