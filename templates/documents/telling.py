"""Picks the document that tells a step."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from narrador.rules import orders as o
from narrador.rules.cross import CrossResult
from narrador.rules.dice import RollOff
from narrador.rules.discipline import FoulResult
from narrador.rules.duel import DuelResult
from narrador.rules.engine import Step
from narrador.rules.field import Side
from narrador.rules.shot import ShotResult
from narrador.templates.commentary.script import Script
from narrador.templates.documents import actions
from narrador.templates.documents.frame import Document

if TYPE_CHECKING:
    from narrador.templates.documents.past import Past


class Telling(NamedTuple):
    """What the narrator adds to an order, which the rules never see."""

    say: str = ""
    say_bbcode: bool = False
    as_tackle: bool = False
    # How a shot was taken, and why the match was adjusted.
    style: str = ""
    reason: str = ""
    # The sides for which the stand-in coach chose.
    stand_in: tuple[Side, ...] = ()
    # The commentary's lines, if not the built-in ones.
    script: Script | None = None

    def narrate(self, document: Document) -> Document:
        return {**document, "say": self.say, "say_bbcode": self.say_bbcode}


PLAINLY = Telling()


class Ending(NamedTuple):
    """What the final whistle tells besides the game: the orders played, and a seal's secret."""

    past: Sequence["Past"] = ()
    secret: str | None = None


def tell(step: Step, telling: Telling, ending: Ending | None = None) -> Document:
    match step.order, step.result:
        case o.PlayOrder() as order, DuelResult() as result:
            return actions.play(step, order, result, as_tackle=telling.as_tackle)
        case _, CrossResult() as result:
            return actions.cross(step, result)
        case _, ShotResult() as result:
            return actions.shot(step, result, telling.style)
    return _tell_match_order(step, telling, ending or Ending())


def _tell_match_order(step: Step, telling: Telling, ending: Ending) -> Document:
    from narrador.templates.documents import adjustments, between_plays

    match step.order, step.result:
        case o.SpendOrder() as order, _:
            return between_plays.spend(step, order)
        case o.MoveOrder() as order, _:
            return between_plays.move(step, order)
        case o.SubOrder() as order, _:
            return between_plays.sub(step, order)
        case o.FoulOrder(), FoulResult() as result:
            return between_plays.foul(step, result)
        case o.PlanOrder() as order, _:
            return between_plays.plan_of(step.after, order.side)
        case o.AdjustOrder() as order, _:
            return adjustments.document(step, order, telling.reason)
    return _tell_period(step, ending)


def _tell_period(step: Step, ending: Ending) -> Document:
    from narrador.templates.documents import periods

    match step.order, step.result:
        case o.TossOrder(), RollOff() as result:
            return periods.toss(step, result)
        case o.KickoffOrder(), _:
            return periods.kickoff(step)
        case o.HalftimeOrder(), _:
            return periods.halftime(step)
        case o.ExtraTimeOrder(), _:
            return periods.extra_time(step)
        case o.ShootoutOrder(), _:
            return periods.shootout(step)
        case o.EndOrder(), _:
            return periods.end(step, ending.secret, ending.past)
    raise AssertionError(f"no document for {step.order}")
