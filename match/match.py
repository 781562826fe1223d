"""The one door to a match, in a file or in memory.

    match = Match.open(path)
    with match.transaction():          # the post is rendered before the commit
        entry = match.play(order, dice)
        post = render(entry.document)

A call made outside a transaction is one by itself. No lock is held between two.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from narrador.match import resolving
from narrador.match.errors import NoSuchEntryError, Refusal, RefusedError
from narrador.match.journal import Entry, Journal
from narrador.match.resolving import FreeRoll, Resolved
from narrador.match.sources import Generated, Given, Source
from narrador.match.store.database import Database, FileDatabase, MemoryDatabase, refuse_existing
from narrador.match.store.history import History, LeagueLink, State
from narrador.match.topping_up import ToppedUp, topped_up
from narrador.rules import shootout
from narrador.rules.field import Side
from narrador.rules.orders import ActionOrder, EndOrder, Order, TossOrder
from narrador.rules.referee import Referee
from narrador.rules.state import Action, Game
from narrador.templates.documents import records
from narrador.templates.documents.frame import Document
from narrador.templates.documents.telling import PLAINLY, Telling

if TYPE_CHECKING:
    from narrador.match.log import Describe
    from narrador.reading.proposal.memory import Memory
    from narrador.reading.proposal.proposal import Proposal

# From a `LeagueLink`'s fields and the lead last known, to the home team's lead in its cup tie.
# None if no tie hangs on the match.
Lead = Callable[[str, str, int | None], int | None]


class Match:
    def __init__(self, database: Database, lead: Lead | None = None) -> None:
        self._database, self._lead = database, lead
        self._journal: Journal | None = None

    @classmethod
    def open(cls, path: Path, lead: Lead | None = None) -> "Match":
        return cls(FileDatabase(path), lead)

    @classmethod
    def create(
        cls,
        game: Game,
        path: Path | None = None,
        *,
        sealed: bool = False,
        proof: bool = False,
        managers: tuple[str, str] = ("", ""),
        sheets: Sequence[str] = (),
        league: tuple[LeagueLink, "Document"] | None = None,
        telling: Telling = PLAINLY,
    ) -> "Match":
        """`game` comes from `periods.new_game`. Without a path, the match lives in memory."""
        from narrador.match import opening

        state = State(game, managers=managers, league=league[0] if league else None)
        state, secret = opening.proved(state, sealed=sealed) if sealed or proof else (state, None)
        match = cls.opened(state, secret, sheets, league[1] if league else None, telling)
        if path:
            match.save_as(path)
        return match

    @classmethod
    def opened(
        cls,
        state: State,
        secret: str | None,
        sheets: Sequence[str] = (),
        league: "Document | None" = None,
        telling: Telling = PLAINLY,
        posted_line: str = "",
    ) -> "Match":
        """In memory. `posted_line` is for a match that is played again from its thread."""
        from narrador.match import opening

        match = cls(MemoryDatabase())
        with match._database.transaction(writing=True) as connection:
            history = History(connection, None)
            opening.write(history, state, sheets, league, telling, posted_line)
            if secret:
                history.keep_secret(secret)
        return match

    @staticmethod
    def check_free(path: Path) -> None:
        """Refuses at once a path that `save_as` would refuse later."""
        refuse_existing(path)

    def save_as(self, path: Path) -> None:
        """Moves the match to a new file, which appears whole or not at all."""
        self._database = self._database.saved_as(path)

    @contextmanager
    def transaction(self, *, rehearsal: bool = False) -> Iterator[Journal]:
        """All its entries are stored, or none. Inside another, it is part of that one."""
        if self._journal:
            yield self._journal
            return
        with self._database.transaction(writing=not rehearsal) as connection:
            self._journal = Journal(History(connection, self._database.path), rehearsal=rehearsal)
            try:
                yield self._journal
            finally:
                self._journal = None

    @contextmanager
    def reading(self) -> Iterator[History]:
        with self.transaction(rehearsal=True) as journal:
            yield journal.history

    @property
    def state(self) -> State:
        with self.transaction(rehearsal=True) as journal:
            return journal.state

    @property
    def game(self) -> Game:
        return self.state.game

    def latest(self, count: int = 1) -> list[Document]:
        with self.reading() as history:
            return history.latest_documents(count)

    def last_entry(self) -> tuple[int, Entry]:
        with self.reading() as history:
            last = history.last()
            return last.id, Entry(last.document, [], last.state, last.order)

    def last_command(self) -> list[Document]:
        """The last entry, with the others that its command gave."""
        with self.reading() as history:
            last = history.last()
            first = last.document.get("batch") or last.document.get("run") or last.id
            return history.latest_documents(last.id - first + 1)

    def entry(self, number: int) -> Document:
        """In its latest version."""
        from narrador.match import timeline

        with self.transaction(rehearsal=True) as journal:
            if not 0 < number < journal.number:
                raise NoSuchEntryError(number, journal.number - 1)
            rows = timeline.standing(journal.history, journal.standing)
            return next((r for r in rows if r.id == number), journal.history.get(number)).document

    def log(self, describe: "Describe") -> Document:
        from narrador.match import log

        with self.transaction(rehearsal=True) as journal:
            return log.document(journal.history, journal.standing, describe)

    def as_given(self, number: int) -> tuple[Game, Order | None, Document]:
        """An entry that stands, in its latest version, after the game that it was played on."""
        from narrador.match import amending

        with self.transaction(rehearsal=True) as journal:
            earlier, (row, *_) = amending.split(journal, number)
            return earlier[-1].state.game, row.order, row.document

    def game_before(self, number: int) -> Game:
        """Where the names of an amendment are looked up."""
        return self.as_given(number)[0]

    def amend(
        self,
        number: int,
        order: Order,
        dice: Source | None = None,
        *,
        override: bool = False,
        telling: Telling = PLAINLY,
    ) -> Entry:
        """With no `dice`, the entry keeps its own."""
        from narrador.match import amending

        with self.transaction() as journal:
            chosen = _source(journal, dice) if dice else None
            return amending.amend(
                journal, number, order, chosen, override=override, telling=telling
            )

    def play_together(
        self, orders: Sequence[Order], *, override: bool = False, telling: Telling = PLAINLY
    ) -> list[Entry]:
        """Orders that roll no dice, as entries that are posted and undone together."""
        with self.transaction() as journal, journal.together(len(orders)):
            entries = []
            for order in orders:
                entries.append(self.play(order, override=override, telling=telling))
                telling = telling._replace(say="")
            return entries

    def play(
        self,
        order: Order,
        dice: Source | None = None,
        *,
        override: bool = False,
        telling: Telling = PLAINLY,
    ) -> Entry:
        """With no `dice`, they come from the seal, or else from the operating system."""
        with self.transaction() as journal:
            if isinstance(order, EndOrder):
                from narrador.match import final_whistle

                if not order.walkover and self.leaves_a_tie_level():
                    raise RefusedError(Refusal.TIE_IS_LEVEL)
                return final_whistle.blow(journal, order, override=override, telling=telling)
            rolls = isinstance(order, resolving.ROLLING_ORDERS)
            if rolls and _hides_dice(journal, dice):
                return journal.show(_foresee(self.game, order, override=override), telling)
            source = _source(journal, dice) if rolls else Given()
            source.seat(dict(zip(Side, journal.state.managers, strict=True)), self.game.ball.side)
            resolved = resolving.resolve(
                self.game,
                order,
                source,
                override=override,
                telling=telling,
                story=journal.state.story,
            )
            return _record(journal, resolved, source, telling)

    def leaves_a_tie_level(self) -> bool:
        """By the league as it is now, or else as it was at the opening."""
        with self.transaction(rehearsal=True) as journal:
            game, link = journal.state.game, journal.state.league
            if not link or game.finished or (game.in_shootout and shootout.winner(game)):
                return False
            opening: dict[str, Any] = dict(journal.history.get(1).document)
            known = (opening.get("league") or {}).get("lead")
            lead = self._lead(*link, known) if self._lead else known
            return game.away.score - game.home.score == lead

    def memory(self) -> "Memory":
        from narrador.match import recall

        with self.transaction(rehearsal=True) as journal:
            return recall.memory(journal)

    def play_proposal(
        self, proposal: "Proposal", seen: int, telling: Telling = PLAINLY
    ) -> list[Entry]:
        """All its steps or none. `seen` is the last entry of the memory that it was made from."""
        from narrador.match.forum_dice import ForumDice

        with self.transaction() as journal, journal.running(when=len(proposal.steps) > 1):
            # A copy of the file, put in its place, may have come as far by other plays.
            is_other = any(step.game != journal.state.game for step in proposal.steps[:1])
            if journal.number != seen + 1 or is_other:
                raise RefusedError(Refusal.STALE_PROPOSAL)
            entries = []
            for step in proposal.steps:
                is_last = step is proposal.steps[-1]
                journal.read_marks = proposal.marks if is_last else ()
                dice: Source | None = (
                    ForumDice(step.rolls, is_laid_out=True) if step.rolls else None
                )
                if dice and step.stand_in:
                    dice = topped_up(dice, step.game, step.stand_in)
                told = telling._replace(
                    say=telling.say if is_last else "", style=step.style, stand_in=step.stand_in
                )
                entries.append(self.play(step.order, dice, override=step.override, telling=told))
            return entries

    def roll(
        self, wanted: FreeRoll, dice: Source | None = None, telling: Telling = PLAINLY
    ) -> Entry:
        with self.transaction() as journal:
            if _hides_dice(journal, dice):
                return journal.show(records.check(self.game), telling)
            source = _source(journal, dice)
            resolved = resolving.roll(wanted, source, self.game.house, self.game)
            return _record(journal, resolved, source, telling)

    def set_managers(self, managers: tuple[str, str], telling: Telling = PLAINLY) -> Entry:
        with self.transaction() as journal:
            resolved = Resolved(records.managers(self.game, managers), [])
            return journal.write(resolved, journal.state._replace(managers=managers), telling)

    def mark_restored(self, telling: Telling = PLAINLY, league: LeagueLink | None = None) -> Entry:
        """A seal whose secret is not out is lost with the old file."""
        with self.transaction() as journal:
            state = journal.state._replace(league=league)
            is_lost = state.seal is not None and not state.revealed
            told = records.restore(state.game, journal.number - 1, secret_lost=is_lost)
            after = state._replace(seal=None) if is_lost else state
            return journal.write(Resolved(told, []), after, telling)

    def add_phrase(self, text: str, telling: Telling = PLAINLY) -> Entry:
        from narrador.match import sealing

        with self.transaction() as journal:
            return sealing.add_phrase(journal, text, telling)

    def undo(self, telling: Telling = PLAINLY, back_to: int | None = None) -> list[Entry]:
        """The last entry that stands and those of its batch, or every one from `back_to` on."""
        from narrador.match import undoing

        with self.transaction() as journal:
            return undoing.undo(journal, telling, back_to)


def _hides_dice(journal: Journal, chosen: Source | None) -> bool:
    """A rehearsal must not show sealed dice."""
    rolls = chosen is None or isinstance(chosen, ToppedUp)
    return journal.rehearsal and journal.state.seal is not None and rolls


def _foresee(game: Game, order: Order, *, override: bool) -> Document:
    if isinstance(order, ActionOrder):
        from narrador.templates.documents import chances

        return chances.document(game, order, override=override)
    assert isinstance(order, TossOrder)
    Referee(override=override).require_turn(game, Action.TOSS)
    return records.check(game)


def _source(journal: Journal, chosen: Source | None) -> Source:
    if chosen and chosen.origin == "seed":
        raise RefusedError(Refusal.SEEDED_DICE)
    if isinstance(chosen, ToppedUp):
        chosen.rolled = _source(journal, None)
    if chosen or journal.state.seal is None:
        return chosen or Generated()
    from narrador.match import ledger

    return ledger.next_dice(journal.history, journal.state)


def _record(journal: Journal, resolved: Resolved, source: Source, telling: Telling) -> Entry:
    state, claim = resolved.leaves(journal.state), None
    if source.used and state.seal and not journal.rehearsal:
        from narrador.match import ledger

        claim, state = ledger.account_for(source, resolved, state)
    return journal.write(resolved, state, telling, claim=claim, dice=source)
