import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrador.rules import engine
from narrador.rules import orders as o
from narrador.rules.choices import choices
from narrador.rules.field import Sector
from narrador.rules.referee import IllegalOrderError
from narrador.rules.state import Status
from support.games import AWAY, HOME, JORGE, KEEPER, MATEUS, PAULO, WIN, Faces, match, play


def test_an_open_play():
    legal = choices(match())
    assert (legal.owed, legal.attack.side, legal.defense.side) == ("play", HOME, AWAY)
    assert (legal.attack.players, legal.attack.most) == (tuple(range(8)), 4)
    assert "cross" not in legal.intents
    assert "cross" in choices(match("int-adv")).intents


def test_a_cross_takes_five_defenders_besides_the_keeper():
    legal = choices(match("ga-adv", "cross"))
    assert (legal.attack.most, legal.defense.most, legal.intents) == (4, 5, ())


def test_a_shot_is_for_those_in_the_play():
    legal = choices(play(match(), WIN, (MATEUS, JORGE), intent="shot").after)
    assert (legal.attack.players, legal.defense.players) == ((MATEUS, JORGE), (KEEPER,))


def test_with_nobody_in_reach_one_plays_from_where_he_stands():
    game = match("ga-adv")
    for index in range(8):
        game = game.with_player(HOME, index, pc=0)
    legal = choices(game).attack
    assert (legal.players, legal.most, legal.stranded) == (tuple(range(8)), 1, True)


def test_a_finished_match_leaves_no_choice():
    legal = choices(match().with_team(HOME, special_points=5)._replace(finished=True))
    assert (legal.owed, legal.attack.special_moves, legal.attack.players) == (None, (), ())


@pytest.mark.parametrize(
    ("sector", "owed", "steps"),
    [("mc", "play", ("forward", "back")), ("ga-adv", "play", ("back",)), ("ga-adv", "cross", ())],
)
def test_what_me_buy(sector, owed, steps):
    game = match(sector, owed).with_team(HOME, special_points=3).with_team(AWAY, special_points=2)
    legal = choices(game)
    assert legal.attack.special_moves == ("forward", "back", "bonus", "crowd")
    assert (legal.attack.ball_moves, legal.defense.ball_moves) == (steps, ())


def test_the_bench_closes_after_five_substitutions():
    assert choices(match()).attack.substitutes == tuple(range(8, 15))
    assert choices(match().counting(HOME, "substitutions", 5)).attack.substitutes == ()


@given(
    st.sampled_from(Sector),
    st.sampled_from(["play", "cross"]),
    st.lists(st.integers(0, 2), min_size=8, max_size=8),
)
def test_the_engine_accepts_exactly_those_who_are_offered(sector, owed, pcs):
    game = match(sector, owed).with_player(HOME, JORGE, status=Status.SENT_OFF)
    for index, pc in enumerate(pcs):
        game = game.with_player(HOME, index, pc=pc)
    kind = o.PlayOrder if owed == "play" else o.CrossOrder

    def accepted(index):
        try:
            engine.apply(game, kind(o.Named((index,)), o.Named((PAULO,))), Faces(*WIN, 4))
        except IllegalOrderError:
            return False
        return True

    assert tuple(filter(accepted, range(15))) == choices(game).attack.players
