import pytest

from narrador.rules import emotion
from narrador.rules.orders import TossOrder
from support.games import HOME, WIN, apply, cross, match, play, shoot, single

NERVOUS = (1,)


@pytest.mark.parametrize(("ce", "modifier"), [(1, -2), (2, -1), (3, 0), (4, 1), (5, 2)])
def test_each_players_modifier(ce, modifier):
    assert emotion.team_ce(match(home_ces=(ce,)), HOME) == modifier


def test_reserves_add_nothing():
    assert emotion.team_ce(match(home_ces=(3,) * 8 + (1, 1)), HOME) == 0


@pytest.mark.parametrize(
    ("ces", "total", "force"), [((5, 5), 15, 1), ((1, 5), 15, 1), ((1,), 13, 3)]
)
def test_only_a_negative_ce_counts_off_the_total_and_on_to_the_force(ces, total, force):
    attack = play(single(home_ces=ces), WIN).result.attack
    assert (attack.total, attack.force.value) == (total, force)


def test_pressure_lowers_the_opponents_ce():
    duel = play(single().with_team(HOME, pressure=1), WIN).result
    assert (duel.attack.total, duel.defense.total, duel.defense.force.value) == (15, 8, 2)


@pytest.mark.ruling("nerves")
def test_nerves_count_on_shots_and_loose_balls_but_not_on_the_toss_or_the_table():
    # 2 + 2 against 6 is punched out; 5 - 2 ties with 3; 4 - 2 loses to 3.
    step = shoot(single("int-adv", "shot", NERVOUS), 2, 6, 5, 3, 4, 3)
    assert (step.result.shot.value, step.after.ball.side) == (4, "away")
    assert shoot(single("int-adv", "shot", (), NERVOUS), 3, 1).result.save.value == 3
    assert apply(match("mc", "toss", NERVOUS), TossOrder(), 5, 4).after.starter == HOME
    assert cross(single("int-adv", "cross", NERVOUS), (*WIN, 7)).result.outcome == "spectacular"
