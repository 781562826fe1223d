"""A narrator's calls on a match. Each resolves, renders and commits, and only then returns.

table = Table(Press(Workspace()))
outcome = table.play(lambda names: order, dice)
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..match import notes, sealing, shelf, standing_in
from ..match.entries import (
    PLAINLY,
    Entry,
    FreeRoll,
    LeagueLink,
    Opening,
    State,
    Telling,
    Undo,
)
from ..match.errors import NotAmendableError
from ..match.journal import Journal
from ..match.match import Match, last_entry
from ..match.notes import Notes
from ..match.sources import Source, topped_up
from ..match.store.errors import StorageError
from ..reading.errors import InputError, quoted
from ..reading.names import Names
from ..reading.people import Nickname, WhoIsWho
from ..reading.text import nickname_key
from ..reading.words import label, listing
from ..rules import orders as o
from ..rules import periods
from ..rules.orders import Order
from ..rules.referee import Referee
from ..rules.state import Action, Game, Status
from ..templates import log
from ..templates.actions.between_plays import plan_of
from ..templates.documents import digest, overview
from ..templates.documents.calls import calls
from ..templates.documents.frame import Document, alone_or_joined, joined
from . import workspace
from .actions import Wanted
from .errors import describe
from .press import Outcome, Post, Press
from .workspace import Workspace

if TYPE_CHECKING:
    from ..league.league import League

# Names are looked up in the game that the order is given in, while the match is locked.
MakeOrders = Callable[[Names], Order | list[Order]]


class Proof(NamedTuple):
    """What a new match is to prove."""

    lines: bool = False
    sealed: bool = False


def reply_form(noted: Notes) -> str:
    if not noted.topic:
        return ""
    from ..reading.thread.addresses import topic_at

    return topic_at(noted.topic).reply_form


def due(journal: Journal, noted: Notes) -> str:
    """When the open turn's orders are, in words, if they have a deadline."""
    game = journal.state.game
    if not noted.deadline or game.finished or game.owed in (Action.TOSS, Action.END):
        return ""
    from ..reading import deadlines

    return deadlines.moment(journal.history.turn_start().recorded_at + timedelta(0, noted.deadline))


def stored(
    press: Press, post: Post, path: Path, entries: Sequence[Entry], reply: str = ""
) -> Outcome:
    outcome = press.outcome(post, is_recorded=True)
    if post.is_rehearsal:
        return outcome._replace(message=f"Ensaio: nada foi gravado em {path}.")
    first, *others = (entry.number for entry in entries)
    numbers = f"{first} a {others[-1]}" if others[2:] else listing([first, *others])
    message = f"Gravado em {path}, registro{'s' if others else ''} nº {numbers}."
    return outcome._replace(message=message, entries=entries, match=path, reply_form=reply)


def opened(
    press: Press,
    path: Path,
    state: State,
    opening: Opening,
    proof: Proof,
    noted: Notes,
    *,
    dry_run: bool,
) -> tuple[Match, Outcome]:
    """In memory: the caller saves it, now that its post is known to render."""
    secret = None
    press.write_for(noted.topic)
    if any(proof) and not dry_run:
        state, secret = sealing.proved(state, sealed=proof.sealed)
    state = state._replace(rolls_on_the_forum=bool(noted.who.roller) and not proof.sealed)
    match = Match.create(state, press.teller, opening, press.telling(), secret=secret)
    with match.transaction() as journal:
        if noted != Notes():
            notes.write(journal.history.connection, noted)
        entries = match.latest()
        post = press.of_entries(entries, dry_run=dry_run, due=due(journal, noted))
    if secret:
        press.work.notify(f"{path} guarda o segredo dos dados. Não o envie a ninguém antes do fim.")
    return match, stored(press, post, path, entries, reply_form(noted))


def start(
    press: Press,
    sheets: tuple[str, str],
    proof: Proof,
    noted: Notes = Notes(),  # noqa: B008
    *,
    managers: tuple[str, str] | None = None,
    kickoff: str | None = None,
    rules: str | None = None,
    file: str | None = None,
    dry_run: bool = False,
) -> Outcome:
    work = press.work
    path = work.new_match(file, " x ".join(Path(name).stem for name in sheets))
    house = work.house_rules(rules)
    home, away = (work.sheet(name, house) for name in sheets)
    game = periods.new_game(home.team, away.team, house)
    if managers is None:
        managers = home.manager or "", away.manager or ""
        if managers[0] and nickname_key(managers[0]) == nickname_key(managers[1]):
            work.notify("as fichas dão o mesmo técnico; registre os dois com partida tecnicos.")
            managers = "", ""
    if kickoff is not None:
        game = periods.choose_kickoff(game, Names(game).side(kickoff), Referee())
    if game.home.name == game.away.name:
        work.notify("os dois times têm o mesmo nome, e os posts não vão distingui-los.")
    # The log may be posted, and a folder may hold the narrator's name.
    opening = Opening(tuple(Path(name).name for name in sheets))
    match, outcome = opened(
        press, path, State(game, managers=managers), opening, proof, noted, dry_run=dry_run
    )
    if not dry_run:
        match.save_as(path)
    return outcome


