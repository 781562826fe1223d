"""A thread, read for the open turn of a match."""

import copy
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..match import proposals as playing
from ..reading import files
from ..reading.errors import InputError
from ..reading.orders.doubts import Questions
from ..reading.orders.order import is_a_label
from ..reading.proposal.memory import open_turn_start
from ..reading.proposal.proposal import Proposal, Rulings, cast_of, propose
from ..reading.thread import addresses, load
from ..reading.thread.posts import ForumPost
from ..templates import proposals
from ..templates.documents.frame import Document
from .press import Outcome, Press
from .table import Table, reply_form
from .workspace import Front, Workspace

if TYPE_CHECKING:
    from ..reading.thread.guest import Guest

# Each with the name that errors give it.
Texts = Sequence[tuple[str, bytes]]


def pasted(text: str, html: bytes | None = None) -> Texts:
    """A browser's copy has both forms. Only the HTML one keeps authors, quotes and signatures."""
    if html and load.has_posts(html):
        return [("A área de transferência", html)]
    data = text[: load.MAX_THREAD + 1].encode(errors="replace")
    load.check_size([data])
    return [("A área de transferência", data)]


@cache
def _guest() -> "Guest":
    """One for the process, so that its pauses and rests hold for every match."""
    from ..reading.thread.guest import Guest

    return Guest()


def _pages(work: Workspace, address: str) -> Texts:
    from ..reading.thread import following

    topic = addresses.topic_at(address)
    with ExitStack() as shown:
        advance: list[Callable[[int], object]] = []

        def told(left: int) -> None:
            # Only the last page, which comes first, tells how many there are.
            if not advance:
                advance.append(
                    shown.enter_context(work.front.progress("Lendo as páginas", left + 1))
                )
            advance[0](1)

        pages = following.whole(_guest(), topic, told)
    return [(f"A página {number} do tópico", page) for number, page in enumerate(pages, 1)]


def in_files(work: Workspace, names: Sequence[str]) -> Texts:
    """A topic's address gives all its pages."""
    texts: list[tuple[str, bytes]] = []
    for name in names:
        texts += _pages(work, name) if addresses.is_an_address(name) else []
        for path in map(Path, [] if addresses.is_an_address(name) else work.expanded([name])):
            work.in_use.add(path)
            source = "A entrada padrão" if str(path) == "-" else str(path)
            texts.append((source, files.read_bytes(path, "o tópico", load.MAX_THREAD)))
            load.check_size(data for _, data in texts)
        load.check_size(data for _, data in texts)
    return texts


def posts(press: Press, texts: Texts) -> Outcome:
    return press.report(proposals.of_posts(load.read(texts, (), partial(is_a_label, cast=None))))


class Turn:
    """The open turn as a thread has it. Its proposals are values to show, mend and hand back."""

    def __init__(self, table: Table) -> None:
        """Of its methods, only those that make a post or record open the match's file again."""
        self.table, league = table, table.known_to_the_league()
        with table.match.transaction(rehearsal=True) as journal:
            self.memory, self.notes = playing.memory(table.match, league), table.notes
            self.start = journal.history.turn_start()
        self.game, self._pieces = self.memory.game, playing.Pieces(table.path, self.start)
        self.thread: Sequence[ForumPost] = ()
        # Of the topic that the thread was fetched from, if it was.
        self.address = ""

    def given(self, texts: Texts) -> "Turn":
        turn, cast = copy.copy(self), cast_of(self.memory)
        turn.thread = load.read(texts, self.memory.managers, partial(is_a_label, cast=cast))
        return turn

    def fetched(self, address: str = "") -> "Turn":
        """From that topic, or else the match's own."""
        from ..reading.thread import following

        turn, topic = copy.copy(self), addresses.topic_at(address or self.notes.topic)
        turn.address = topic.page()
        turn.thread = following.open_turn(
            _guest(), topic, lambda found: open_turn_start(found, self.memory, Questions({}))[0] > 0
        )
        return turn

    def if_changed(self, proposal: Proposal) -> "Turn | None":
        """Looks at the topic again, and gives its turn if a post is new, edited or gone."""
        turn = self.fetched(self.address) if self.address else self
        first = min((post.id or 0 for post in proposal.posts), default=None)
        first = first or max((post.id or 0 for post in self.thread), default=0) + 1
        then, now = ([p[:3] for p in t.thread if (p.id or 0) >= first] for t in (self, turn))
        return None if then == now else turn

    def later(self, front: Front) -> "Turn":
        """Once the narrator has answered."""
        turn, table = copy.copy(self), self.table
        turn.table = Table(table.press.later(front), table.file, dry_run=table.dry_run)
        return turn

    def propose(self, rulings: Rulings) -> Proposal:
        kept = self._pieces.read()
        proposal = propose(self.thread, self.memory, rulings, kept, is_whole=bool(self.address))
        is_elsewhere = any(doubt.is_of_another_turn for doubt in proposal.doubts)
        if proposal.posts and not (self.table.dry_run or is_elsewhere):
            self._pieces.keep(proposal.posts)
        return proposal

    def describe(self, proposal: Proposal) -> Document:
        return proposals.of_proposal(self.thread, self.game, proposal, self.table.file)

    def remind(self, proposal: Proposal) -> Outcome:
        awaited = self.describe(proposal)["waiting_for"]
        if not awaited and proposal.lacking_dice:
            return self.ask(proposal._replace(doubts=proposal.lacking_dice))
        if not awaited:
            raise InputError("Não falta a ordem de ninguém. Tire --cobrar para ver a proposta.")
        return self._publish(proposal, proposals.reminder(self.table.match.state, awaited))

    def ask(self, proposal: Proposal) -> Outcome:
        """Takes the first doubt to the managers."""
        return self._publish(
            proposal, proposals.reminder(self.table.match.state, [], proposal.doubts[0].text)
        )

    def _publish(self, proposal: Proposal, reminder: Document) -> Outcome:
        outcome = self.table.publish({**reminder, "due": self.table.due or None})
        self.table.learn(proposal.learned)
        return outcome._replace(reply_form=reply_form(self.notes))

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
        table, seen = self.table, self.memory.last_entry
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
