"""Asks Typer what could finish a word, for whoever has split the line himself."""

from typing import NamedTuple

from typer._completion_classes import PowerShellComplete
from typer.core import TyperGroup

from narrador.service.workspace import Workspace


class Candidate(NamedTuple):
    # What comes before the value in the same word, as in `--time=`.
    option: str
    value: str
    tip: str


def candidates(
    root: TyperGroup, before: list[str], typed: str, work: Workspace | None = None
) -> list[Candidate]:
    items = PowerShellComplete(root, {"obj": work}, "narrador", "").get_completions(before, typed)
    name, equals, _ = typed.partition("=")
    option = name + equals if equals and name.startswith("-") else ""
    return [Candidate(option, item.value, item.help or "") for item in items]
