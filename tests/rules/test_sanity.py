from itertools import combinations

import pytest

from narrador.rules import engine, odds
from narrador.rules import orders as o
from narrador.rules.field import Sector
from narrador.rules.referee import IllegalOrderError, Reason, Referee
from narrador.rules.state import TeamChanges
from support.games import AWAY, HOME, PAULO, Faces, match

ONE = o.Named((PAULO,))


@pytest.mark.parametrize("override", [False, True])
@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (o.PlayOrder(o.Named(()), ONE), Reason.NOBODY_NAMED),
        (o.CrossOrder(ONE, o.Named(())), Reason.NOBODY_NAMED),
        (o.PlayOrder(ONE, o.Named((PAULO, 99))), Reason.NO_SUCH_PLAYER),
        (o.PlayOrder(o.Named((-1,)), ONE), Reason.NO_SUCH_PLAYER),
        (o.ShotOrder(99), Reason.NO_SUCH_PLAYER),
        (o.ShotOrder(PAULO, keeper=99), Reason.NO_SUCH_PLAYER),
        (o.MoveOrder(HOME, 99, Sector.GA), Reason.NO_SUCH_PLAYER),
        (o.SubOrder(AWAY, PAULO, 99), Reason.NO_SUCH_PLAYER),
        (o.FoulOrder(99), Reason.NO_SUCH_PLAYER),
        (o.SpendOrder(HOME, (o.SpecialMove.BACK,), 99), Reason.NO_SUCH_PLAYER),
        (o.AdjustOrder(places=((HOME, 99, Sector.GA),)), Reason.NO_SUCH_PLAYER),
        (o.SpendOrder(HOME, ()), Reason.NOTHING_BOUGHT),
        (o.AdjustOrder(pcs=((HOME, PAULO, -1),)), Reason.BELOW_ZERO),
        (o.AdjustOrder(((HOME, o.TeamFigure.SCORE, -1),)), Reason.BELOW_ZERO),
    ],
)
def test_nonsense_is_refused_whatever_the_override(order, reason, override):
    with pytest.raises(IllegalOrderError) as refused:
        engine.apply(match(), order, Faces(), override=override)
    assert (refused.value.breach.reason, refused.value.overridable) == (reason, False)


def test_odds_refuse_nonsense_too():
    with pytest.raises(IllegalOrderError):
        odds.of(match(), o.PlayOrder(o.Named(()), ONE), Referee())


@pytest.mark.parametrize("face", [-7, 0, 9])
def test_a_d8_has_eight_faces(face):
    with pytest.raises(IllegalOrderError) as refused:
        engine.apply(match(), o.PlayOrder(ONE, ONE), Faces(8, face, 1, 2, 3, 1))
    assert (refused.value.breach.reason, refused.value.breach.found) == (Reason.NO_SUCH_FACE, face)


def test_orders_with_no_fields_are_true_and_tell_themselves_apart():
    bare = [o.TossOrder(), o.HalftimeOrder(), o.EndOrder()]
    assert all(bare)
    assert all(first != second for first, second in combinations(bare, 2))
    assert o.TossOrder() == o.TossOrder()


def test_every_figure_that_a_narrator_may_set_is_a_field_of_the_team():
    assert set(o.TeamFigure) <= TeamChanges.__annotations__.keys()
