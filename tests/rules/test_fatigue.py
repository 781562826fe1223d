import pytest

from narrador.rules.field import Sector
from narrador.rules.orders import MoveOrder, Named, PlayOrder
from support.games import (
    AWAY,
    BACK,
    HOLDER,
    HOME,
    JORGE,
    KEEPER,
    MATEUS,
    PAULO,
    WIN,
    apply,
    match,
    place,
    play,
    refusal,
    shoot,
    single,
)

ruling = pytest.mark.ruling
SECTORS = list(Sector)


def move(game, index, sector):
    return apply(game, MoveOrder(HOME, index, Sector(sector))).after


@pytest.mark.parametrize(("pc", "penalty"), [(10, 0), (4, 0), (3, -2), (2, -4), (1, -6), (0, -8)])
def test_penalties(pc, penalty):
    assert play(single().with_player(HOME, PAULO, pc=pc), WIN).result.attack.total == 15 + penalty


@ruling("tired-players")
@pytest.mark.parametrize(("house", "penalty"), [("all", -6), ("principal", -2)])
def test_a_supporters_penalty_counts_in_full(house, penalty):
    game = single(tired_players=house).with_player(HOME, PAULO, pc=3).with_player(HOME, JORGE, pc=2)
    assert play(game, WIN, (PAULO, JORGE)).result.attack.total == 16 + penalty


@ruling("tired-players")
def test_the_penalty_is_read_after_moving_and_before_the_principals_point():
    step = play(match("int-adv").with_player(HOME, PAULO, pc=4), WIN, defense=(HOLDER,))
    assert (step.result.attack.total, step.after.player(HOME, PAULO).pc) == (15 - 2, 2)


@ruling("movement")
@pytest.mark.parametrize(
    ("house", "pc", "left"),
    [
        ("table", 10, [10, 9, 8, 7, 6]),
        ("table", 4, [4, 3, 2, 1, 0]),
        ("table", 3, [2, 1, 0, 0, 0]),
        ("table", 2, [1, 0, 0, 0, 0]),
        ("table", 1, [0]),
        ("per-sector", 10, [9, 8, 7, 6, 5]),
    ],
)
def test_the_price_of_one_to_five_sectors(house, pc, left):
    game = match(movement=house).with_player(HOME, BACK, pc=pc)
    assert [move(game, BACK, to).player(HOME, BACK).pc for to in SECTORS[1 : len(left) + 1]] == left


@pytest.mark.parametrize(
    ("pc", "sector", "reason"), [(1, "mc", "too_far"), (0, "int", "exhausted")]
)
def test_moves_that_the_tired_may_not_make(pc, sector, reason):
    game = match().with_player(HOME, BACK, pc=pc)
    assert refusal(game, MoveOrder(HOME, BACK, Sector(sector))) == reason


@ruling("reach")
def test_short_steps_save_nothing():
    game = move(move(match("mc-adv").with_player(HOME, BACK, pc=5), BACK, "int"), BACK, "mc")
    assert place(game, HOME, BACK) == (4, "mc")
    assert place(play(game, WIN, (PAULO, BACK)).after, HOME, BACK) == (3, "mc-adv")


@ruling("reach")
def test_a_play_ends_the_run():
    game = play(move(match(), BACK, "int"), WIN).after
    assert place(move(game, BACK, "mc"), HOME, BACK) == (10, "mc")


@ruling("reach")
def test_one_who_cannot_get_there_cannot_be_named_unless_nobody_can():
    game = match("ga-adv").with_player(HOME, PAULO, pc=1)
    assert refusal(game, PlayOrder(Named((PAULO,)), Named((BACK,)))) == "out_of_reach"
    for index in set(game.home.on_pitch) - {KEEPER}:
        game = game.with_player(HOME, index, pc=1)
    assert refusal(game, PlayOrder(Named((PAULO, MATEUS)), Named((BACK,)))) == "out_of_reach"
    step = play(game, WIN, defense=(BACK,))
    assert (step.result.attack.total, place(step.after, HOME, PAULO)) == (15 - 6, (0, "mc"))


@ruling("reach")
def test_the_exhausted_go_home_and_keep_their_shot():
    game = match("int-adv").with_player(HOME, MATEUS, pc=2)
    game = play(game, (8, 7, 1, 1, 2, 1), (MATEUS,), intent="shot").after
    assert place(game, HOME, MATEUS) == (0, "mc-adv")
    assert shoot(game, 6, 2, shooter=MATEUS).result.shot.value == 6


@ruling("home-sectors")
def test_home_sectors():
    sectors = [match().player(AWAY, index).sector for index in range(8)]
    assert sectors == ["mc", "mc", "mc-adv", "ga", "ga", "ga", "int", "int"]
