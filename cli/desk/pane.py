"""A part of the screen that shows a picture, and says what was clicked in it."""

from collections.abc import Callable

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from narrador.cli.console.widgets import text
from narrador.cli.desk.drawing.picture import CLICK, Click, Picture
from narrador.service import errors

Draw = Callable[[int], Picture]
# The lines after a verdict give its reason.
_AFTER_THE_ANCHOR = 2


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
        self._anchor_row = 0
        self.rows: list[Strip] = []

    def show(self, draw: Draw, *, keeps_its_place: bool = False) -> None:
        self._draw, self._drawn_for = draw, None
        self._fit(scrolls=not keeps_its_place)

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
        # A row that has not changed keeps what Textual has worked out for it.
        old = {tuple(row): row for row in self.rows}
        self._drawn_for, self._anchor_row, self.rows = width, 0, []
        try:
            parts, anchor = self._draw(width)
            for place, part in enumerate(parts):
                self._anchor_row = len(self.rows) if place == anchor else self._anchor_row
                self.rows += (old.get(tuple(row), row) for row in self._strips(part, width))
        except Exception as error:
            self.rows = self._strips(text(errors.describe(error)[0], "red"), width)

    def _fit(self, *, scrolls: bool) -> None:
        room = self.content_region.size
        self._lay_out(room.width - self._gutter)
        self.virtual_size = Size(0, len(self.rows))
        if scrolls:
            is_in_view = self._anchor_row + _AFTER_THE_ANCHOR < room.height
            top = 0 if is_in_view else self._anchor_row - 1
            self.scroll_to(y=top, animate=False, immediate=True, force=True)
        self.refresh()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._lay_out(width - self._gutter)
        return len(self.rows)

    def on_resize(self) -> None:
        self._fit(scrolls=True)

    def render_line(self, y: int) -> Strip:
        row, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        strip = self.rows[row] if row < len(self.rows) else Strip([])
        return strip.apply_style(self.rich_style).crop_extend(0, width, self.rich_style)

    def on_click(self, event: events.Click) -> None:
        # The second half of a double click would answer a question that was not yet seen.
        if event.chain == 1 and (clicked := event.style.meta.get(CLICK)):
            self.post_message(self.Clicked(*clicked))
