import pytest

from narrador.rules.orders import CrossOrder, Named
from support.games import (
    AWAY,
    BACK,
    HOLDER,
    HOME,
    JORGE,
    KEEPER,
    LOSE_BY,
    PAULO,
    STOPPER,
    WIN,
    WING,
    cross,
    match,
    place,
    refusal,
    shoot,
    single,
)

ruling = pytest.mark.ruling
DEFENSE_WON = {
    1: ("corner", HOME, "ga-adv", "cross"),
    2: ("throw_in", HOME, "int-adv", "play"),
    3: ("throw_in", AWAY, "int", "play"),
    4: ("throw_in", AWAY, "int", "play"),
    5: ("recovered", AWAY, "int", "play"),
    6: ("recovered", AWAY, "int", "play"),
    7: ("recovered", AWAY, "int", "play"),
    8: ("recovered", AWAY, "mc", "play"),
}
ATTACK_WON = {
    (1,): ("near_post", HOME, "ga-adv", "play"),
    **{(die,): ("header", HOME, "ga-adv", "shot") for die in (2, 3, 4, 5, 6)},
    (7,): ("spectacular", HOME, "ga-adv", "shot"),
    (8, 5, 4): ("far_post", HOME, "int-adv", "play"),
    (8, 4, 4, 4, 5): ("far_post", AWAY, "int", "play"),
}


def ending(step):
    return (step.result.outcome, *step.after.ball, step.after.owed)


@ruling("cross-table")
@pytest.mark.parametrize("die", DEFENSE_WON)
def test_the_defences_table(die):
    step = cross(single("int-adv", "cross"), (*LOSE_BY[5], die))
    assert ending(step) == DEFENSE_WON[die]
    assert step.result.duel.verdict.steal_degree is None
    assert step.after.player(AWAY, BACK).pc == 9


@pytest.mark.parametrize("dice", ATTACK_WON)
def test_the_attacks_table(dice):
    assert ending(cross(single("int-adv", "cross"), (*WIN, *dice))) == ATTACK_WON[dice]


@ruling("cross-doubles")
@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ((1, 1, 1, 1, 2, 1), ("counterattack", AWAY, "int", "play")),
        ((1, 1, 1, 8, 7, 1), ("counterattack", AWAY, "mc", "play")),
        ((8, 8, 1, 1, 2, 1), ("offside", AWAY, "ga", "play")),
        ((1, 2, 1, 1, 1, 1, 3), ("header", HOME, "ga-adv", "shot")),
    ],
)
def test_doubles(faces, expected):
    assert ending(cross(single("int-adv", "cross"), faces)) == expected


def test_an_automatic_foul_on_a_cross_is_a_penalty_with_no_table_die():
    step = cross(match("int-adv", "cross", fouls="auto"), (2, 3, 1, 6, 5, 8))
    assert ending(step) == ("foul", HOME, "ga-adv", "penalty")


@ruling("cross-keeper")
def test_the_keeper_holds_one_of_six_places_and_counts_only_if_named():
    five = (BACK, STOPPER, WING, HOLDER, PAULO)
    game = single("int-adv", "cross")
    assert cross(game, (*LOSE_BY[5], 5), defense=five).result.duel.defense.total == 12 + 10
    assert cross(game, (*LOSE_BY[5], 5), defense=(*five, KEEPER)).result.duel.defense.total == 24
    assert refusal(game, CrossOrder(Named((PAULO,)), Named((*five, JORGE)))) == "too_many_in_box"


@ruling("cross-from")
def test_in_a_match_those_named_run_to_the_box():
    after = cross(match("int-adv", "cross"), (*WIN, 1)).after
    assert place(after, HOME, PAULO) == (10 - 2 - 1, "ga-adv")


def test_a_header_has_new_dice_even_where_the_house_reuses_them():
    game = cross(match("int-adv", "cross", shot_force="play"), (*WIN, 4)).after
    assert shoot(game, 6, 3).result.shot.value == 7
