"""Ties the keys and the mouse to a session, and the session to the screen."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from functools import partial
from threading import Event
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from ...reading.errors import InputError
from ...reading.thread.addresses import is_an_address
from ...rules.field import Side
from ...service import errors, inbox
from ...templates.actions.command_lines import typed_name
from ..console import clipboard
from . import looks
from .clerk import Clerk, Hinter
from .drawing import talk
from .inputs import MAX_LINE, CommandLine, Draft, History, clean
from .screen import DeskScreen, Pane
from .session import prompt
from .session.seat import Message, Tone, View
from .session.session import Session

# Between two glances at the match's file, and two rounds of the folder.
GLANCE_SECONDS, ROUND_SECONDS = 0.5, 1.0
# How long the screen waits for a command before it is drawn, and before it says that it waits.
_BLINK_SECONDS, _PATIENCE_SECONDS = 0.08, 0.4


class Desk(App[None], inherit_bindings=False):
    TITLE = "narrador"
    CSS = looks.CSS
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "help", "Ajuda", key_display="F1"),
        Binding("f2", "rule", "Regra", key_display="F2"),
        Binding("f3", "prose", "Narrar", key_display="F3"),
        Binding("f4", "undo", "Desfazer", key_display="F4"),
        Binding("f5", "copy", "Copiar", key_display="F5"),
        Binding("f6", "matches", "Partidas", key_display="F6", priority=True),
        Binding("ctrl+q", "quit", "Sair", key_display="Ctrl+Q", priority=True),
        Binding("f7", "chase(False)", show=False),
        Binding("f9", "chase(True)", show=False),
        Binding("f8", "colours", show=False),
        Binding("ctrl+z", "undo", show=False),
        Binding("ctrl+c", "copy", show=False),
        Binding("escape", "escape", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
    ]

    def __init__(self, chosen: Mapping[str, str]) -> None:
        super().__init__()
        self.clerk, self.runner = Clerk(), Clerk()
        self.line, self.history = CommandLine(self._offers), History()
        self.desk, self.draft = DeskScreen(self.line), Draft()
        self.session = Session(
            chosen, self._watch_progress, partial(self.call_later, self._preview)
        )
        self.hinter = Hinter(self.desk.panes["hint"], self.clerk, self.session.seat)
        # The commands that have not come back yet.
        self.jobs: set[asyncio.Task[None]] = set()
        self._interrupted = Event()
        self.ansi_theme_dark, self.ansi_theme_light = looks.DARK_PALETTE, looks.LIGHT_PALETTE
        for colours in looks.THEMES.values():
            self.register_theme(colours)
        self.theme = self.session.view.theme

    def get_default_screen(self) -> DeskScreen:
        return self.desk

    def on_mount(self) -> None:
        self.desk.show(View(), is_first=True)
        self._put_prose(self.draft.read())
        self._do(self.session.open)
        self.run_worker(self._keep_glancing(), exit_on_error=False)
        self.run_worker(self._keep_looking(), exit_on_error=False)

    def on_unmount(self) -> None:
        self._interrupted.set()
        self.hinter.stop()
        for job in self.jobs:
            job.cancel()
        self.clerk.dismiss()
        self.runner.dismiss(0)

    async def on_event(self, event: events.Event) -> None:
        # A right click pastes before the window has the focus, and no widget would get it.
        if isinstance(event, events.Paste):
            self.app_focus = True
        await super().on_event(event)

    def copy_to_clipboard(self, text: str) -> None:
        """Ctrl+X and Ctrl+C on a selection, to where Ctrl+V reads."""
        self._start(self._copy_a_selection(text))

    async def _copy_a_selection(self, text: str) -> None:
        if not await self.clerk.do(partial(clipboard.copy, text)):
            self._say("Não consegui usar a área de transferência. Na narração, Ctrl+Z desfaz.")

    def _say(self, text: str, tone: Tone = Tone.WARNING) -> None:
        self.desk.panes["messages"].show(partial(talk.messages, [Message(text, tone)]))

    def _watch_progress(self, progress: str) -> None:
        """Called by the clerk."""
        if self._interrupted.is_set():
            raise InputError("Interrompido. Nada foi gravado.")
        self.call_later(self._say, f"{progress} Esc interrompe.", Tone.PLAIN)

    def _preview(self) -> None:
        """Uses the wait for the clipboard and the browser."""
        self.desk.lay_out(self.session.view)
        self.set_timer(_BLINK_SECONDS / 2, self.desk.await_the_copy)

    def _viewed(self, act: Callable[[], None]) -> View:
        act()
        return self.session.view

    def _do(self, act: Callable[[], None], line: str = "") -> None:
        """A `line` that fails comes back, to be mended or typed over."""
        self._interrupted.clear()
        self._start(self._await(self.clerk.do(partial(self._viewed, act)), line))

    def _start(self, waiting: Coroutine[None, None, None]) -> None:
        job = asyncio.create_task(waiting)
        self.jobs.add(job)
        job.add_done_callback(self.jobs.discard)

    async def _await(self, answer: "asyncio.Future[View]", line: str) -> None:
        # A quick command gets one frame, and the processor to itself.
        with self.batch_update():
            await asyncio.wait([answer], timeout=_BLINK_SECONDS)
        if not answer.done() and not (await asyncio.wait([answer], timeout=_PATIENCE_SECONDS))[0]:
            self._say("Um momento…", Tone.PLAIN)
        try:
            view = await answer
            is_refused = view.has_failed and view.post is self.desk.view.post
            self._show(view)
        except Exception as error:
            self._say(f"Erro: {errors.describe(error)[0]}", Tone.ERROR)
            return
        if is_refused and line and not self.line.value and not view.is_answered_by(line):
            self.line.put(line, selected=True)
        elif view.line_to_edit and line:
            self.line.put(view.line_to_edit)

    def _show(self, view: View) -> None:
        if not self.is_running:
            return
        prose = self.desk.prose
        is_new = view.post is not self.desk.view.post
        if is_new and view.spent_prose and view.spent_prose == prose.text:
            prose.clear()
            prose.display = prose.has_focus
        self._put_prose(self.draft.follow(view.seen.path if view.seen else None, prose.text))
        self.theme = view.theme
        self.desk.show(view)
        self.hinter.follow(self.line.value, view)

    def _put_prose(self, text: str) -> None:
        if text != (prose := self.desk.prose).text:
            prose.load_text(text)
            prose.move_cursor(prose.document.end)
            prose.display = bool(text) or prose.has_focus

    def on_text_area_changed(self) -> None:
        if not self.draft.keep(self.desk.prose.text):
            self._say("Não consegui guardar a narração. Se a janela fechar, ela se perde.")

    async def _keep_glancing(self) -> None:
        while True:
            await asyncio.sleep(GLANCE_SECONDS)
            view = await self.clerk.do(partial(self._viewed, self.session.glance))
            if view is not self.desk.view and not self.jobs:
                self._show(view)

    async def _keep_looking(self) -> None:
        """At the topics, in a thread that touches no match's file, so that no key waits for one."""
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            with suppress(InputError, OSError):
                while not self.jobs and (errand := await self.clerk.do(self.session.next_errand)):
                    found = await self.runner.do(partial(inbox.look, errand))
                    await self.clerk.do(partial(self.session.learn, errand, *found))

    def action_chase(self, stand_in: bool) -> None:
        self._clear_the_line()
        self._do(partial(self.session.chase, self.desk.chosen, stand_in=stand_in))

    async def _offers(self, line: str) -> Sequence[str]:
        # The line would take no keys until a long command had finished.
        return () if self.jobs else await self.hinter.offers(line, self.desk.view)

    def on_input_changed(self) -> None:
        if not self.line.is_cycling and (self.line.value or not self.jobs):
            self.hinter.follow(self.line.value, self.desk.view)

    def on_command_line_cycled(self, cycled: CommandLine.Cycled) -> None:
        self.hinter.show(prompt.Hint(tuple(cycled.offers)), cycled.chosen)

    def on_command_line_entered(self, entered: CommandLine.Entered) -> None:
        line, view = entered.line, self.desk.view
        if prompt.command_of(line) == "quit" and not (view.question and view.question.reading):
            self.exit()
            return
        if not view.question or prompt.command_of(line):
            self.history.add(line)
        if not line and self.desk.chosen is not None and view.look_up is None:
            line = str(self.desk.chosen + 1)
        self._do(partial(self.session.enter, line, self.desk.prose.text), entered.line)

    def on_command_line_stepped(self, stepped: CommandLine.Stepped) -> None:
        view, chosen = self.desk.view, self.desk.chosen
        question = view.question if view.look_up is None else None
        if question and question.options and not question.default:
            start = chosen if chosen is not None else min(0, stepped.back)
            self.desk.choose((start - stepped.back) % len(question.options), by_hand=True)
        else:
            self.line.put(self.history.step(stepped.back, self.line.value))

    def on_command_line_pasted(self, pasted: CommandLine.Pasted) -> None:
        self._leave_the_prose()
        question, text = self.desk.view.question, pasted.text.strip()
        is_one_line = len(text.splitlines()) <= 1
        is_awaited = self.line.value or (question and not question.reading) or not text
        is_typing = question is not None and question.takes_any_text
        is_a_topic = is_an_address(text) and not (self.line.value or is_typing)
        if (
            is_a_topic
            or not is_one_line
            or not (is_awaited or is_typing or prompt.command_of(text))
        ):
            self._clear_the_line()
            self._do(partial(self.session.paste, pasted.text))
        elif len(self.line.value + text) > MAX_LINE:
            self._say(f"A linha passaria de {MAX_LINE} letras. Um texto longo vai na tecla F3.")
        else:
            self.line.replace(clean(pasted.text.strip("\r\n")), *self.line.selection)

    def on_pane_clicked(self, clicked: Pane.Clicked) -> None:
        if clicked.click == "answer":
            self._do(partial(self.session.enter, clicked.value, self.desk.prose.text))
        elif clicked.click == "spoiler":
            self.desk.toggle_spoiler(clicked.value)
        elif clicked.click == "offer":
            self.line.finish_word(clicked.value)
        elif seen := self.desk.view.seen:
            side, index = clicked.value.split()
            name = typed_name(seen.entry.state.game, Side(side), int(index))
            self.line.put(f"{self.line.value.rstrip()} {prompt.join([name])} ".lstrip())
        self._leave_the_prose()

    def action_paste(self) -> None:
        """For a terminal that passes Ctrl+V on."""
        self._start(self._paste_the_clipboard())

    async def _paste_the_clipboard(self) -> None:
        text = await self.clerk.do(clipboard.paste)
        if not text:
            self._say("Não achei texto na área de transferência. Tente o botão direito do mouse.")
        elif self.desk.prose.has_focus:
            self.desk.prose.take(text)
        else:
            self.on_command_line_pasted(CommandLine.Pasted(text))

    def action_help(self) -> None:
        if prompt.command_of(self.line.value) in (None, "quit", "amend", "help"):
            self._do(partial(self.session.show, looks.explained()))
        else:
            self._do(partial(self.session.explain, self.line.value))

    def _clear_the_line(self) -> None:
        """Or the next Enter would run it, and not answer what is asked."""
        self._leave_the_prose()
        self.history.add(self.line.value)
        self.line.put("")

    def action_rule(self) -> None:
        self._clear_the_line()
        self.line.put("regra ")
        self._do(self.session.list_the_rules)

    def _leave_the_prose(self) -> None:
        self.line.focus()
        self.desk.prose.display = bool(self.desk.prose.text)

    def action_prose(self) -> None:
        if self.desk.prose.has_focus:
            self._leave_the_prose()
        else:
            self.desk.prose.display = True
            self.desk.prose.focus()

    def action_undo(self) -> None:
        self._clear_the_line()
        self._do(self.session.offer_undo)

    def action_copy(self) -> None:
        self._do(self.session.copy_again)

    def action_matches(self) -> None:
        self._clear_the_line()
        self._do(self.session.offer_matches)

    def action_colours(self) -> None:
        self._do(self.session.switch_theme)

    def action_page(self, pages: int) -> None:
        pane = self.desk.reading_pane
        pane.scroll_relative(y=pages * (pane.size.height - 1), animate=False)

    def action_escape(self) -> None:
        if self.jobs:
            self._interrupted.set()
        elif self.desk.prose.has_focus:
            self._leave_the_prose()
        elif self.line.value and self.desk.view.look_up is None:
            self._clear_the_line()
        else:
            self._do(self.session.escape)
