"""The one door to a match, in a file or in memory.

    match = Match.open(path, teller)
    with match.transaction():          # the post is rendered before the commit
        entry = match.play(order, dice)
        post = render(entry)

A call made outside a transaction is one by itself. No lock is held between two.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from ..rules import shootout, shot
from ..rules.field import Side
from ..rules.orders import CrossOrder, EndOrder, Intent, Order, PlayOrder, TossOrder
from ..rules.referee import Referee
from ..rules.state import Action, Game
from . import amending, resolving, sealing
from . import entries as e
from .entries import PLAINLY, Entry, State, Teller, Telling
from .errors import NoSuchEntryError, Refusal, RefusedError
from .journal import History, Journal, Signer
from .proof import chain
from .sources import Generated, Given, Source, ToppedUp
from .store.database import Database, FileDatabase, MemoryDatabase

# From a match's link and the lead last known, to the home team's lead in its cup tie. None if no
# tie hangs on the match.
Lead = Callable[[e.LeagueLink, int | None], int | None]


class Logged(NamedTuple):
    entry: Entry
    # The game that its order, or its amendment's, was given in.
    before: Game
    # Its latest version, if it stands.
    latest: Entry | None


def last_entry(path: Path) -> Entry:
    """For those who only look, and so need no teller."""
    with FileDatabase(path).transaction(writing=False) as connection:
        last = History(connection, path).last()
    return last._replace(after=last.state)


class Match:
    def __init__(
        self,
        database: Database,
        teller: Teller,
        lead: Lead | None = None,
        sign: Signer = chain.write,
    ) -> None:
        self._database, self.teller, self._lead, self._sign = database, teller, lead, sign
        self._journal: Journal | None = None

    @classmethod
    def open(cls, path: Path, teller: Teller, lead: Lead | None = None) -> "Match":
        return cls(FileDatabase(path), teller, lead)

    @classmethod
    def create(
        cls,
        state: State,
        teller: Teller,
        opening: e.Opening | None = None,
        telling: Telling = PLAINLY,
        *,
        secret: str | None = None,
        sign: Signer = chain.write,
    ) -> "Match":
        """In memory, until `save_as`. `sealing.proved` gives a state with proof, and its secret."""
        match = cls(MemoryDatabase(), teller, sign=sign)
        with match._database.transaction(writing=True) as connection:
            nothing = Entry(opening := opening or e.Opening(), state)
            journal = Journal(History(connection, None), nothing, teller, sign, rehearsal=False)
            journal.write(journal.event(opening, telling))
            if secret:
                journal.history.keep_secret(secret)
        return match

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
            history = History(connection, self._database.path)
            self._journal = Journal(
                history, history.last(), self.teller, self._sign, rehearsal=rehearsal
            )
            try:
                yield self._journal
            finally:
                self._journal = None

    @property
    def state(self) -> State:
        with self.transaction(rehearsal=True) as journal:
            return journal.state

    @property
    def game(self) -> Game:
        return self.state.game

    def latest(self, count: int | None = None) -> list[Entry]:
        """By default, those that the last command gave."""
        with self.transaction(rehearsal=True) as journal:
            last = journal.history.last()
            first = last.facts.batch or last.facts.run or last.number
            return [*journal.history.since(first if count is None else last.number - count + 1)]

    def entry(self, number: int) -> Entry:
        """In its latest version."""
        with self.transaction(rehearsal=True) as journal:
            if not 0 < number < journal.number:
                raise NoSuchEntryError(number, journal.number - 1)
            standing = (entry for entry in journal.entries() if entry.number == number)
            return next(standing, None) or journal.history.get(number)

    def log(self) -> Iterator[Logged]:
        """Every entry, the undone too."""
        with self.transaction(rehearsal=True) as journal:
            latest = {entry.number: entry for entry in journal.entries()}
            before = journal.history.get(1).state.game
            for entry in journal.history.since():
                if entry.versions:
                    standing = journal.history.standing(entry.number)
                    before = standing[-len(entry.versions) - 1].state.game
                yield Logged(entry, before, latest.get(entry.number))
                before = entry.state.game

    def as_given(self, number: int) -> tuple[Game, Entry]:
        """An order's entry that stands, after the game that it was played on."""
        with self.transaction(rehearsal=True) as journal:
            earlier, (entry, *_) = amending.split(journal, number)
            return earlier[-1].state.game, entry

    def leaves_a_tie_level(self) -> bool:
        """By the league as it is now, or else as it was at the opening."""
        with self.transaction(rehearsal=True) as journal:
            game, link = journal.state.game, journal.state.league
            if not link or game.finished or (game.in_shootout and shootout.winner(game)):
                return False
            opening = journal.history.get(1).deed
            known = (
                opening.league.lead if isinstance(opening, e.Opening) and opening.league else None
            )
            lead = self._lead(link, known) if self._lead else known
            return game.away.score - game.home.score == lead

    def play(
        self,
        order: Order,
        dice: Source | None = None,
        telling: Telling = PLAINLY,
        *,
        override: bool = False,
        read_marks: tuple[str, ...] = (),
    ) -> Entry:
        """With no `dice`, they come from the seal, or else from the operating system."""
        with self.transaction() as journal:
            state, rolls = journal.state, isinstance(order, resolving.ROLLING_ORDERS)
            if isinstance(order, EndOrder) and not order.walkover and self.leaves_a_tie_level():
                raise RefusedError(Refusal.TIE_IS_LEVEL)
            if rolls and _hides_dice(journal, dice):
                if isinstance(order, TossOrder):
                    Referee(override=override).require_turn(state.game, Action.TOSS)
                return journal.write(journal.event(e.Withheld(order, override), telling))
            source = _source(journal, dice) if rolls else Given()
            source.seat(dict(zip(Side, state.managers, strict=True)), state.game.ball.side)
            marked = state._replace(read_marks=read_marks)
            event = resolving.resolve(marked, order, source, telling, override=override)
            write = (
                sealing.write_the_end if isinstance(order, EndOrder) else sealing.write_with_dice
            )
            return write(journal, event)

    def play_through(
        self,
        order: Order,
        dice: Source | None = None,
        telling: Telling = PLAINLY,
        *,
        override: bool = False,
        read_marks: tuple[str, ...] = (),
        in_a_run: bool = False,
    ) -> list[Entry]:
        """As `play`. Where the program rolls, a shot that waits for nobody follows, in one run."""
        goes_on = (dice is None or dice.rolls_them_all) and _leads_to_one_shooter(order)
        with (
            self.transaction() as journal,
            nullcontext() if in_a_run else journal.running(when=goes_on),
        ):
            entry = self.play(order, dice, telling, override=override, read_marks=read_marks)
            if goes_on and (finish := shot.settled(journal.state.game)):
                return [entry, self.play(finish, read_marks=read_marks)]
            return [entry]

    def play_together(
        self, orders: Sequence[Order], telling: Telling = PLAINLY, *, override: bool = False
    ) -> list[Entry]:
        """Orders that roll no dice, as entries that are posted and undone together."""
        with self.transaction() as journal, journal.together(len(orders)):
            return [
                self.play(
                    order, None, telling._replace(say="") if n else telling, override=override
                )
                for n, order in enumerate(orders)
            ]

    def amend(
        self,
        number: int,
        order: Order,
        dice: Source | None = None,
        telling: Telling = PLAINLY,
        *,
        override: bool = False,
    ) -> Entry:
        """With no `dice`, the entry keeps its own."""
        with self.transaction() as journal:
            chosen = _source(journal, dice) if dice else None
            return amending.amend(journal, number, order, chosen, telling, override=override)

    def roll(
        self, wanted: e.FreeRoll, dice: Source | None = None, telling: Telling = PLAINLY
    ) -> Entry:
        with self.transaction() as journal:
            if _hides_dice(journal, dice):
                return journal.write(journal.event(e.Withheld(), telling))
            event = resolving.roll(journal.state, wanted, _source(journal, dice), telling)
            return sealing.write_with_dice(journal, event)

    def set_managers(self, managers: tuple[str, str], telling: Telling = PLAINLY) -> Entry:
        with self.transaction() as journal:
            after = journal.state._replace(managers=managers)
            return journal.write(journal.event(e.NewManagers(), telling, after))

    def mark_restored(
        self, telling: Telling = PLAINLY, league: e.LeagueLink | None = None
    ) -> Entry:
        """A seal whose secret is not out is lost with the old file."""
        with self.transaction() as journal:
            state = journal.state._replace(league=league)
            is_lost = state.seal is not None and not state.revealed
            deed = e.Restoration(journal.number - 1, is_lost)
            return journal.write(
                journal.event(deed, telling, state._replace(seal=None) if is_lost else state)
            )

    def add_phrase(self, text: str, telling: Telling = PLAINLY) -> Entry:
        with self.transaction() as journal:
            return sealing.add_phrase(journal, text, telling)

    def undo(self, telling: Telling = PLAINLY, back_to: int | None = None) -> list[Entry]:
        """The last entry that stands and those of its batch, or every one from `back_to` on."""
        with self.transaction() as journal:
            return amending.undo(journal, telling, back_to)


def _leads_to_one_shooter(order: Order) -> bool:
    if isinstance(order, PlayOrder) and order.intent is Intent.SHOT:
        return len(order.shooters) == 1
    return isinstance(order, CrossOrder) and len(order.attack.players) == 1


def _hides_dice(journal: Journal, chosen: Source | None) -> bool:
    """A rehearsal must not show sealed dice."""
    rolls = chosen is None or isinstance(chosen, ToppedUp)
    return journal.rehearsal and journal.state.seal is not None and rolls


def _source(journal: Journal, chosen: Source | None) -> Source:
    if chosen and chosen.origin == "seed":
        raise RefusedError(Refusal.SEEDED_DICE)
    if isinstance(chosen, ToppedUp):
        chosen.rolled = _source(journal, None)
    if chosen or journal.state.seal is None:
        return chosen or Generated()
    return sealing.next_dice(journal.history, journal.state)
