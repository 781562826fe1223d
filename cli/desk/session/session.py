"""An evening at the desk, with no screen: each thing that the narrator does changes `view`."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ....match.entries import Entry
from ....reading.errors import InputError
from ....reading.proposal.proposal import Rulings
from ....reading.thread import addresses
from ....service import errors, lookups, threads
from ....service.inbox import Errand
from ....service.press import Outcome, Post, Press
from ....service.table import Table, reply_form
from ....service.workspace import Front, Workspace
from ....templates import proposals
from ....templates.proposals import Need, Standing
from ...commands.tree import ROOT
from ...console import clipboard, review
from ...console.dialogue import (
    NOTHING_RECORDED,
    Dialogue,
    Finish,
    OnSheets,
    Question,
    Reply,
    Sitting,
    is_leaving,
)
from . import dialogues, inbox, prompt, seat
from .seat import Message, Tone, View

_NOT_COPIED = (
    "Não consegui copiar o post. F5 tenta de novo, e repostar --salvar post.txt o grava em um "
    "arquivo."
)


def _copied_words(number: int, count: int) -> str:
    if count == 1:
        return clipboard.COPIED
    then = f" e, depois de enviar, tecle F5 para copiar a {number + 1}" if number < count else ""
    return f"Parte {number} de {count} copiada. Cole no fórum{then}."


class _Talk(NamedTuple):
    dialogue: Dialogue
    work: Workspace
    # Its notices so far, which its end need not repeat.
    told: set[str]


Act = Callable[[Workspace], Reply | None]


class Session:
    def __init__(
        self, chosen: Mapping[str, str], watcher: seat.Watcher, preview: Callable[[], object]
    ) -> None:
        """`preview` is called once a post is in the view, and only has to be copied."""
        self._preview = preview
        self._to_send: tuple[Post, str] | None = None
        self.inbox, self._is_moving_on = inbox.Inbox(), False
        self.seat = seat.Seat(chosen, watcher)
        self.view = View(theme=self.seat.theme)
        self._talk: _Talk | None = None
        self._copied: tuple[Post | None, int] = None, 0

    def open(self) -> None:
        self._turn(lambda _work: None)

    def glance(self) -> None:
        """Notices what another command recorded."""
        if self.seat.has_changed:
            self.view = self.view._replace(messages=())
            with self._guarded():
                self._follow()

    def enter(self, line: str, prose: str = "") -> None:
        if self.view.look_up is not None and not line.strip():
            self.escape()
        else:
            self._turn(
                partial(self._entered, line), "" if prompt.command_of(line) == "undo" else prose
            )

    def _entered(self, line: str, work: Workspace) -> Reply | None:
        question, command = self.view.question, prompt.command_of(line)
        self._refuse_if_stale()
        if question and is_leaving(line):
            self._drop_the_talk()
        elif question and (question.takes_any_text or not command):
            return self._answer(line, work.front)
        elif command == "amend":
            self.view = self.view._replace(line_to_edit=prompt.amending(line, self.seat))
            self._say("Mude o que estava errado e tecle Enter. Os dados continuam os mesmos.")
        elif line.strip():
            return ROOT.read(prompt.split_finished(line), work).run()
        elif self.seat.path:
            self.inbox.refresh(work, self.seat.path)
            return self._visit(self.seat.path, work.front)
        return None

    def paste(self, text: str) -> None:
        def read(work: Workspace) -> Reply | None:
            if self.view.question and self.view.question.takes_a_paste:
                return self._answer("\n".join(text.splitlines()), work.front)
            self._close_the_talk()
            if self.seat.path is None:
                raise InputError("Escolha primeiro a partida, e cole depois.")
            self._follow()
            table = Table(Press(work))
            if addresses.is_an_address(text):
                return dialogues.change_topic(table.notes.topic, addresses.topic_at(text).page())
            texts = threads.pasted(text, clipboard.html_of(text))
            return review.of(threads.Turn(table).given(texts), Rulings())

        self._turn(read)

    def next_errand(self) -> Errand | None:
        """A topic that is due a look, for another thread to take."""
        before = self.inbox.known
        self.inbox.refresh(Workspace(self.seat.front()), self.seat.path)
        if self.inbox.known != before:
            self._show_the_inbox_anew()
        known = self.inbox.of(self.seat.path)
        if (follows := bool(known and known.errand.turn)) != self.view.follows_a_topic:
            self.view = self.view._replace(follows_a_topic=follows)
        return self.inbox.due()

    def learn(self, errand: Errand, standing: Standing, turn: threads.Turn | None) -> None:
        is_news = self.inbox.take(errand, standing, turn)
        self._show_the_inbox_anew()
        is_here = self.inbox.of(self.seat.path) is self.inbox.of(errand.path)
        if is_news and is_here and not self.view.question:
            self.view = self.view._replace(messages=(inbox.message(standing),))

    def _choose_match(self, work: Workspace) -> Dialogue:
        self.inbox.refresh(work, self.seat.path)
        return dialogues.choose_match(
            work, [*self.inbox.known.values()], lambda path: partial(self._visit, path)
        )

    def _show_the_inbox_anew(self) -> None:
        if (old := self.view.question) and old.matches:
            view, work = self.view, Workspace(self.seat.front())
            with self._guarded():
                self._take(self._choose_match(work), work)
            question = self.view.question
            is_same = question and question.options == old.options
            self.view = view if is_same else view._replace(question=question)

    def _sit_at(self, path: Path) -> None:
        self.seat.take(path)
        self._close_the_talk()
        self._follow()

    def _visit(self, path: Path, front: Front) -> Reply:
        """Does what the match needs, as far as the narrator has to be asked."""
        self._sit_at(path)
        if not (known := self.inbox.current(path)):
            return Outcome()
        if known.standing.state is Need.NARRATOR:
            return dialogues.whistle(
                self.seat.table().match, self._read_the_topic if known.turn else None
            )
        if not known.errand.turn:
            return Outcome()
        if known.standing.state is Need.READY and known.turn:
            notices = filter(None, [proposals.altered(known.standing)])
            return review.of(known.turn.later(self.seat.front()), Rulings(), [*notices])
        if known.standing.state is Need.UNPOSTED:
            return self.seat.table().repost()._replace(reply_form=reply_form(known.errand.notes))
        self._say(*inbox.message(known.standing))
        return Outcome()

    def _read_the_topic(self, _front: Front) -> Dialogue:
        return review.of(threads.Turn(self.seat.table()).fetched(), Rulings())

    def chase(self, option: int | None, *, stand_in: bool) -> None:
        """Reminds whoever owes an order, or has the stand-in give it. `option` is the inbox's."""

        def act(work: Workspace) -> Reply:
            matches = self.view.question.matches if self.view.question else ()
            if matches and option is not None and (chosen := matches[option]):
                self._sit_at(Path(chosen.file))
            elif matches or self.seat.path is None:
                raise InputError("Escolha primeiro a partida, com as setas.")
            turn = threads.Turn(self.seat.table())
            turn = turn.fetched() if turn.notes.topic else turn
            proposal = turn.propose(Rulings())
            if stand_in or not (proposal.waiting_for or proposal.lacking_dice):
                return review.of(turn, Rulings(stand_in=stand_in))
            self._is_moving_on = bool(matches)
            return turn.remind(proposal)

        self._turn(act)

    def escape(self) -> None:
        if self.view.look_up is not None:
            self.view = self.view._replace(look_up=None, messages=())
        else:
            self._turn(lambda _work: self._drop_the_talk())

    def list_the_rules(self) -> None:
        self._turn(lambda work: lookups.rule(Press(work)))

    def explain(self, line: str) -> None:
        """The help of the command that the line starts, whatever question is open."""
        self.show(ROOT.help_for(prompt.split(line)))

    def show(self, text: str) -> None:
        self.view = self.view._replace(look_up=text, messages=())

    def offer_matches(self) -> None:
        self._turn(self._choose_match)

    def offer_undo(self) -> None:
        self._turn(dialogues.confirm_undo)

    def switch_theme(self) -> None:
        self.view = self.view._replace(theme="light" if self.view.theme == "dark" else "dark")

    def copy_again(self) -> None:
        self.view = self.view._replace(messages=())
        post = self.view.look_up if isinstance(self.view.look_up, Post) else self.view.post
        if post:
            self._copy(post)
        else:
            self._say("Ainda não há post para copiar.", Tone.WARNING)

    def _say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.view = self.view._replace(messages=(*self.view.messages, Message(text, tone)))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._say(f"Erro: {errors.describe(error)[0]}", Tone.ERROR)

    def _turn(self, act: Act, prose: str = "") -> None:
        self.view = self.view._replace(messages=(), look_up=None, spent_prose="", line_to_edit="")
        work, before = Workspace(self.seat.front(prose)), self.view.post
        # Each by itself: a post that was recorded is shown, whatever fails after it.
        reply = None
        with self._guarded():
            self._take(reply := act(work), work)
        shown = self.view.look_up or (None if self.view.post is before else self.view.post)
        with self._guarded():
            self._follow(
                shown, reply.entries[-1] if isinstance(reply, Outcome) and reply.match else None
            )
        # A line may have made a league, or a match.
        is_unseated = self.seat.path is None and (self._talk is None or shown is not None)
        if is_unseated or self._is_moving_on:
            with self._guarded():
                self._take(self._choose_match(work), work)
        self._is_moving_on = False
        if to_send := self._to_send:
            self._to_send = None
            self._preview()
            self._send(*to_send)

    def _refuse_if_stale(self) -> None:
        """The narrator chose this line looking at the screen, which may lag behind the file."""
        before = self.view.seen
        self._follow()
        if before and not before.is_as(self.view.seen):
            raise InputError("A partida acabou de mudar, e nada foi gravado. Confira a tela.")

    def _answer(self, line: str | None, front: Front) -> Reply | None:
        talk, self._talk = self._talk, None
        assert talk is not None
        last = self.view.question or Question("")
        is_a_reading = bool(last.reading)
        self.view = self.view._replace(question=None)
        try:
            question = next(talk.dialogue) if line is None else talk.dialogue.send(line)
        except StopIteration as end:
            finish: Finish | None = end.value
            reply = finish(front) if finish else Outcome(message=NOTHING_RECORDED * is_a_reading)
            if isinstance(reply, Outcome):
                reply = reply._replace(notices=[n for n in reply.notices if n not in talk.told])
            is_sent = is_a_reading and isinstance(reply, Outcome) and bool(reply.reply_form)
            is_of_no_match = isinstance(reply, Outcome) and bool(reply.league)
            self._is_moving_on = (is_sent and len(self.inbox.known) > 1) or (
                last.is_apart and is_of_no_match
            )
            return reply
        question = question._replace(is_apart=question.is_apart or last.is_apart)
        self._talk, self.view = talk, self.view._replace(question=question)
        if question.complaint:
            self._say(question.complaint, Tone.ERROR)
        self._warn([notice for notice in talk.work.notices if notice not in talk.told])
        talk.told.update(talk.work.notices)
        talk.work.notices = []
        return None

    def _close_the_talk(self) -> None:
        if self._talk:
            self._talk.dialogue.close()
        self._talk, self.view = None, self.view._replace(question=None)

    def _drop_the_talk(self) -> None:
        if self.view.question and self.view.question.reading:
            self._say(NOTHING_RECORDED)
        self._close_the_talk()

    def _warn(self, notices: Sequence[str]) -> None:
        for notice in dict.fromkeys(notices):
            self._say(f"Aviso: {notice}", Tone.WARNING)

    def _take(self, reply: Reply | None, work: Workspace) -> None:
        if isinstance(reply, Generator):
            self._close_the_talk()
            self._talk = _Talk(reply, work, set())
            self._take(self._answer(None, work.front), work)
        elif isinstance(reply, Sitting):
            self._reseat(reply.chosen)
        elif reply:
            self._show(reply.outcome if isinstance(reply, OnSheets) else reply, work)

    def _show(self, outcome: Outcome, work: Workspace) -> None:
        post = outcome.post
        if outcome.match:
            self.seat.chosen["match"] = str(outcome.match)
        self.view = self.view._replace(spent_prose=outcome.spent_draft)
        with outcome.delivering():
            if post and post.is_for_the_forum:
                self._close_the_talk()
                self.view = self.view._replace(post=post)
                self.seat.league = outcome.league or self.seat.league
            else:
                self.view = self.view._replace(look_up=post or outcome.text or None)
            if post and (post.is_for_the_forum or post.is_to_copy):
                self._to_send = post, outcome.reply_form
        if outcome.reply_form:
            self.inbox.looked(self.seat.table().notes.topic)
        if outcome.message:
            self._say(outcome.message)
        self._warn([*work.notices, *outcome.notices])
        work.notices = []

    def _send(self, post: Post, reply_form: str) -> None:
        self._copy(post)
        if reply_form:
            is_open = self.view.is_copied and clipboard.browse(reply_form)
            self._say("A resposta abriu no navegador." if is_open else f"Responda em {reply_form}")

    def _reseat(self, chosen: dict[str, str]) -> None:
        """Without a match or a look, it asks for a match."""
        self.seat.chosen |= chosen
        self._close_the_talk()
        if "theme" in chosen:
            self.view = self.view._replace(theme=self.seat.theme)
        if set(chosen) <= {"league"}:
            work = Workspace(self.seat.front())
            self._take(self._choose_match(work), work)

    def _copy(self, post: Post) -> None:
        """Of one that is too long for the forum, the next part."""
        last, number = self._copied
        number = number % len(post.parts) + 1 if post is last else 1
        if copied := clipboard.copy(post.parts[number - 1]):
            self._copied = post, number
            self._say(_copied_words(number, len(post.parts)), Tone.GOOD)
        else:
            self._say(_NOT_COPIED, Tone.WARNING)
        if post is self.view.post:
            self.view = self.view._replace(is_copied=copied)
        elif copied:
            self.view = self.view._replace(is_copied=None)

    def _follow(self, own: Post | str | None = None, stored: Entry | None = None) -> None:
        """Brings the screen up to the file. `own` is what the desk's last command showed."""
        if not self.seat.has_changed:
            return
        before, question = self.view.seen, self.view.question
        try:
            seen = self.seat.look(stored)
        except Exception:
            self._close_the_talk()
            self.view = self.view._replace(seen=None)
            raise
        if seen is None or seen.is_as(before):
            return
        self._close_the_talk()
        self.view = self.view._replace(seen=seen)
        is_ours = isinstance(own, Post) and own.entry == seen.entry.number
        if is_ours and own is self.view.post:
            return
        if before and before.path == seen.path and not is_ours:
            dropped = " A proposta deixou de valer: cole os posts de novo."
            self._say(
                "Outro comando mexeu na partida, que agora vai até o registro "
                f"nº {seen.entry.number}."
                + (dropped if question and question.reading else " F5 copia o post."),
                Tone.WARNING,
            )
        self.view = self.view._replace(post=self.seat.table().repost().post, is_copied=None)
