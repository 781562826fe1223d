"""The pieces that Rich screens share."""

from rich import box
from rich.progress_bar import ProgressBar
from rich.table import Table


def table(*titles: str) -> Table:
    return Table(*titles, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def bar(share: float, width: int, color: str = "green") -> ProgressBar:
    return ProgressBar(1, share, width, complete_style=color, finished_style=color)
