"""An evening at the desk, with no screen: each thing that the narrator does changes `view`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from narrador.cli.app import run_command
from narrador.cli.console import clipboard, errors
from narrador.cli.console.dialogue import NOTHING_RECORDED, Dialogue, Question, is_leaving
from narrador.cli.console.front import Post
from narrador.cli.context import settings
from narrador.cli.context.workspace import Workspace
from narrador.cli.desk.session import dialogues, hints, seat, words
from narrador.cli.desk.session.capture import Capture, Watcher
from narrador.cli.desk.session.view import Message, Tone, View
from narrador.reading.errors import InputError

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
    """An open dialogue, and what was pasted to start it."""

    dialogue: Dialogue
    work: Workspace
    pastes: Sequence[str]


class Session:
    def __init__(self, variables: Mapping[str, str], watcher: Watcher) -> None:
        self.seat = seat.Seat(variables)
        self.view = View(theme=self.seat.theme)
        self._front = Capture(watcher)
        self._work = self.seat.workspace(self._front)
        self._talk: _Talk | None = None
        self._copied: tuple[Post | None, int] = None, 0

    def open(self) -> None:
        with self._turn():
            pass

    def glance(self) -> None:
        """Notices what another command recorded."""
        if self.seat.has_changed:
            self.view = self.view._replace(messages=())
            with self._guarded():
                self._follow()

    def enter(self, line: str, prose: str = "") -> None:
        question = self.view.question
        if self.view.look_up is not None and not line.strip():
            return self.escape()
        command = words.command_of(line)
        with self._turn("" if command == "undo" else prose):
            self._refuse_if_stale()
            if question and is_leaving(line):
                self._drop_the_talk()
            elif question and (question.takes_any_text or not command):
                self._answer(line)
            elif command == "amend":
                self.view = self.view._replace(line_to_edit=hints.amending(line, self._work))
                self._say("Mude o que estava errado e tecle Enter. Os dados continuam os mesmos.")
            elif line.strip():
                run_command(words.split_finished(line), self._work)
        return None

    def paste(self, text: str) -> None:
        """One that lacks an order is read together with the paste before it."""
        earlier = [old for old in self._talk.pastes if old not in text] if self._talk else []
        self._read([text])
        reading = self.view.question and self.view.question.reading
        if earlier and reading and reading.document["waiting_for"]:
            self._read([*earlier, text])
            self._say("Li este trecho junto com o que você colou antes.")

    def escape(self) -> None:
        if self.view.look_up is not None:
            self.view = self.view._replace(look_up=None, messages=())
            return
        with self._turn():
            self._drop_the_talk()

    def look_up(self, *command: str) -> None:
        """Runs a command, whatever question is open."""
        with self._turn():
            run_command([*command], self._work)

    def show(self, text: str) -> None:
        self.view = self.view._replace(look_up=text, messages=())

    def offer_matches(self) -> None:
        self._start(dialogues.choose_match)

    def offer_undo(self) -> None:
        self._start(dialogues.confirm_undo)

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
            self._work.notices = []
            self._say(f"Erro: {errors.describe(error)[0]}", Tone.ERROR)

    @contextmanager
    def _turn(self, prose: str = "", pastes: Sequence[str] = ()) -> Iterator[None]:
        self._front.begin(prose, pastes)
        self._work = self.seat.workspace(self._front)
        self.view = self.view._replace(messages=(), look_up=None, spent_prose="", line_to_edit="")
        # Each by itself: a post that was recorded is shown, whatever fails after it.
        with self._guarded():
            yield
        for step in (self._take_in, lambda: self._follow(self._front.shown), self._ask):
            with self._guarded():
                step()
        for notice in self._work.notices:
            self._say(f"Aviso: {notice}", Tone.WARNING)
        self._work.notices = []

    def _start(self, dialogue: Callable[[Workspace], Dialogue]) -> None:
        with self._turn():
            self._front.converse(dialogue(self._work))

    def _read(self, pastes: Sequence[str]) -> None:
        with self._turn(pastes=pastes):
            self._close_the_talk()
            if self.seat.path is None:
                raise InputError("Escolha primeiro a partida, e cole os posts depois.")
            self._follow()
            run_command(["read"], self._work)

    def _refuse_if_stale(self) -> None:
        """The narrator chose this line looking at the screen, which may lag behind the file."""
        before = self.view.seen
        self._follow()
        if before and before != self.view.seen:
            raise InputError("A partida acabou de mudar, e nada foi gravado. Confira a tela.")

    def _answer(self, line: str | None) -> None:
        talk, self._talk = self._talk, None
        assert talk is not None
        self._work = talk.work
        self.view = self.view._replace(question=None)
        with suppress(StopIteration):
            question: Question = next(talk.dialogue) if line is None else talk.dialogue.send(line)
            self._talk, self.view = talk, self.view._replace(question=question)
            if question.complaint:
                self._say(question.complaint, Tone.ERROR)

    def _close_the_talk(self) -> None:
        if self._talk:
            self._talk.dialogue.close()
        self._talk, self.view = None, self.view._replace(question=None)

    def _drop_the_talk(self) -> None:
        if self.view.question and self.view.question.reading:
            self._say(NOTHING_RECORDED)
        self._close_the_talk()

    def _take_in(self) -> None:
        """What the command showed, said and asked for."""
        front, shown = self._front, self._front.shown
        if isinstance(shown, Post) and front.took_prose and not shown.is_rehearsal:
            self.view = self.view._replace(spent_prose=front.prose)
        if isinstance(shown, Post) and shown.is_for_the_forum:
            self._close_the_talk()
            self.view = self.view._replace(post=shown)
            self._copy(shown)
        else:
            self.view = self.view._replace(look_up=shown)
            if isinstance(shown, Post) and front.must_copy:
                self._copy(shown)
        for message in front.told:
            self._say(message)
        if front.reseated is not None:
            self._reseat(front.reseated)
        if front.match:
            self.seat.take(front.match)

    def _reseat(self, variables: dict[str, str]) -> None:
        """`desk` was typed at the desk. Without a match or a look, it asks for a match."""
        self.seat.variables |= variables
        self._close_the_talk()
        if settings.variable("theme") in variables:
            self.view = self.view._replace(theme=self.seat.theme)
        if set(variables) <= {settings.LEAGUE.variable}:
            self._work = self.seat.workspace(self._front)
            self._front.converse(dialogues.choose_match(self._work))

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

    def _follow(self, own: Post | str | None = None) -> None:
        """Brings the screen up to the file. `own` is what the desk's last command showed."""
        if not self.seat.has_changed:
            return
        before, question = self.view.seen, self.view.question
        try:
            seen = self.seat.look()
        except Exception:
            self._close_the_talk()
            self.view = self.view._replace(seen=None)
            raise
        if seen is None or seen == before:
            return
        self._close_the_talk()
        self.view = self.view._replace(seen=seen)
        is_ours = isinstance(own, Post) and own.entry == seen.number
        if is_ours and own is self.view.post:
            return
        if before and before.path == seen.path and not is_ours:
            dropped = " A proposta deixou de valer: cole os posts de novo."
            self._say(
                f"Outro comando mexeu na partida, que agora vai até o registro nº {seen.number}."
                + (dropped if question and question.reading else " F5 copia o post."),
                Tone.WARNING,
            )
        self.view = self.view._replace(post=self.seat.last_post(), is_copied=None)

    def _ask(self) -> None:
        dialogue, self._front.dialogue = self._front.dialogue, None
        if dialogue is None and self.seat.path is None:
            # A command may have made a league, or a match.
            is_idle = self._talk is None or self._front.shown is not None
            dialogue = dialogues.choose_match(self._work) if is_idle else None
        if dialogue:
            self._close_the_talk()
            self._talk = _Talk(dialogue, self._work, self._front.pastes)
            self._answer(None)
