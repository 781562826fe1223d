"""Gets a thread from the clipboard, files or standard input, and plays what it proposes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.match import RecordOptions
from narrador.cli.output import proposals
from narrador.cli.output.publisher import Publisher
from narrador.cli.running import recording
from narrador.match import proposals as playing
from narrador.reading import files
from narrador.reading.errors import InputError
from narrador.reading.orders.vocabulary import Vocabulary
from narrador.reading.proposal.proposal import Proposal, Rulings, propose
from narrador.reading.thread import load
from narrador.reading.thread.posts import ForumPost
from narrador.rules.state import Game
from narrador.templates.documents import proposal as documents
from narrador.templates.documents.frame import Document

if TYPE_CHECKING:
    from narrador.cli.console.dialogue import Dialogue
    from narrador.cli.running.review import Review

_CLIPBOARD = "A área de transferência"


def _from_clipboard(work: Workspace) -> list[tuple[str, bytes]]:
    texts = work.front.pasted()
    if not texts:
        raise InputError(
            "Não consegui ler a área de transferência. Cole o fim do tópico em um arquivo e use: "
            "narrador ler ARQUIVO"
        )
    return [(_CLIPBOARD, text[: load.MAX_THREAD + 1].encode(errors="replace")) for text in texts]


def _texts(names: Sequence[str], work: Workspace) -> Sequence[tuple[str, bytes]]:
    texts = [] if names else _from_clipboard(work)
    for name in names:
        # Windows' shells leave `*.html` for the program to expand.
        matches = sorted(Path(name).parent.glob(Path(name).name)) if "*" in name else []
        for path in matches or [Path(name)]:
            work.in_use.add(path)
            source = "A entrada padrão" if name == "-" else str(path)
            texts.append((source, files.read_bytes(path, "o tópico", load.MAX_THREAD)))
            load.check_size(data for _, data in texts)
    load.check_size(data for _, data in texts)
    return texts


class ThreadReading:
    def __init__(self, names: Sequence[str], options: RecordOptions, publisher: Publisher) -> None:
        self.options, self.publisher, self.work = options, publisher, publisher.work
        self.texts = _texts(names, self.work)
        self.vocabulary = Vocabulary()

    def posts(self, managers: Sequence[str] = ()) -> list[ForumPost]:
        return load.read(self.texts, managers, self.vocabulary.is_order_label)

    def run(self, *, records: bool, reminds: bool, asks: bool, auto: bool) -> None:
        rulings = Rulings(stand_in=auto)
        match = self.work.match(self.options.match)
        memory = playing.memory(match)
        thread = self.posts(memory.managers)
        describe = partial(proposals.document, thread, memory.game, match_option=self.options.match)
        if asks:
            from narrador.cli.running.review import Review

            read = partial(propose, thread, memory, self.vocabulary)
            review = Review(memory.game, read, describe, rulings)
            self.work.front.converse(self._reviewed(review, memory.last_entry))
            return
        proposal = propose(thread, memory, self.vocabulary, rulings)
        document = describe(proposal)
        if reminds:
            self._remind(memory.game, document)
        elif records:
            self.work.notify(*proposal.notices)
            self._record(proposal, document, memory.last_entry)
        else:
            self.publisher.report(document)

    def _reviewed(self, review: "Review", seen: int) -> "Dialogue":
        from narrador.cli.console.dialogue import NOTHING_RECORDED
        from narrador.cli.running.review import Decision

        decision = yield from review.run()
        if decision is Decision.RECORD:
            self._record(review.proposal, review.reading.document, seen)
        elif decision is Decision.REMIND:
            self._remind(review.game, review.reading.document)
        elif decision is Decision.ASK:
            doubt = review.proposal.doubts[0].text
            self.publisher.publish(documents.reminder(review.game, [], doubt))
        else:
            self.work.front.tell(NOTHING_RECORDED)

    def _remind(self, game: Game, document: Document) -> None:
        if not document["waiting_for"]:
            raise InputError("Não falta a ordem de ninguém. Tire --cobrar para ver a proposta.")
        self.publisher.publish(documents.reminder(game, document["waiting_for"]))

    def _record(self, proposal: Proposal, document: Document, seen: int) -> None:
        if proposal.doubts:
            doubts = "".join(f"\n- {doubt.text}" for doubt in proposal.doubts)
            raise InputError(f"Há dúvida, e nada foi gravado. Tire --sim para responder.{doubts}")

        def as_json(entries: list[Document]) -> Document:
            whole: Document = {
                **document,
                "entries": entries,
                "dry_run": self.options.dry_run,
            }
            return whole

        recording.record_several(
            lambda match: playing.play(match, proposal, seen, self.publisher.narrating()),
            as_json,
            self.options,
            self.publisher,
        )
