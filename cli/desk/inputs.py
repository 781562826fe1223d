"""The command line with its history, and the place for prose with its draft."""

from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.timer import Timer
from textual.widgets import Input, TextArea

from ...reading.proposal.turn import is_from_a_forum
from ...reading.text import drop_controls
from .session import prompt

MAX_LINE = 2000
_WAY_OUT = "F3 entra e sai"
# No hand types two keys so close together.
_BURST_SECONDS = 0.01
# How long to wait for what follows a suspect Enter, and then for the rest of a paste.
_FIRST_WAIT, _LATER_WAIT = 0.02, 0.2
_AS_TEXT = {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}


def clean(pasted: str) -> str:
    return drop_controls("\n".join(pasted.replace("\t", " ").splitlines()))


class CommandLine(Input):
    """An old Windows console pastes by pressing keys, Enter among them, which must run nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+v", "app.paste", show=False)]
    # It has no scrollbar, so the length of its text need not lay the screen out at every key.
    virtual_size = reactive(Size(0, 0))

    @dataclass
    class Entered(Message):
        line: str

    @dataclass
    class Pasted(Message):
        text: str

    @dataclass
    class Stepped(Message):
        back: int

    @dataclass
    class Cycled(Message):
        offers: Sequence[str]
        chosen: int

    def __init__(self, offers_for: Callable[[str], Awaitable[Sequence[str]]]) -> None:
        super().__init__(id="line", select_on_focus=False, compact=True)
        self.cursor_blink = False
        self._offers_for = offers_for
        self._last_key_time = 0.0
        self._gathered: list[str] = []
        self._wait: Timer | None = None
        # While Tab goes round: the offers, its place among them, and the line as it left it.
        self._round: tuple[Sequence[str], int, str] = ((), 0, "")

    def put(self, line: str, *, selected: bool = False) -> None:
        self.value, self.cursor_position = line, len(line)
        if selected:
            self.select_all()

    def finish_word(self, offer: str, *, is_final: bool = True) -> None:
        """In place of the offer that Tab put there, which may be of several words."""
        offers, place, _ = self._round
        end = self.cursor_position
        start = (
            end - len(offers[place])
            if self.is_cycling
            else prompt.last_word_start(self.value[:end])
        )
        self.replace(offer + " " * is_final, start, end)

    @property
    def is_gathering(self) -> bool:
        return bool(self._gathered)

    @property
    def is_cycling(self) -> bool:
        offers, _, line = self._round
        return bool(offers) and line == self.value

    async def _tab(self, step: int) -> None:
        offers, place, _ = self._round
        if self.is_cycling:
            place = (place + step) % len(offers)
        else:
            offers, place = await self._offers_for(self.value[: self.cursor_position]), 0
        if offers:
            self.finish_word(offers[place], is_final=not offers[1:])
        if offers[1:]:
            self._round = (offers, place, self.value)
            self.app.post_message(self.Cycled(offers, place))

    def _settle(self) -> None:
        """An Enter by itself runs the line. With more keys behind it, all of it was a paste."""
        if self._wait:
            self._wait.stop()
        gathered, self._gathered = "".join(self._gathered), []
        if gathered:
            line, self.value, self._round = self.value, "", ((), 0, "")
            is_paste = bool(gathered.strip()) or gathered.count("\n") > 2
            self.app.post_message(self.Pasted(line + gathered) if is_paste else self.Entered(line))

    def _gather(self, character: str, seconds: float) -> None:
        self._gathered.append(character)
        if self._wait:
            self._wait.stop()
        self._wait = self.set_timer(seconds, self._stop_waiting)

    def _stop_waiting(self) -> None:
        # On a busy machine, the rest of a paste may have come and not yet been looked at.
        if self.is_gathering and (self.message_queue_size or self.app.message_queue_size):
            self._wait = self.set_timer(_FIRST_WAIT, self._stop_waiting)
        else:
            self._settle()

    async def on_key(self, event: events.Key) -> None:
        is_burst, self._last_key_time = (
            event.time - self._last_key_time < _BURST_SECONDS,
            event.time,
        )
        character = _AS_TEXT.get(event.key, event.character if event.is_printable else None)
        if self.is_gathering and character:
            self._gather(character, _LATER_WAIT)
        elif character == "\n" and self.value and not is_burst:
            self._gathered.append(character)
            self._settle()
        elif character == "\n":
            self._gather(character, _FIRST_WAIT)
        elif event.key in ("tab", "shift+tab"):
            await self._tab(1 if event.key == "tab" else -1)
        else:
            self._settle()
            if event.key not in ("up", "down"):
                return
            self.app.post_message(self.Stepped(1 if event.key == "up" else -1))
        event.stop()
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.app.post_message(self.Pasted(event.text))


class Prose(TextArea):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+v", "app.paste", show=False)]

    def __init__(self) -> None:
        super().__init__(id="prose", highlight_cursor_line=False)
        self.cursor_blink = False
        self.border_title = "A sua narração, que entra no próximo lance"
        self.border_subtitle = _WAY_OUT

    def take(self, pasted: str) -> None:
        """Posts were meant for the line, and would else be published as the narration."""
        if is_from_a_forum(text := clean(pasted)):
            self.post_message(CommandLine.Pasted(pasted))
        else:
            self.move_cursor(self.replace(text, *self.selection).end_location)

    def on_text_area_changed(self) -> None:
        lines = self.document.line_count
        self.border_subtitle = f"{lines} linhas · {_WAY_OUT}" if lines > 1 else _WAY_OUT

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.take(event.text)


_KEPT = 200


class History:
    def __init__(self) -> None:
        self._lines: deque[str] = deque(maxlen=_KEPT)
        self._steps_back = 0
        self._unfinished = ""

    def add(self, line: str) -> None:
        if line.strip() and not (self._lines and self._lines[-1] == line):
            self._lines.append(line)
        self._steps_back = 0

    def step(self, back: int, line: str) -> str:
        """Past the newest comes the `line` that was being typed."""
        if not self._steps_back:
            self._unfinished = line
        self._steps_back = max(0, min(len(self._lines), self._steps_back + back))
        return self._lines[-self._steps_back] if self._steps_back else self._unfinished


class Draft:
    def __init__(self) -> None:
        self._match: Path | None = None

    @property
    def _path(self) -> Path:
        match = self._match or Path("narrador")
        return match.with_name(f".{match.name}.rascunho")

    def read(self) -> str:
        with suppress(OSError):
            return self._path.read_text("utf-8", "replace")
        return ""

    def keep(self, text: str) -> bool:
        """Whether it could."""
        scratch = self._path.with_suffix(".tmp")
        try:
            if text:
                scratch.write_text(text, "utf-8", "replace")
                scratch.replace(self._path)
            else:
                self._path.unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def follow(self, match: Path | None, text: str) -> str:
        """The prose to show at that match. What was written before any was chosen comes along."""
        if match is None or (self._match and match.resolve() == self._match.resolve()):
            return text
        carried = "" if self._match else text
        self.keep(text if self._match else "")
        self._match = match
        self.keep(text := "\n\n".join(filter(None, (self.read(), carried))))
        return text
