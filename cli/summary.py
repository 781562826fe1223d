"""The summary on standard error, when a person is watching. Nothing is loaded otherwise."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from narrador.cli.output import terminal
from narrador.cli.output.options import OutputOptions
from narrador.rules.engine import Step
from narrador.rules.orders import Order
from narrador.templates.documents.players import Document

if TYPE_CHECKING:
    from narrador.cli.stage import TeamOptions
    from narrador.match.store.history import State


def after_single_action(
    document: Document, step: Step, teams: "TeamOptions", output: OutputOptions
) -> None:
    if terminal.is_watched(sys.stderr):
        from narrador.cli import sequels
        from narrador.cli.output import screens

        screens.summarize(document["summary"], sequels.from_sheets(step, teams, output))


def after_match_entry(
    document: Document, state: "State", order: Order | None, path: Path | None
) -> None:
    if terminal.is_watched(sys.stderr):
        from narrador.cli import sequels
        from narrador.cli.output import screens

        seal = state.seal
        unrolled = seal is not None and not (seal.dice_used or seal.dice_typed)
        awaits_phrases = seal is not None and unrolled and len(seal.phrases) < 2
        suggestions = sequels.in_match(state.game, order, path, awaits_phrases=awaits_phrases)
        screens.summarize(document["summary"], suggestions)
