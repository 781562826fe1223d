"""The desk's panes, and which of them show what."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from rich.console import RenderableType
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region, Size
from textual.message import Message
from textual.screen import Screen
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import Footer, Label

from ...service import errors
from ...service.press import Post
from ..console import screens
from ..console.dialogue import Question
from ..console.screens import text
from .drawing import board, post, talk
from .drawing.picture import CLICK, Click, Picture
from .inputs import CommandLine, Prose
from .session.seat import View

Draw = Callable[[int], Picture]
# The lines after a verdict give its reason.
_AFTER_THE_ANCHOR = 2


def _likeness(part: RenderableType, width: int) -> object:
    """Equal for two texts that would be drawn alike."""
    if isinstance(part, Text):
        return width, part.plain, part.style, part.justify, *part.spans
    return object()


class Pane(ScrollView, can_focus=False):
    class Clicked(Message):
        def __init__(self, click: Click, value: str) -> None:
            super().__init__()
            self.click, self.value = click, value

    def __init__(self, name: str, *, scrolls: bool) -> None:
        super().__init__(id=name, classes="scrolls" if scrolls else None)
        # Left free, so that a scrollbar which comes or goes changes no line.
        self._gutter = int(scrolls)
        self._draw: Draw = lambda _width: Picture()
        self._drawn_for: int | None = None
        self._anchor_row, self._title = 0, ""
        self.rows: list[Strip] = []
        self._known: dict[object, list[Strip]] = {}
        self._window = 0, 0, Style()

    def show(self, draw: Draw, *, keeps_its_place: bool = False) -> None:
        self._draw, self._drawn_for = draw, None
        self._fit(scrolls=not keeps_its_place)

    def entitle(self, title: str) -> None:
        # Setting it redraws the whole pane.
        if title != self._title:
            self.border_title = self._title = title

    def _strips(self, part: RenderableType, width: int) -> list[Strip]:
        console = self.app.console
        if not isinstance(part, Text):
            options = console.options.update(
                width=width, height=None, markup=False, highlight=False
            )
            return [Strip(line) for line in console.render_lines(part, options, pad=False)]
        # Most lines fit, and Rich's wrapping is the larger part of a redraw.
        fits = part.cell_len <= width and not part.justify and "\n" not in part.plain
        lines = [part] if fits else part.wrap(console, width)
        # Rich leaves out a line's own style when it has no spans.
        return [Strip(Text.assemble(line).render(console)) for line in lines]

    def _lay_out(self, width: int) -> None:
        if width == self._drawn_for or width < 1:
            return
        # A part that has not changed keeps its rows, and what Textual has worked out for them.
        old, self._known = self._known, {}
        self._drawn_for, self._anchor_row, self.rows = width, 0, []
        try:
            parts, anchor = self._draw(width)
            for place, part in enumerate(parts):
                self._anchor_row = len(self.rows) if place == anchor else self._anchor_row
                key = _likeness(part, width)
                self._known[key] = old.get(key) or self._strips(part, width)
                self.rows += self._known[key]
        except Exception as error:
            self.rows = self._strips(text(errors.describe(error)[0], "red"), width)

    def _fit(self, *, scrolls: bool) -> None:
        room, before = self.content_region.size, self.rows
        self._lay_out(room.width - self._gutter)
        size = Size(0, len(self.rows))
        if self.show_vertical_scrollbar and size.height > room.height:
            # It overflows as it did before, so the screen need not be laid out again.
            self.set_reactive(Pane.virtual_size, size)
            self.vertical_scrollbar.window_virtual_size = size.height
        self.virtual_size = size
        is_in_view = self._anchor_row + _AFTER_THE_ANCHOR < room.height
        wanted = 0 if is_in_view else max(0, self._anchor_row - 1)
        top = min(wanted if scrolls else self.scroll_offset.y, self.max_scroll_y)
        if top != self.scroll_y:
            self.scroll_to(y=top, animate=False, immediate=True, force=True)
        pairs = enumerate(zip_longest(before, self.rows), -self.scroll_offset.y)
        if changed := [Region(0, y, room.width, 1) for y, (old, new) in pairs if old is not new]:
            self.refresh(*changed)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._lay_out(width - self._gutter)
        return len(self.rows)

    def on_resize(self) -> None:
        self._fit(scrolls=True)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Once for all the lines: Textual works them out anew at each look.
        self._window = self.scroll_offset.y, self.scrollable_content_region.width, self.rich_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        top, width, style = self._window
        strip = self.rows[top + y] if top + y < len(self.rows) else Strip([])
        return strip.apply_style(style).crop_extend(0, width, style)

    def on_click(self, event: events.Click) -> None:
        # The second half of a double click would answer a question that was not yet seen.
        if event.chain == 1 and (clicked := event.style.meta.get(CLICK)):
            self.post_message(self.Clicked(*clicked))


_SCROLLING = ("squads", "post", "look-up", "question", "messages")
_PANES = ("score", "pitch", "owed", "hint", *_SCROLLING)
_TITLES = {None: "Último post", True: "Último post · copiado", False: "Último post · NÃO copiado"}
_PROPOSAL = "Proposta, ainda não gravada · PgDn rola"
_WELCOME = (
    "\nEscolha abaixo, com as setas e Enter, com o número ou com um clique.\n"
    "F6 sempre volta a esta lista, e F1 explica o resto."
)
_TALL = 28


class DeskScreen(Screen[None]):
    AUTO_FOCUS = "#line"

    def __init__(self, line: CommandLine) -> None:
        super().__init__()
        self.line, self.prose = line, Prose()
        self.panes = {name: Pane(name, scrolls=name in _SCROLLING) for name in _PANES}
        self.middle = Horizontal(self.panes["squads"], self.panes["post"], id="middle")
        self.view = self._laid_out = View()
        # The answer that the arrow keys are on.
        self.chosen: int | None = None
        self._has_chosen = False
        self._open_spoilers: set[str] = set()

    def compose(self) -> ComposeResult:
        self.prose.display = False
        yield from (self.panes["score"], self.panes["pitch"], self.middle)
        yield from (self.panes[name] for name in ("look-up", "owed", "question"))
        yield from (self.prose, self.panes["messages"], self.panes["hint"])
        yield Horizontal(Label("»"), self.line, id="entry")
        yield Footer(show_command_palette=False, compact=True)

    def on_resize(self) -> None:
        self._show_the_match()

    def show(self, view: View, *, is_first: bool = False) -> None:
        self.view = view
        self.lay_out(view, is_first=is_first)
        self.panes["messages"].show(partial(talk.messages, view.messages))
        self._name_the_panes()

    def lay_out(self, view: View, *, is_first: bool = False) -> None:
        """All but the messages and the titles, which tell whether a post was copied."""
        old, self._laid_out = self._laid_out, view
        panes, is_covered = self.panes, view.look_up is not None
        self.middle.display, panes["look-up"].display = not is_covered, is_covered
        # A proposal lists the players itself, and needs the width.
        panes["squads"].display = view.at is not None and not (
            view.question and view.question.reading
        )
        panes["pitch"].display = panes["owed"].display = view.at is not None and not is_covered
        panes["question"].display = view.question is not None and not is_covered
        if is_first or view.at is not old.at:
            self._show_the_match()
        if view.question is not old.question:
            self._ask(view.question, old.question)
        if is_first or view.post is not old.post or view.question is not old.question:
            self._open_spoilers = set()
            panes["post"].show(self._post())
        if view.look_up is not old.look_up and view.look_up is not None:
            panes["look-up"].show(self._drawn(view.look_up))

    def await_the_copy(self) -> None:
        """For a post that is drawn before the clipboard has it."""
        if self._laid_out.post is not self.view.post:
            self.panes["post"].entitle(_TITLES[None])
            self.panes["messages"].show(partial(talk.messages, ()))

    def _ask(self, question: Question | None, last: Question | None) -> None:
        is_inbox = bool(question and question.matches)
        self.panes["question"].set_class(is_inbox, "inbox")
        if (
            question
            and last
            and is_inbox
            and len(question.matches) == len(last.matches)
            and self._has_chosen
        ):
            # It was only brought up to date, and Enter must still open what he chose.
            self.choose(self.chosen)
            return
        self._has_chosen = False
        suggested = question.suggested if question else ""
        is_text = question is not None and question.takes_any_text
        self.choose(int(suggested) - 1 if suggested and not is_text else None)
        if suggested and is_text:
            self.line.put(suggested)

    def _name_the_panes(self) -> None:
        view, question = self.view, self.view.question
        title = _TITLES[view.is_copied] if view.post else ""
        is_proposal = question and question.reading
        title = "A ficha, como foi lida · PgDn rola" if question and question.shown else title
        self.panes["post"].entitle(_PROPOSAL if is_proposal else title)
        may_copy = " · F5 copia" if isinstance(view.look_up, Post) else ""
        self.panes["look-up"].entitle(f"Esc volta · PgUp e PgDn rolam{may_copy}")
        if question and view.look_up is None:
            may_leave = view.seen or not question.matches
            self.line.placeholder = question.prompt + (". Esc desiste." if may_leave else "")
        elif view.follows_a_topic:
            self.line.placeholder = "Enter busca as ordens no tópico. Ou digite um comando"
        else:
            self.line.placeholder = "Cole os posts (Ctrl+V), ou digite um comando"

    def _show_the_match(self) -> None:
        seen = self._laid_out.at
        self.panes["score"].show(partial(board.score, seen))
        if seen:
            game, rows_a_team = seen.entry.state.game, 2 if self.app.size.height >= _TALL else 1
            self.panes["pitch"].show(partial(board.pitch, game, rows_a_team))
            self.panes["squads"].show(partial(board.squads, game), keeps_its_place=True)
            self.panes["owed"].show(partial(board.owed, seen))

    def _drawn(self, shown: Post | str) -> Draw:
        if isinstance(shown, Post) and (document := shown.screen):
            return lambda _width: Picture([screens.drawn(document)])
        if isinstance(shown, Post) and shown.is_bbcode:
            return partial(post.draw, shown.text, self._open_spoilers)
        lines = (shown if isinstance(shown, str) else shown.text).split("\n")
        return lambda _width: Picture([text(line) for line in lines])

    def _post(self) -> Draw:
        question = self._laid_out.question
        if question and question.reading:
            return partial(talk.proposal, question.reading)
        return self._drawn((question and question.shown) or self._laid_out.post or _WELCOME)

    @property
    def reading_pane(self) -> Pane:
        return self.panes["post" if self.view.look_up is None else "look-up"]

    def toggle_spoiler(self, number: str) -> None:
        self._open_spoilers ^= {number}
        look_up = self.view.look_up
        draw = self._post() if look_up is None else self._drawn(look_up)
        self.reading_pane.show(draw, keeps_its_place=True)

    def choose(self, option: int | None, *, by_hand: bool = False) -> None:
        self.chosen, self._has_chosen = option, self._has_chosen or by_hand
        if question := self._laid_out.question:
            self.panes["question"].show(partial(talk.question, question, option))
