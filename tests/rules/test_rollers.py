import pytest

from narrador.rules import rollers
from narrador.rules.orders import CrossOrder, Named, ShotOrder
from narrador.rules.rollers import Roller
from support.games import BACK, PAULO, WIN, match, play

CROSS = match("ga-adv", "cross"), CrossOrder(Named((PAULO,)), Named((BACK,)))
SHOT = match("int-adv", "shot"), ShotOrder(PAULO)
BOTH_LOOSE = {"attack": ["loose_attack"], "defense": ["loose_defense"]}


@pytest.mark.parametrize(
    ("action", "faces", "owed"),
    [
        (SHOT, ([], [], []), {"attack": ["shooter"], "defense": ["keeper"]}),
        (SHOT, ([], [3], []), {"attack": ["shooter"]}),
        (SHOT, ([6], [3], []), {}),
        (SHOT, ([3], [6], []), BOTH_LOOSE),
        (SHOT, ([3], [6, 2], []), {"attack": ["loose_attack"]}),
        (SHOT, ([3, 2], [6], []), {"defense": ["loose_defense"]}),
        (SHOT, ([3, 2], [6, 2], []), BOTH_LOOSE),
        (SHOT, ([3, 2], [6, 5], []), {}),
        (
            CROSS,
            ([6, 5], [2], []),
            {"attack": ["attack_force"], "defense": ["defense_second", "defense_force"]},
        ),
        (CROSS, ([6, 5, 1], [2, 3, 1], []), {"narrator": ["cross_table"]}),
        (CROSS, ([6, 5, 1], [2, 3, 1], [8]), BOTH_LOOSE),
        (CROSS, ([1, 1, 1], [2, 3, 1], []), {}),
    ],
)
def test_every_die_that_is_lacking_is_asked_for_at_once(action, faces, owed):
    assert rollers.still_owed(*action, dict(zip(Roller, faces, strict=True))) == owed


def test_a_shot_that_reuses_the_force_dice_asks_for_none():
    assert rollers.with_the_orders(play(match(shot_force="play"), WIN, intent="shot").after) == {}
    assert [*map(len, rollers.with_the_orders(match()).values())] == [3, 3]
