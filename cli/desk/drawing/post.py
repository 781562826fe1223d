"""A post's BBCode, as a forum would show it."""

import re
from collections.abc import Collection
from functools import lru_cache

from rich.color import Color, ColorParseError
from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from ....reading.tags import STANDALONE, TAG, is_small, value_of
from ...console.screens import table, text
from .picture import Picture, clickable

_STYLES = {"b": "bold", "i": "italic", "u": "underline", "s": "strike", "strike": "strike"}
_STYLES |= {"url": "underline", "img": "underline", "th": "bold"}
_AS_TEXT = {"br": "\n", "*": "\n• ", "li": "\n• "}
# These start a line, and end one.
_BLOCKS = ("center", "quote", "spoiler", "table", "list", "hr")


@lru_cache
def _style(name: str, value: str) -> str:
    if name == "size":
        return "dim" if is_small(value) else ""
    if name == "color":
        try:
            return Color.parse(value).name
        except ColorParseError:
            return ""
    return _STYLES.get(name, "")


class _Layout:
    def __init__(self, opened: Collection[str]) -> None:
        self.opened = opened
        self.parts: list[RenderableType] = []
        self.verdict: int | None = None
        self.tags: list[tuple[str, str]] = []
        self.line = Text()
        self.rows: list[list[Text]] = []
        self.spoilers = 0
        # How many spoilers deep the text is, inside a closed one.
        self.hidden = 0
        self.follows_a_block = False

    def inside(self, *names: str) -> bool:
        return any(name in names for name, _ in self.tags)

    def end_line(self) -> None:
        if self.inside("center"):
            self.line.justify = "center"
        if self.inside("quote", "spoiler"):
            self.line = Text.assemble(("│ ", "dim"), self.line)
        self.parts.append(self.line)
        self.line = Text()

    def write(self, words: str) -> None:
        if self.hidden or not words:
            return
        style = " ".join(filter(None, (_style(*tag) for tag in self.tags)))
        if self.inside("table"):
            if self.inside("td", "th") and self.rows and self.rows[-1]:
                self.rows[-1][-1].append_text(text(words, style))
            return
        first, *others = (words.removeprefix("\n") if self.follows_a_block else words).split("\n")
        self.follows_a_block = False
        self.line.append_text(text(first, style))
        if first and self.inside("color") and self.is_big:
            self.verdict = len(self.parts)
        for line in others:
            self.end_line()
            self.line.append_text(text(line, style))

    @property
    def is_big(self) -> bool:
        return any(name == "size" and not is_small(value) for name, value in self.tags)

    def open(self, name: str, value: str) -> None:
        if name == "spoiler":
            self.spoilers += 1
            is_open = str(self.spoilers) in self.opened
            title = text(f"[{'-' if is_open else '+'}] {value or 'Spoiler'}", "bold blue")
            self.parts.append(clickable(title, "spoiler", str(self.spoilers)))
            self.hidden = int(not is_open)
        elif name == "hr":
            self.parts.append(Rule(style="dim"))
        elif name == "quote" and value:
            self.parts.append(text(f"│ {value} escreveu:", "bold"))
        elif name == "tr":
            self.rows.append([])
        elif name in ("td", "th") and self.rows:
            self.rows[-1].append(Text())
        elif name in _AS_TEXT:
            self.write(_AS_TEXT[name])
        if name not in STANDALONE and not self.hidden:
            self.tags.append((name, value))

    def close(self, name: str) -> None:
        if self.tags and self.tags[-1][0] == name:
            self.tags.pop()
        if name == "table" and self.rows:
            titles, *rows = self.rows
            grid = table(*titles)
            for row in rows:
                grid.add_row(*row)
            self.parts.append(grid)
            self.rows = []

    def take(self, tag: re.Match[str]) -> None:
        name = tag["name"].lower()
        if self.hidden:
            self.hidden += (-1 if tag["closing"] else 1) * (name == "spoiler")
            return
        if name in _BLOCKS:
            if self.line:
                self.end_line()
            self.follows_a_block = True
        if tag["closing"]:
            self.close(name)
        else:
            self.open(name, value_of(tag))


def draw(post: str, opened: Collection[str], _width: int) -> Picture:
    """`opened` numbers the spoilers that were clicked. The anchor is the last verdict."""
    layout, position = _Layout(opened), 0
    for tag in TAG.finditer(post):
        layout.write(post[position : tag.start()])
        layout.take(tag)
        position = tag.end()
    layout.write(post[position:])
    layout.end_line()
    return Picture(layout.parts, layout.verdict)
