"""A proposal's steps, each put before the engine."""

from collections.abc import Mapping
from typing import NamedTuple

from narrador.reading.breaches import cause
from narrador.reading.dice.pasted import Roll
from narrador.reading.errors import quoted
from narrador.reading.orders.doubts import Part, Questions
from narrador.reading.orders.passage import Preliminary
from narrador.reading.proposal.dice import RanOutError, Script
from narrador.reading.proposal.evidence import Evidence
from narrador.rules import engine
from narrador.rules.field import Side
from narrador.rules.orders import ActionOrder
from narrador.rules.referee import IllegalOrderError, Reason
from narrador.rules.state import Game


class Step(NamedTuple):
    """`game` is the state that it is played on. With no `rolls`, the match rolls."""

    game: Game
    order: Preliminary | ActionOrder
    evidence: list[Evidence]
    rolls: tuple[Roll, ...] = ()
    style: str = ""
    override: bool = False
    # The sides for which the stand-in coach chose. The dice that `rolls` lacks are then rolled.
    stand_in: tuple[Side, ...] = ()


def _part(step: Step, error: IllegalOrderError) -> Part:
    if isinstance(step.order, Preliminary):
        return "before"
    if error.breach.reason is Reason.CROSS_FROM:
        return "intent"
    return "attack" if error.breach.side is step.game.ball.side else "defense"


def _tried(step: Step) -> Game:
    """The game after a step that takes no dice. An action is only checked."""
    try:
        return engine.apply(step.game, step.order, Script([]), override=step.override).after
    except RanOutError:
        return step.game


def checked(
    step: Step, authors: Mapping[Side, str], questions: Questions
) -> tuple[Step | None, Game]:
    """The step, if it is legal or the narrator lets it through, and the game after it."""
    try:
        return step, _tried(step)
    except IllegalOrderError as error:
        part, breach = _part(step, error), error.breach
        author = authors[step.order.side if isinstance(step.order, Preliminary) else breach.side]
        roles = (
            ("Intenção",) if part == "intent" else ("Defesa", "No gol") if part == "defense" else ()
        )
        said = [
            e["words"]
            for e in step.evidence
            if e["words"]
            and (e["role"] in roles or (not roles and e["role"] not in ("Defesa", "Intenção")))
        ]
        text = (
            f"As regras recusam a ordem de {author} "
            f"({quoted(', '.join(dict.fromkeys(said)), 90)}). {cause(breach)}"
        )
        options = [("Deixar isso de fora", False)] if part == "before" else []
        options += [("Liberar, fora da regra; o post avisa", True)] if error.overridable else []
        if not options:
            questions.report(text, part)
        elif questions.ask(text, options, part) and text in questions.answers:
            return checked(step._replace(override=True), authors, questions)
    return None, step.game
