"""What a pane is given to show, and how a part of it is made clickable."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rich.console import RenderableType
from rich.style import Style
from rich.text import Text

from ...console.screens import text

# A click answers the question, names a player, finishes the line's last word, or opens a spoiler.
Click = Literal["answer", "player", "offer", "spoiler"]
CLICK = "desk"


class Picture(NamedTuple):
    parts: Sequence[RenderableType] = ()
    # The part that must be in view.
    anchor: int | None = None


def clickable(shown: Text, click: Click, value: str) -> Text:
    shown.stylize(Style(meta={CLICK: (click, value)}))
    return shown


def shortened(words: str, width: int, style: str = "") -> Text:
    shown = text(words, style)
    shown.truncate(max(1, width), overflow="ellipsis")
    return shown


def fitted(words: str | Text, width: int, style: str = "") -> Text:
    """Cut or padded to the width."""
    shown = text(words, style) if isinstance(words, str) else words
    shown.truncate(max(1, width), overflow="ellipsis", pad=True)
    return shown


def packed(pieces: Iterable[Text], gap: str, width: int) -> list[Text]:
    """Rows that break between pieces, and never inside one that fits."""
    rows: list[Text] = []
    for piece in pieces:
        if rows and rows[-1].cell_len + len(gap) + piece.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], gap, piece)
        else:
            rows.append(piece)
    return rows
