from itertools import product

import pytest

from narrador.rules.orders import ShotOrder
from narrador.rules.state import ShotKind
from support.games import (
    AWAY,
    BACK,
    HOME,
    JORGE,
    KEEPER,
    MATEUS,
    PAULO,
    WIN,
    match,
    place,
    play,
    refusal,
    shoot,
    single,
)

ruling = pytest.mark.ruling
MODIFIERS = {"ga": -4, "int": -3, "mc": -2, "mc-adv": -1, "int-adv": 0, "ga-adv": 1}
GOALS_IN_64 = {"ga": 9, "int": 13, "mc": 18, "mc-adv": 24, "int-adv": 24, "ga-adv": 24}
# Written out from the book's two tables: a row for each shot force, a letter for each keeper's die.
GRID = {
    1: "hhhhrrrc",
    2: "ghhhrrrg",
    3: "gghhrrrg",
    4: "ggghrrrg",
    5: "ggggrrrc",
    6: "gggggrrc",
    7: "ggggggrc",
    8: "oooooooc",
    9: "oooooooo",
}


@ruling("shot-order", "force-floor")
@pytest.mark.parametrize("sector", MODIFIERS)
def test_all_64_pairs(sector):
    goals = 0
    for die, keeper in product(range(1, 9), repeat=2):
        force = max(1, die + MODIFIERS[sector])
        expected = GRID[force][keeper - 1]
        rebound = (2, 1) if expected == "r" else ()
        result = shoot(single(sector, "shot"), die, keeper, *rebound).result
        assert (result.shot.value, result.save.value, result.outcome[0]) == (
            force,
            keeper,
            expected,
        )
        goals += result.outcome == "goal"
    assert goals == GOALS_IN_64[sector]


@ruling("restarts", "ties")
@pytest.mark.parametrize(
    ("faces", "ball", "owed"),
    [
        ((6, 2), (AWAY, "mc"), "play"),
        ((8, 2), (AWAY, "ga"), "play"),
        ((2, 2), (AWAY, "ga"), "play"),
        ((2, 6, 5, 4), (HOME, "ga-adv"), "play"),
        ((2, 6, 4, 4, 1, 2), (AWAY, "ga"), "play"),
        ((8, 8), (HOME, "ga-adv"), "cross"),
    ],
)
def test_where_the_ball_goes(faces, ball, owed):
    after = shoot(single("int-adv", "shot"), *faces).after
    assert (after.ball, after.owed) == (ball, owed)


@ruling("shot-skill", "shooter")
def test_skill_and_fatigue_stay_out_and_nobody_moves_or_pays():
    game = match("int-adv", "shot").with_player(HOME, MATEUS, pc=1)
    step = shoot(game.with_player(AWAY, KEEPER, sector=game.ball.sector), 3, 3, shooter=MATEUS)
    assert (step.result.shot.value, step.result.save.value) == (3, 3)
    assert place(step.after, HOME, MATEUS) == (1, "mc-adv")
    assert place(step.after, AWAY, KEEPER) == (10, "int-adv")


@pytest.mark.parametrize("kind", [ShotKind.HEADER, ShotKind.PENALTY])
def test_headers_and_penalties_are_from_the_box(kind):
    assert shoot(single("mc", "shot"), 4, 1, kind=kind).result.shot.value == 5


@ruling("shooter", "sequence")
def test_only_a_declared_shot_and_only_by_someone_in_the_play():
    assert refusal(match(), ShotOrder(PAULO)) == "out_of_turn"
    game = play(match(), WIN, (PAULO, JORGE), intent="shot").after
    assert refusal(game, ShotOrder(MATEUS)) == "not_the_shooter"
    assert refusal(game, ShotOrder(PAULO, kind=ShotKind.HEADER)) == "other_shot_kind"
    assert shoot(game, 7, 1, shooter=JORGE).after.home.score == 1


@ruling("shot-force")
@pytest.mark.parametrize(
    ("house", "faces", "forces"), [("new", (3, 4), (1, 4)), ("play", (), (5, 2))]
)
def test_force_dice_are_new_unless_the_house_reuses_them(house, faces, forces):
    game = play(match(shot_force=house), (6, 5, 7, 2, 3, 2), intent="shot").after
    result = shoot(game, *faces).result
    assert (result.shot.value, result.save.value) == forces


@ruling("stand-in-keeper")
def test_a_team_with_no_keeper_names_one():
    game = match("int-adv", "shot").with_player(AWAY, KEEPER, status="sent_off")
    assert refusal(game, ShotOrder(PAULO)) == "no_keeper"
    assert shoot(game, 3, 4, keeper=BACK).result.outcome == "held"