def listed(work: Workspace, folder: Path) -> list[Document]:
    """A folder's matches, with a notice for each that does not open."""
    found = []
    for path in shelf.match_files(folder):
        try:
            found.append(overview.listed(str(path), last_entry(path).state.game))
        except (InputError, StorageError) as error:
            work.notify(describe(error)[0])
    return found


def _is_news(before: Game, after: Game) -> bool:
    """To a league: a result, a goal or a card."""

    def cards(game: Game) -> list[tuple[int, bool]]:
        players = (*game.home.players, *game.away.players)
        return [(player.yellow_cards, player.status is Status.SENT_OFF) for player in players]

    is_over = before.finished or after.finished
    return is_over or (before.goals, cards(before)) != (after.goals, cards(after))


def _lead(path: Path, link: LeagueLink, known: int | None) -> int | None:
    from ..league import league

    return league.lead_in(path, link, known)


class Table:
    def __init__(self, press: Press, file: str | None = None, *, dry_run: bool = False) -> None:
        self.press, self.work, self.file, self.dry_run = press, press.work, file, dry_run
        self.path = self.work.require(workspace.MATCH, file)
        self.match = Match.open(self.path, press.teller, partial(_lead, self.path))

    def record(
        self,
        act: Callable[[], Sequence[Entry]],
        as_json: Callable[[list[Document]], Document] = alone_or_joined,
    ) -> Outcome:
        """Its entries are stored together, and make one post."""
        with self.match.transaction(rehearsal=self.dry_run) as journal:
            before, entries, noted = journal.state.game, act(), self.notes
            self.press.write_for(noted.topic)
            post = self.press.of_entries(
                entries, as_json, dry_run=self.dry_run, due=due(journal, noted)
            )
        state = entries[-1].state
        if state.league and _is_news(before, state.game) and not self.dry_run:
            from ..league import league

            self.work.notify(*league.report(self.path, state.league))
        return stored(self.press, post, self.path, entries, reply_form(noted))

    def play(
        self,
        make_orders: MakeOrders,
        dice: Source | None = None,
        telling: Telling = PLAINLY,
        *,
        override: bool = False,
        amends: int | None = None,
    ) -> Outcome:
        def act() -> list[Entry]:
            match, told = self.match, self.press.telling(telling)
            made = self.work.naming(
                match.as_given(amends)[0] if amends else match.game, make_orders
            )
            first, *others = made if isinstance(made, list) else [made]
            if amends and others:
                raise InputError("--corrigir troca um registro por outro. Deixe uma ordem só.")
            if amends:
                return [match.amend(amends, first, dice, told, override=override)]
            if others:
                return match.play_together([first, *others], told, override=override)
            if isinstance(first, o.PlayOrder) and first.shooter is not None:
                return match.play_through(first, dice, told, override=override)
            return [match.play(first, dice, told, override=override)]

        return self.record(act)

    def act(
        self,
        wanted: Wanted,
        dice: Source | None,
        *,
        override: bool = False,
        amends: int | None = None,
    ) -> Outcome:
        def order_in_turn(names: Names) -> Order:
            # First, or an action out of turn would be reported as names of the wrong team.
            Referee(override=override).require_turn(names.game, *wanted.legal_when)
            return wanted.order(names)

        return self.play(order_in_turn, dice, wanted.telling, override=override, amends=amends)

    def act_with_the_stand_in(
        self, wanted: Wanted, dice: Source | None, *, override: bool
    ) -> Outcome:
        def act() -> list[Entry]:
            game = self.match.game
            Referee().require_turn(game, *wanted.legal_when)
            absent = wanted.absent(game)
            return standing_in.play_for(
                self.match,
                self.work.naming(game, wanted.order),
                absent,
                topped_up(dice, game, absent),
                keeps_intent=wanted.has_intent,
                override=override,
                telling=self.press.telling(wanted.telling),
            )

        return self.record(act)

    def stand_in(self, until: standing_in.Until) -> Outcome:
        told = self.press.telling()
        return self.record(lambda: standing_in.play_both(self.match, until, told), digest.document)

    def roll(self, wanted: FreeRoll, dice: Source | None) -> Outcome:
        return self.record(lambda: [self.match.roll(wanted, dice, self.press.telling())])

    @property
    def notes(self) -> Notes:
        with self.match.transaction(rehearsal=True) as journal:
            return notes.read(journal.history.connection, self.path)

    @property
    def due(self) -> str:
        with self.match.transaction(rehearsal=True) as journal:
            return due(journal, self.notes)

    def note(self, change: Callable[[Notes], Notes]) -> None:
        with self.match.transaction(rehearsal=self.dry_run) as journal:
            if (changed := change(old := self.notes)) != old and not self.dry_run:
                notes.write(journal.history.connection, changed)

    def _league(self) -> "League | None":
        if (link := self.match.state.league) is None:
            return None
        from ..league.league import League

        return League.open(self.path.resolve().parent / link.file)

    def known_to_the_league(self) -> WhoIsWho | None:
        """A league that is lost costs only questions. Recording a result tells of it."""
        with suppress(InputError, StorageError):
            return league.notes().who if (league := self._league()) else None
        return None

    def learn(self, news: WhoIsWho) -> None:
        if news == WhoIsWho() or self.dry_run:
            return
        self.note(lambda old: old.knowing(news))
        with suppress(InputError, StorageError):
            if league := self._league():
                league.learn(news)

    def _noted(self, text: str) -> Outcome:
        where = "Ensaio: nada foi gravado" if self.dry_run else "Gravado"
        return Outcome(notices=self.work.notices, message=f"{where} em {self.path}.", text=text)

    def follow(self, topic: str | None, deadline: int | None) -> Outcome:
        """Sets what is given, and tells what stands. An empty `topic` takes it away."""
        from ..reading import deadlines

        old = self.notes
        new = old._replace(
            topic=old.topic if topic is None else topic,
            deadline=old.deadline if deadline is None else deadline,
        )
        self.note(lambda now: now._replace(topic=new.topic, deadline=new.deadline))
        length = deadlines.length(new.deadline) if new.deadline else "nenhum"
        text = f"Tópico: {new.topic or 'nenhum'}\nPrazo das ordens: {length}"
        return Outcome(text=text) if topic is None and deadline is None else self._noted(text)

    def set_people(self, managers: tuple[str, str] | None, roller: str = "") -> Outcome:
        outcome, game = self._noted(f"As rolagens do fórum vêm da conta {roller}."), self.match.game
        if managers is None:
            self.learn(WhoIsWho(roller))
            return outcome
        outcome = self.record(lambda: [self.match.set_managers(managers, self.press.telling())])
        teams = zip((game.home.name, game.away.name), managers, strict=True)
        if roller or self.match.state.league:
            self.learn(WhoIsWho(roller, managers=tuple(teams)))
        # The entry holds them now, and its undoing must take them away.
        self.note(lambda old: old._replace(who=old.who._replace(managers=())))
        return outcome

    def nickname(self, nickname: str | None, typed: str | None) -> Outcome:
        """With no player `typed`, it forgets the nickname. It lists those that stand."""
        game, league = self.match.game, self.known_to_the_league() or WhoIsWho()
        known = self.notes.who.over(league)
        if nickname and typed:
            side, index = self.work.naming(game, lambda names: names.anyone(typed))
            news = [Nickname(game.team(side).name, nickname, label(game.team(side), index))]
        else:
            same = (
                n
                for n in known.nicknames
                if nickname_key(n.nickname) == nickname_key(nickname or "")
            )
            news = [said._replace(player="") for said in same if said.player]
        if nickname and not news:
            raise InputError(f"Ninguém tem o apelido {quoted(nickname)} nesta partida.")
        self.learn(learned := WhoIsWho(nicknames=tuple(news)))
        rows = [
            f"{said.nickname} é {said.player} ({said.team})"
            for said in learned.over(known).nicknames
            if said.player and said.team in (game.home.name, game.away.name)
        ]
        text = "\n".join(rows) or "Não há apelidos guardados."
        return self._noted(text) if news else Outcome(text=text)

    def add_phrase(self, text: str) -> Outcome:
        return self.record(lambda: [self.match.add_phrase(text, self.press.telling())])

    def undo(self, back_to: int | None = None) -> Outcome:
        return self.record(lambda: self.match.undo(self.press.telling(), back_to))

    def to_undo(self) -> list[Entry]:
        """What `undo` would annul."""
        with self.match.transaction(rehearsal=True) as journal:
            deeds = (entry.deed for entry in self.match.undo())
            return [journal.history.get(deed.target) for deed in deeds if isinstance(deed, Undo)]

    def amending(self, number: int) -> list[str]:
        """The words of the command that would put an entry in its own place."""
        before, entry = self.match.as_given(number)
        if not isinstance(
            entry.deed, o.ActionOrder | o.SpendOrder | o.MoveOrder | o.SubOrder | o.FoulOrder
        ):
            raise NotAmendableError(number, entry, stands=True)
        return log.amending(entry, before)

    def repost(self, *, last: int | None = None, entry: int | None = None) -> Outcome:
        self.press.write_for(self.notes.topic)
        entries = [self.match.entry(entry)] if entry else self.match.latest(last)
        return self.press.outcome(
            self.press.of_entries(entries, joined, due="" if entry else self.due)
        )

    def publish(self, told: Document) -> Outcome:
        self.press.write_for(self.notes.topic)
        return self.press.publish(told)

    def status(self) -> Outcome:
        state = self.match.state
        return self.publish(overview.status(state.game) | {"calls": calls(state)})

    def log(self) -> Outcome:
        return self.publish(log.of(self.match.game, self.match.log()))

    def plan(self, side: str) -> Outcome:
        game = self.match.game
        return self.publish(plan_of(game, Names(game).side(side)))
