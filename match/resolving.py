"""Turns an order or a roll into a document, in a match or out of one. Stores nothing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from narrador.match.sources import Source
from narrador.rules import engine, expression
from narrador.rules.engine import Step
from narrador.rules.house import HouseRules
from narrador.rules.orders import (
    CrossOrder,
    EndOrder,
    ExtraTimeOrder,
    Order,
    PlayOrder,
    ShootoutOrder,
    ShotOrder,
    SpecialMove,
    SpendOrder,
    TossOrder,
)
from narrador.rules.state import Game
from narrador.templates.commentary import voice
from narrador.templates.commentary.voice import Story
from narrador.templates.documents.frame import Document
from narrador.templates.documents.telling import PLAINLY, Ending, Telling, tell

if TYPE_CHECKING:
    from narrador.match.store.history import State

ROLLING_ORDERS = (PlayOrder, CrossOrder, ShotOrder, TossOrder)


class FreeRoll(NamedTuple):
    written: str
    parts: tuple[expression.Pool | int, ...]
    label: str = ""


class Resolved(NamedTuple):
    document: Document
    notices: list[str]
    # A free roll has none.
    step: Step | None = None
    story: Story | None = None

    def leaves(self, state: "State") -> "State":
        game = self.step.after if self.step else state.game
        return state._replace(game=game, story=self.story or state.story)


def _notices(step: Step) -> Iterator[str]:
    before, order, after = step.before, step.order, step.after
    for side, points in step.notes.lost_points.items():
        yield f"{before.team(side).name} perdeu {points} ME que não gastou."
    if isinstance(order, SpendOrder):
        gained = after.team(order.side).pressure - before.team(order.side).pressure
        if order.moves.count(SpecialMove.PRESSURE) > gained:
            yield "a pressão não se acumula: comprá-la de novo não mudou nada."
    if isinstance(order, EndOrder) and after.half == 1 and not (order.walkover or after.kicks):
        yield "a partida terminou ainda no primeiro tempo."
    if isinstance(order, ExtraTimeOrder | ShootoutOrder) and after.home.score != after.away.score:
        yield "o jogo não está empatado. Se não era isso, use narrador desfazer."


def _with_dice(resolved: Resolved, source: Source) -> Resolved:
    faces, unused = [die.face for die in source.used], source.left_over()
    document: Document = {
        **resolved.document,
        "dice": faces,
        "unused_dice": unused,
        "dice_source": source.origin,
        "seed": source.seed,
        "rolled_by": source.credits(),
        "dice_sources": source.sources(),
        # Picks the commentary: any number will do that changes with the dice.
        "variant": sum(place * face for place, face in enumerate(faces, 1)) * 7 // 3,
    }
    return Resolved(document, resolved.notices + source.notices(), resolved.step)


def resolve(
    game: Game,
    order: Order,
    source: Source,
    *,
    override: bool = False,
    telling: Telling = PLAINLY,
    story: Story | None = None,
    ending: Ending | None = None,
) -> Resolved:
    """`story` is what a match's commentary has said so far."""
    step = engine.apply(game, order, source, override=override)
    resolved = Resolved(tell(step, telling, ending), list(_notices(step)), step)
    resolved = _with_dice(resolved, source) if isinstance(order, ROLLING_ORDERS) else resolved
    told = telling.narrate(resolved.document)
    told["stand_in"] = [{"side": side, "team": game.team(side).name} for side in telling.stand_in]
    if story is None:
        told["narration"] = voice.alone(told, telling.script)
    else:
        told["narration"], story = voice.in_match(told, step, telling.script, story)
    return resolved._replace(document=told, story=story)


def roll(wanted: FreeRoll, source: Source, house: HouseRules, game: Game | None = None) -> Resolved:
    from narrador.templates.documents import free_roll

    rolled = expression.roll(wanted.parts, source)
    document = free_roll.document(wanted.written, rolled, wanted.label, house, game)
    return _with_dice(Resolved(document, []), source)
