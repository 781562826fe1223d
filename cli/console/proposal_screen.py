"""The proposal beside the words that it came from."""

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from narrador.cli.console.dialogue import Reading
from narrador.cli.console.screens import console
from narrador.cli.console.widgets import text
from narrador.reading.words import sentence
from narrador.templates.documents.frame import Document

_LONGEST_SOURCE = 600


def sources(reading: Reading) -> list[tuple[Text, Text]]:
    """Each author and his post, with the words that were used picked out."""
    steps = reading.document["proposal"]
    used = {part["words"] for step in steps for part in step["evidence"]} - {""}
    found = []
    for author, said in reading.sources:
        shown = text(said if len(said) <= _LONGEST_SOURCE else said[:_LONGEST_SOURCE] + "...")
        if used:
            shown.highlight_words(used, "bold cyan")
        found.append((text(author, "bold"), shown))
    return found


def heading(number: int, step: Document) -> Text:
    return text(f"{number}. {sentence(step['summary'])}", "bold green")


def notes(reading: Reading) -> list[Text]:
    return [text(f"Observação: {note}", "yellow") for note in reading.document["notes"]]


def _step(number: int, step: Document) -> Group:
    table = Table(box=box.SIMPLE, show_header=False, show_edge=False, padding=(0, 0, 0, 1))
    last_role = ""
    for part in step["evidence"]:
        role = "" if part["role"] == last_role else part["role"]
        words = f"«{part['words']}»" if part["words"] else ""
        cells = [text(part["value"], "bold")] if part["value"] else []
        table.add_row(Text(f"  {role}", "dim"), *cells, text(words, "cyan"))
        last_role = part["role"]
    return Group(heading(number, step), table)


def show(reading: Reading) -> None:
    posts = (
        Panel(said, title=author, title_align="left", border_style="dim")
        for author, said in sources(reading)
    )
    console(stderr=True).print(
        Group(
            "",
            *posts,
            *(_step(number, step) for number, step in enumerate(reading.document["proposal"], 1)),
            *notes(reading),
        )
    )
