"""A thread, read for the open turn of a match."""

import copy
from collections.abc import Sequence
from pathlib import Path

from ..match import proposals as playing
from ..reading import files
from ..reading.errors import InputError
from ..reading.orders.vocabulary import Vocabulary
from ..reading.proposal.proposal import Proposal, Rulings, propose
from ..reading.thread import load
from ..templates import proposals
from ..templates.documents.frame import Document
from .press import Outcome, Press
from .table import Table
from .workspace import Front, Workspace

# Each with the name that errors give it.
Texts = Sequence[tuple[str, bytes]]


def pasted(texts: Sequence[str]) -> Texts:
    found = [
        ("A área de transferência", text[: load.MAX_THREAD + 1].encode(errors="replace"))
        for text in texts
    ]
    load.check_size(data for _, data in found)
    return found


def in_files(work: Workspace, names: Sequence[str]) -> Texts:
    texts = []
    for path in map(Path, work.expanded(names)):
        work.in_use.add(path)
        source = "A entrada padrão" if str(path) == "-" else str(path)
        texts.append((source, files.read_bytes(path, "o tópico", load.MAX_THREAD)))
        load.check_size(data for _, data in texts)
    return texts


def posts(press: Press, texts: Texts) -> Outcome:
    return press.report(proposals.of_posts(load.read(texts, (), Vocabulary().is_order_label)))


class Turn:
    """The open turn as a thread has it. Its proposals are values to show, mend and hand back."""

    def __init__(self, table: Table, texts: Texts) -> None:
        self.table, self._vocabulary, self._memory = (
            table,
            Vocabulary(),
            playing.memory(table.match),
        )
        self._thread = load.read(texts, self._memory.managers, self._vocabulary.is_order_label)
        self.game = self._memory.game

    def later(self, front: Front) -> "Turn":
        """Once the narrator has answered."""
        turn, table = copy.copy(self), self.table
        turn.table = Table(table.press.later(front), table.file, dry_run=table.dry_run)
        return turn

    def propose(self, rulings: Rulings) -> Proposal:
        return propose(self._thread, self._memory, self._vocabulary, rulings)

    def describe(self, proposal: Proposal) -> Document:
        return proposals.of_proposal(self._thread, self.game, proposal, self.table.file)

    def remind(self, proposal: Proposal) -> Outcome:
        if not (awaited := self.describe(proposal)["waiting_for"]):
            raise InputError("Não falta a ordem de ninguém. Tire --cobrar para ver a proposta.")
        return self.table.press.publish(proposals.reminder(self.game, awaited))

    def ask(self, proposal: Proposal) -> Outcome:
        """Takes the first doubt to the managers."""
        return self.table.press.publish(proposals.reminder(self.game, [], proposal.doubts[0].text))

    def record(self, proposal: Proposal) -> Outcome:
        if proposal.doubts:
            doubts = "".join(f"\n- {doubt.text}" for doubt in proposal.doubts)
            raise InputError(f"Há dúvida, e nada foi gravado. Tire --sim para responder.{doubts}")
        table, seen = self.table, self._memory.last_entry
        return table.record(
            lambda: playing.play(table.match, proposal, seen, table.press.telling()),
            lambda entries: {
                **self.describe(proposal),
                "entries": entries,
                "dry_run": table.dry_run,
            },
        )
