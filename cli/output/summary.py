"""The summary on standard error, when a person is watching. Nothing is loaded otherwise."""

from pathlib import Path
from typing import TYPE_CHECKING

from narrador.cli.console.front import Front
from narrador.cli.options.post import PostOptions
from narrador.rules.engine import Step
from narrador.templates.teller import document

if TYPE_CHECKING:
    from narrador.cli.options.teams import TeamOptions
    from narrador.match.entries import Entry


def after_single_action(
    step: Step | None, entry: "Entry", teams: "TeamOptions", post: PostOptions
) -> None:
    if step and post.work.front.wants_summary:
        from narrador.cli.console import screens
        from narrador.cli.output import next_command

        suggestions = next_command.from_sheets(step, teams, post.output)
        screens.summarize(entry.account.summary, suggestions)


def after_match_entry(front: Front, entry: "Entry", path: Path | None) -> None:
    if front.wants_summary:
        from narrador.cli.console import screens
        from narrador.cli.output import next_command

        screens.summarize(document(entry)["summary"], next_command.in_match(entry, path))
