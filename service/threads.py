"""A thread, read for the open turn of a match."""

import copy
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..match import proposals as playing
from ..reading import files
from ..reading.errors import InputError
from ..reading.orders.order import is_a_label
from ..reading.proposal.proposal import Proposal, Rulings, cast_of, propose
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
    return press.report(proposals.of_posts(load.read(texts, (), partial(is_a_label, cast=None))))


class Turn:
    """The open turn as a thread has it. Its proposals are values to show, mend and hand back."""

    def __init__(self, table: Table, texts: Texts) -> None:
        self.table, self._memory = table, playing.memory(table.match, table.known_to_the_league())
        self.game, cast = self._memory.game, cast_of(self._memory)
        self._thread = load.read(texts, self._memory.managers, partial(is_a_label, cast=cast))
        self._pieces = playing.Pieces(table.match, table.path, self._memory)
        self._kept = self._pieces.read()

    def later(self, front: Front) -> "Turn":
        """Once the narrator has answered."""
        turn, table = copy.copy(self), self.table
        turn.table = Table(table.press.later(front), table.file, dry_run=table.dry_run)
        return turn

    def propose(self, rulings: Rulings) -> Proposal:
        proposal = propose(self._thread, self._memory, rulings, self._kept)
        is_elsewhere = any(doubt.is_of_another_turn for doubt in proposal.doubts)
        if proposal.posts and not (self.table.dry_run or is_elsewhere):
            self._pieces.keep(proposal.posts)
        return proposal

    def describe(self, proposal: Proposal) -> Document:
        return proposals.of_proposal(self._thread, self.game, proposal, self.table.file)

    def remind(self, proposal: Proposal) -> Outcome:
        if not (awaited := self.describe(proposal)["waiting_for"]):
            raise InputError("Não falta a ordem de ninguém. Tire --cobrar para ver a proposta.")
        self.table.learn(proposal.learned)
        return self.table.press.publish(proposals.reminder(self.game, awaited))

    def ask(self, proposal: Proposal) -> Outcome:
        """Takes the first doubt to the managers."""
        self.table.learn(proposal.learned)
        return self.table.press.publish(proposals.reminder(self.game, [], proposal.doubts[0].text))

    def record_if_certain(self, proposal: Proposal) -> Outcome:
        if proposal.doubts:
            doubts = "".join(f"\n- {doubt.text}" for doubt in proposal.doubts)
            raise InputError(f"Há dúvida, e nada foi gravado. Tire --sim para responder.{doubts}")
        if not proposal.is_certain:
            lines = "".join(f"\n  {step['line']}" for step in self.describe(proposal)["proposal"])
            raise InputError(
                "A leitura é só uma sugestão, e nada foi gravado: --sim grava apenas ordens na "
                "forma curta, com dados da conta das rolagens. Tire --sim para conferir, ou "
                f"digite:{lines}"
            )
        return self.record(proposal)

    def record(self, proposal: Proposal) -> Outcome:
        """One with no doubts, which the narrator has seen."""
        table, seen = self.table, self._memory.last_entry
        outcome = table.record(
            lambda: playing.play(table.match, proposal, seen, table.press.telling()),
            lambda entries: {
                **self.describe(proposal),
                "entries": entries,
                "dry_run": table.dry_run,
            },
        )
        table.learn(proposal.learned)
        if proposal.marks and not table.dry_run:
            self._pieces.keep(())
        return outcome
