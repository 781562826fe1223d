import pytest

from narrador.cli.console import next_command
from narrador.match.sources import Given
from narrador.rules import orders as o
from narrador.rules.state import Action
from support.games import JORGE, MATEUS, PAULO, WIN, match
from support.matches import new_match


@pytest.fixture
def door():
    return new_match(match())


def suggested(entry):
    return [line for _, line in next_command.in_match(entry, None)]


def test_the_ablest_player_is_suggested_for_a_penalty(door):
    assert suggested(door.play(o.AdjustOrder(owed=Action.PENALTY))) == [f"narrador chute H{MATEUS}"]


def test_the_principal_is_suggested_for_the_shot_that_he_declared(door):
    order = o.PlayOrder(o.Named((JORGE, MATEUS)), o.Named((PAULO,)), o.Intent.SHOT)
    assert suggested(door.play(order, Given(WIN))) == [f"narrador chute H{JORGE}"]


def test_nothing_is_suggested_after_the_final_whistle(door):
    assert suggested(door.play(o.EndOrder())) == []


def test_the_crosser_is_not_suggested_to_head_his_own_cross():
    door = new_match(match("int-adv"))
    order = o.PlayOrder(o.Named((JORGE, MATEUS)), o.Named((PAULO,)), o.Intent.CROSS)
    assert suggested(door.play(order, Given(WIN)))[0].startswith(f"narrador cruzamento H{MATEUS} ")


@pytest.mark.parametrize(("intent", "may_whistle"), [("advance", True), ("shot", False)])
def test_the_whistle_is_suggested_only_when_no_shot_is_owed(intent, may_whistle):
    door = new_match(match(plays_per_half=1))
    order = o.PlayOrder(o.Named((PAULO,)), o.Named((PAULO,)), o.Intent(intent))
    lines = suggested(door.play(order, Given(WIN)))
    assert ("narrador partida intervalo" in lines) is may_whistle
