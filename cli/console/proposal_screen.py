"""The proposal beside the words that it came from."""

from collections.abc import Sequence

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from narrador.cli.console.screens import console
from narrador.templates.documents.proposal import ProposedStep, ReadDocument
from narrador.templates.safety import drop_controls
from narrador.templates.words import sentence

_LONGEST_SOURCE = 600


def _text(text: str, style: str = "") -> Text:
    return Text(drop_controls(text), style)


def _source(author: str, said: str, used: set[str]) -> Panel:
    text = _text(said if len(said) <= _LONGEST_SOURCE else said[:_LONGEST_SOURCE] + "...")
    text.highlight_words(used, "bold cyan")
    return Panel(text, title=_text(author, "bold"), title_align="left", border_style="dim")


def _step(number: int, step: ProposedStep) -> Group:
    table = Table(box=box.SIMPLE, show_header=False, show_edge=False, padding=(0, 0, 0, 1))
    last_role = ""
    for part in step["evidence"]:
        role = "" if part["role"] == last_role else part["role"]
        words = f"«{part['words']}»" if part["words"] else ""
        cells = [_text(part["value"], "bold")] if part["value"] else []
        table.add_row(Text(f"  {role}", "dim"), *cells, _text(words, "cyan"))
        last_role = part["role"]
    return Group(_text(f"{number}. {sentence(step['summary'])}", "bold green"), table)


def show(document: ReadDocument, sources: Sequence[tuple[str, str]]) -> None:
    """`sources` are the managers' posts, each with its author."""
    steps = document["proposal"]
    used = {part["words"] for step in steps for part in step["evidence"]} - {""}
    console(stderr=True).print(
        Group(
            "",
            *(_source(author, said, used) for author, said in sources),
            *(_step(number, step) for number, step in enumerate(steps, 1)),
            *(_text(f"Observação: {note}", "yellow") for note in document["notes"]),
        )
    )


def menu(question: str, options: Sequence[str]) -> None:
    rows = (_text(f"  {number}. {option}") for number, option in enumerate(options, 1))
    console(stderr=True).print(Group("", _text(question, "bold yellow"), *rows))
