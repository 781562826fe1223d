"""Whole matches in which the managers decide from the latest post alone."""

import pytest

from support.managers import Forum
from support.running import write


@pytest.mark.parametrize("rules", ["", "shots = 'skill'\ncrosses = 'favoured'"])
@pytest.mark.parametrize("dice", ["", "--roller Narrador"])
def test_no_order_is_refused_and_only_a_loose_ball_needs_a_second_call(narrador, dice, rules):
    house = write("casa.toml", "plays_per_half = 8\nmovement = 'per-sector'\n" + rules)
    counts = Forum(narrador, 1, f"{dice} --rules {house}").play()
    assert narrador.status()["finished"]
    assert counts["order"] >= 2 * 16
    assert dice or not counts["loose ball"]


def test_a_sealed_match_under_the_preset_is_played_from_its_posts_and_verifies(narrador):
    house = write("casa.toml", "plays_per_half = 6\nshots = 'skill'\ncrosses = 'favoured'")
    forum = Forum(narrador, 2, f"--sealed --rules {house}")
    forum.play()
    assert narrador.json("verify", write("tudo.html", forum.thread.page()))["problems"] == []
