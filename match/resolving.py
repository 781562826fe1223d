"""Makes an event of an order or a roll, in a match or out of one. Stores nothing."""

from collections.abc import Iterator

from ..reading.breaches import causes
from ..reading.dice import notation
from ..rules import engine, expression
from ..rules import orders as o
from ..rules.cross import CrossResult
from ..rules.duel import DuelResult
from ..rules.engine import Step
from ..rules.shot import ShotResult
from ..rules.verdict import Outcome
from .entries import PLAINLY, Entry, Event, Facts, FreeRoll, State, Telling, Upshot
from .sources import Source

ROLLING_ORDERS = (o.PlayOrder, o.CrossOrder, o.ShotOrder, o.TossOrder)


def _notices(step: Step) -> Iterator[str]:
    before, order, after = step.before, step.order, step.after
    for side, points in step.notes.lost_points.items():
        yield f"{before.team(side).name} perdeu {points} ME que não gastou."
    if isinstance(order, o.SpendOrder):
        gained = after.team(order.side).pressure - before.team(order.side).pressure
        if order.moves.count(o.SpecialMove.PRESSURE) > gained:
            yield "a pressão não se acumula: comprá-la de novo não mudou nada."
    if isinstance(order, o.EndOrder) and after.half == 1 and not (order.walkover or after.kicks):
        yield "a partida terminou ainda no primeiro tempo."
    is_level = after.home.score == after.away.score
    if isinstance(order, o.ExtraTimeOrder | o.ShootoutOrder) and not is_level:
        yield "o jogo não está empatado. Se não era isso, use narrador desfazer."


def _of_a_duel(duel: DuelResult, outcome: str) -> Upshot:
    won, is_a_steal = duel.verdict.outcome is Outcome.SUCCESS, bool(duel.verdict.steal_degree)
    return Upshot(outcome, won, is_a_steal, duel.defense.rough and outcome != Outcome.FOUL)


def _upshot(result: engine.Result) -> Upshot | None:
    match result:
        case DuelResult():
            return _of_a_duel(result, result.verdict.outcome)
        case CrossResult():
            return _of_a_duel(result.duel, result.outcome)
        case ShotResult():
            return Upshot(result.outcome)
    return None


def _rolls_on_the_forum(before: State, order: o.Order, facts: Facts) -> bool:
    """By the last dice. The program rolls a toss, or for the stand-in, at any table."""
    if not (facts.dice and facts.dice.used):
        return before.rolls_on_the_forum
    if facts.dice.is_from_the_forum:
        return before.seal is None
    is_no_sign = isinstance(order, o.TossOrder) or bool(facts.telling.stand_in)
    return before.rolls_on_the_forum and is_no_sign


def resolve(
    before: State,
    order: o.Order,
    dice: Source,
    telling: Telling = PLAINLY,
    *,
    override: bool = False,
) -> Event:
    step = engine.apply(before.game, order, dice, override=override)
    rolls = isinstance(order, ROLLING_ORDERS)
    waived = tuple(causes(step.notes.waived))
    facts = Facts(telling, dice.thrown() if rolls else None, _upshot(step.result), waived)
    notices = (*_notices(step), *(dice.notices() if rolls else ()))
    on_the_forum = _rolls_on_the_forum(before, order, facts)
    after = before._replace(game=step.after, rolls_on_the_forum=on_the_forum)
    return Event(Entry(order, after, facts, notices=notices), before, step)


def roll(
    before: State,
    wanted: FreeRoll,
    dice: Source,
    telling: Telling = PLAINLY,
) -> Event:
    rolled = expression.roll(notation.parse(wanted.written)[1], dice)
    entry = Entry(wanted, before, Facts(telling, dice.thrown()), notices=tuple(dice.notices()))
    return Event(entry, before, roll=rolled)
