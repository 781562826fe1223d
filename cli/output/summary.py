"""The summary on standard error, when a person is watching. Nothing is loaded otherwise."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from narrador.cli.console import terminal
from narrador.cli.options.post import OutputOptions
from narrador.match.resolving import Resolved

if TYPE_CHECKING:
    from narrador.cli.options.teams import TeamOptions
    from narrador.match.journal import Entry


def after_single_action(resolved: Resolved, teams: "TeamOptions", output: OutputOptions) -> None:
    if resolved.step and terminal.is_watched(sys.stderr):
        from narrador.cli.console import screens
        from narrador.cli.output import next_command

        suggestions = next_command.from_sheets(resolved.step, teams, output)
        screens.summarize(resolved.document["summary"], suggestions)


def after_match_entry(entry: "Entry", path: Path | None) -> None:
    if terminal.is_watched(sys.stderr):
        from narrador.cli.console import screens
        from narrador.cli.output import next_command

        screens.summarize(entry.document["summary"], next_command.in_match(entry, path))
