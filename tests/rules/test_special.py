import pytest

from narrador.rules.orders import SpecialMove, SpendOrder
from support.games import (
    AWAY,
    BACK,
    HOME,
    MATEUS,
    WIN,
    apply,
    cross,
    match,
    place,
    play,
    refusal,
    shoot,
)

pytestmark = pytest.mark.ruling("special-moves")
COSTS = {
    "forward": 2,
    "back": 2,
    "bonus": 3,
    "crowd": 3,
    "force-up": 4,
    "force-down": 4,
    "pressure": 4,
}


def order(*moves, side=HOME, **fields):
    return SpendOrder(side, tuple(map(SpecialMove, moves)), **fields)


def spend(game, *moves, side=HOME, points=8, **fields):
    return apply(
        game.with_team(side, special_points=points), order(*moves, side=side, **fields)
    ).after


@pytest.mark.parametrize("move", COSTS)
def test_costs(move):
    assert spend(match(), move, points=7).home.special_points == 7 - COSTS[move]
    assert (
        refusal(match().with_team(HOME, special_points=COSTS[move] - 1), order(move))
        == "lacks_points"
    )


def test_the_ball_or_a_player_moves_for_free():
    assert spend(match(), "forward", "forward").ball == (HOME, "int-adv")
    assert spend(match(), "back").ball == (HOME, "int")
    game = spend(
        match().with_player(AWAY, BACK, pc=1), "forward", "forward", side=AWAY, player=BACK
    )
    assert (place(game, AWAY, BACK), game.ball) == ((1, "mc"), (HOME, "mc"))


def test_a_declared_shot_is_taken_from_the_new_sector():
    game = spend(play(match("int-adv"), WIN, intent="shot").after, "forward")
    assert shoot(game, 4, 1).result.shot.value == 5


@pytest.mark.parametrize(
    ("game", "illegal", "reason"),
    [
        (match(), order("forward", side=AWAY), "not_his_ball"),
        (match("ga-adv"), order("forward"), "off_the_field"),
        (match(), order("back", player=BACK), "off_the_field"),
        (match("int-adv", "cross"), order("forward"), "ball_is_placed"),
        (cross(match("int-adv", "cross"), (*WIN, 3)).after, order("back"), "ball_is_placed"),
        (match().with_player(HOME, MATEUS, pc=0), order("back", player=MATEUS), "exhausted"),
    ],
)
def test_illegal_moves(game, illegal, reason):
    assert refusal(game.with_team(illegal.side, special_points=7), illegal) == reason


@pytest.mark.ruling("pending")
def test_bonuses_add_up_and_apply_once_on_either_side():
    step = play(spend(spend(match(), "bonus", "bonus"), "bonus", side=AWAY), WIN)
    assert (step.result.attack.total, step.result.defense.total) == (19, 11)
    again = play(step.after, WIN).result
    assert (again.attack.total, again.defense.total) == (15, 9)


def test_force_waits_for_a_shot_unless_bought_for_a_play():
    game = spend(spend(match("int-adv"), "force-up"), "force-down", side=AWAY)
    game = spend(game, "force-down", side=AWAY, force_in_play=True)
    step = play(game, (6, 5, 3, 2, 3, 8), intent="shot")
    assert (step.result.attack.force.value, step.result.defense.force.value) == (3, 6)
    shot = shoot(step.after, 3, 5)
    assert (shot.result.shot.value, shot.result.save.value) == (5, 3)
    assert (shot.after.home.shot_force, shot.after.away.shot_force, shot.after.away.play_force) == (
        0,
        0,
        0,
    )


@pytest.mark.ruling("pressure")
@pytest.mark.parametrize(("house", "total"), [("once", 8), ("stacks", 7)])
def test_pressure_stacks_only_by_house_rule_and_ends_with_a_goal(house, total):
    step = play(spend(match(pressure=house), "pressure", "pressure"), WIN, intent="shot")
    assert step.result.defense.total == total
    assert shoot(step.after, 8, 1).after.home.pressure == 0


def test_unspent_points_are_lost_at_the_next_action():
    game = play(match(), (6, 6, 1, 3, 3, 1), intent="shot").after
    step = shoot(game, 1, 1)
    assert step.notes.lost_points == {HOME: 6, AWAY: 3}
    assert (step.after.home.special_points, step.after.away.special_points) == (0, 0)


def test_a_side_without_the_ball_moves_it_towards_the_goal_that_it_attacks():
    game = match("mc-adv").with_team(AWAY, special_points=2)
    order = SpendOrder(AWAY, (SpecialMove.FORWARD,))
    assert apply(game, order, override=True).after.ball == (HOME, "mc")
