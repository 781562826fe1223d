"""The pieces that Rich screens share."""

from rich import box
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from narrador.reading.text import drop_controls


def text(words: str, style: str = "") -> Text:
    """Users' words, as neither markup nor a terminal's codes."""
    return Text(drop_controls(words), style)


def table(*titles: str | Text) -> Table:
    columns = (Column(title) for title in titles)
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def bar(share: float, width: int, color: str = "green") -> ProgressBar:
    return ProgressBar(1, share, width, complete_style=color, finished_style=color)
