"""The two house rules that correct an oddity of the book."""

from fractions import Fraction

import pytest

from narrador.rules import odds
from narrador.rules import orders as o
from narrador.rules.referee import Referee
from support.games import HOME, JORGE, MATEUS, PAULO, apply, match


@pytest.mark.parametrize(("rest", "pcs"), [("full", [12, 11, 5]), ("capped", [10, 10, 5])])
def test_the_rest_may_stop_at_the_sheets_pc(rest, pcs):
    game = match(rest=rest).with_player(HOME, JORGE, pc=9).with_player(HOME, MATEUS, pc=3)
    rested = apply(game, o.HalftimeOrder()).after
    assert [rested.player(HOME, index).pc for index in (PAULO, JORGE, MATEUS)] == pcs


@pytest.mark.parametrize(("keeper_nerves", "goals"), [(True, 18), (False, 24)])
def test_nerves_may_stay_out_of_the_keepers_force(keeper_nerves, goals):
    game = match("int-adv", "shot", away_ces=(1, 2), keeper_nerves=keeper_nerves)
    assert odds.of(game, o.ShotOrder(PAULO), Referee()).outcomes["goal"] == Fraction(goals, 64)
