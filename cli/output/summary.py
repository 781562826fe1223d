"""The summary on standard error, when a person is watching. Nothing is loaded otherwise."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from narrador.cli.console import terminal
from narrador.cli.options.post import OutputOptions
from narrador.rules.engine import Step
from narrador.rules.orders import Order
from narrador.templates.documents.players import Document

if TYPE_CHECKING:
    from narrador.cli.options.teams import TeamOptions
    from narrador.match.store.history import State


def after_single_action(
    document: Document, step: Step, teams: "TeamOptions", output: OutputOptions
) -> None:
    if terminal.is_watched(sys.stderr):
        from narrador.cli.console import screens
        from narrador.cli.output import next_command

        screens.summarize(document["summary"], next_command.from_sheets(step, teams, output))


def after_match_entry(
    document: Document, state: "State", order: Order | None, path: Path | None
) -> None:
    if terminal.is_watched(sys.stderr):
        from narrador.cli.console import screens
        from narrador.cli.output import next_command

        seal = state.seal
        unrolled = seal is not None and not (seal.dice_used or seal.dice_typed)
        awaits_phrases = seal is not None and unrolled and len(seal.phrases) < 2
        suggestions = next_command.in_match(state.game, order, path, awaits_phrases=awaits_phrases)
        screens.summarize(document["summary"], suggestions)
