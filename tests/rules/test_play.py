import pytest

from narrador.rules.field import Sector
from narrador.rules.orders import Intent, Named, PlayOrder
from narrador.rules.terms import RangeTable
from support.games import (
    AWAY,
    BACK,
    HOLDER,
    HOME,
    JORGE,
    LOSE_BY,
    MATEUS,
    PAULO,
    RESERVE,
    TIE,
    WIN,
    WING,
    match,
    place,
    play,
    refusal,
    single,
)

SECTORS = ["ga", "int", "mc", "mc-adv", "int-adv", "ga-adv"]
ruling = pytest.mark.ruling


def test_the_books_example_has_base_8():
    duel = play(single(), (5, 6, 3, 1, 2, 7), attack=(PAULO, JORGE, MATEUS)).result
    assert [term.value for term in duel.attack.lineup.base] == [4, 1, 3]
    assert (duel.attack.total, duel.attack.force.value) == (19, 3)
    assert (duel.defense.total, duel.defense.force.value) == (7, 7)


def test_each_supporter_is_rounded_down_on_his_own():
    game = single()
    game = game.with_player(HOME, MATEUS, sheet=game.player(HOME, JORGE).sheet)
    assert play(game, WIN, attack=(PAULO, JORGE, MATEUS)).result.attack.total == 4 + 1 + 1 + 11


@ruling("won-play")
@pytest.mark.parametrize(
    ("start", "end"), list(zip(SECTORS, [*SECTORS[1:], "ga-adv"], strict=True))
)
def test_a_won_play_takes_the_ball_one_sector_on(start, end):
    assert play(single(start), WIN).after.ball == (HOME, end)


@ruling("won-play")
@pytest.mark.parametrize("intent", ["shot", "cross"])
def test_a_declared_shot_or_cross_leaves_the_ball_where_it_is(intent):
    after = play(single("int-adv"), WIN, intent=intent).after
    assert (after.ball, after.owed) == ((HOME, "int-adv"), intent)
    assert play(single("int-adv"), TIE, intent=intent).after.owed == "play"


@ruling("won-play")
def test_carriers_pay_after_the_principals_point_and_the_exhausted_stay():
    game = match().with_player(HOME, PAULO, pc=4).with_player(HOME, JORGE, pc=0)
    after = play(game, (8, 7, 1, 1, 2, 1), (PAULO, JORGE, MATEUS), intent="carry").after
    assert place(after, HOME, PAULO) == (2, "mc-adv")
    assert place(after, HOME, JORGE) == (0, "mc")
    assert place(after, HOME, MATEUS) == (10, "mc-adv")


@pytest.mark.parametrize(
    ("margin", "degree", "sector"), [(0, 1, "int"), (1, 2, "mc"), (4, 2, "mc"), (5, 3, "mc-adv")]
)
def test_steal_degrees(margin, degree, sector):
    step = play(single("int-adv"), LOSE_BY[margin])
    assert step.result.verdict[:2] == ("steal", degree)
    assert step.after.ball == (AWAY, sector)


@ruling("steal-run")
@pytest.mark.parametrize(
    ("sector", "pc", "left", "ball"),
    [
        ("int-adv", 10, 8, "mc-adv"),
        ("int", 10, 9, "ga-adv"),  # The box is one sector away, and that one is free.
        ("int-adv", 4, 1, "mc-adv"),  # At 3 PC after his point, both sectors cost.
    ],
)
def test_the_thief_pays_for_his_run(sector, pc, left, ball):
    after = play(single(sector).with_player(AWAY, PAULO, pc=pc), LOSE_BY[5]).after
    assert (place(after, AWAY, PAULO), after.ball) == ((left, ball), (AWAY, ball))


@ruling("steal-run")
def test_a_thief_who_may_not_run_that_far_stays_and_pays_nothing():
    after = play(single("int-adv").with_player(AWAY, PAULO, pc=2), (1, 2, 1, 8, 7, 1)).after
    assert (place(after, AWAY, PAULO), after.ball) == ((1, "int"), (AWAY, "mc-adv"))


@pytest.mark.parametrize("face", range(1, 9))
def test_every_double_for_the_attack(face):
    step = play(single("mc-adv"), (face, face, 1, 3, 4, 1))
    expected = {1: "counterattack", 2: "steal", 3: "steal", 8: "offside"}.get(face, "success")
    assert step.result.verdict.outcome == expected
    assert step.after.home.special_points == (0 if face in (1, 8) else face)
    assert step.after.home.defense_penalty == (-4 if face == 1 else 0)


@pytest.mark.parametrize("face", range(1, 9))
def test_every_double_for_the_defence(face):
    step = play(single("mc-adv"), (3, 4, 1, face, face, 1))
    assert step.result.verdict.outcome == ("success" if face <= 3 else "steal")
    assert step.after.away.special_points == (0 if face in (1, 8) else face)
    assert step.after.away.defense_penalty == (-4 if face == 1 else 0)


def test_the_force_die_makes_no_double():
    assert play(single(), (3, 4, 4, 1, 2, 2)).after.home.special_points == 0


@ruling("counterattack-degree")
@pytest.mark.parametrize(("defense", "degree"), [((1, 2), 2), ((4, 8), 2), ((5, 8), 3)])
def test_a_counterattack_is_at_least_second_degree(defense, degree):
    # The attack's base is 10, so its total is 12, against 7, 16 and 17.
    step = play(single("int-adv"), (1, 1, 1, *defense, 1), (MATEUS, PAULO, BACK))
    assert step.result.verdict[:2] == ("counterattack", degree)


@ruling("double-eight")
@pytest.mark.parametrize(("house", "first"), [("opposing-half", 3), ("from-midfield", 2)])
@pytest.mark.parametrize("depth", range(6))
def test_a_double_eight_is_offside_only_up_the_field(house, first, depth):
    step = play(single(SECTORS[depth], offside=house), (8, 8, 1, 2, 3, 1))
    assert step.result.verdict.outcome == ("offside" if depth >= first else "success")
    if depth >= first:
        assert step.after.ball == (AWAY, SECTORS[5 - depth])


@ruling("defense-double-one")
@pytest.mark.parametrize(
    ("attack", "outcome"), [((1, 2), "success"), ((1, 1), "counterattack"), ((8, 8), "offside")]
)
def test_the_defences_double_one_loses_unless_the_attacks_double_decides_first(attack, outcome):
    step = play(single("mc-adv"), (*attack, 1, 1, 1, 1), (JORGE,), (MATEUS, PAULO, BACK))
    assert step.result.verdict.outcome == outcome
    assert step.after.away.defense_penalty == -4


@ruling("one-penalty")
def test_two_double_ones_leave_one_penalty_which_applies_once():
    game = play(match().with_team(HOME, defense_penalty=-4), (1, 1, 1, 1, 2, 1)).after
    assert game.home.defense_penalty == -4
    step = play(game, WIN)
    assert step.result.defense.total == 4 + 5 - 4
    assert step.after.home.defense_penalty == 0


def test_the_penalty_waits_while_its_team_attacks():
    step = play(match().with_team(HOME, defense_penalty=-4), WIN)
    assert (step.result.attack.total, step.after.home.defense_penalty) == (15, -4)


@ruling("defenders")
@pytest.mark.parametrize(("pays", "left"), [(True, 3), (False, 4)])
def test_both_principals_pay_after_the_roll(pays, left):
    game = single(defender_pays=pays).with_player(HOME, PAULO, pc=4).with_player(AWAY, PAULO, pc=4)
    step = play(game, WIN, (PAULO, JORGE))
    assert (step.result.attack.total, step.result.defense.total) == (16, 9)
    assert [step.after.player(*who).pc for who in ((HOME, 0), (HOME, 1), (AWAY, 0))] == [
        3,
        10,
        left,
    ]


@ruling("defenders", "cross-from")
@pytest.mark.parametrize(
    ("attack", "defense", "intent", "reason"),
    [
        ((PAULO, JORGE, MATEUS, WING, HOLDER), (PAULO,), "advance", "too_many"),
        ((PAULO,), (PAULO, JORGE, MATEUS, WING, HOLDER), "advance", "too_many"),
        ((PAULO, PAULO), (PAULO,), "advance", "named_twice"),
        ((PAULO,), (RESERVE,), "advance", "not_on_pitch"),
        ((PAULO,), (PAULO,), "cross", "cross_from"),
    ],
)
def test_illegal_plays(attack, defense, intent, reason):
    order = PlayOrder(Named(attack), Named(defense), Intent(intent))
    assert refusal(match("mc-adv"), order) == reason


@ruling("fouls")
@pytest.mark.parametrize(
    ("house", "faces", "outcome"),
    [
        ("flag", (2, 3, 1, 6, 5, 8), "steal"),
        ("auto", (2, 3, 1, 6, 5, 8), "foul"),
        ("auto", (2, 3, 1, 6, 5, 7), "steal"),
        ("auto", (6, 5, 1, 2, 3, 8), "success"),
        ("auto", (1, 1, 1, 6, 5, 8), "counterattack"),
    ],
)
def test_force_8_is_a_foul_only_by_house_rule_and_on_totals(house, faces, outcome):
    assert play(single(fouls=house), faces).result.verdict.outcome == outcome


@pytest.mark.parametrize(("sector", "owed"), [("int-adv", "play"), ("ga-adv", "penalty")])
def test_an_automatic_foul_gives_the_ball_back_on_the_spot(sector, owed):
    after = play(match(sector, fouls="auto"), (2, 3, 1, 6, 5, 8)).after
    assert (after.ball, after.owed) == ((HOME, sector), owed)


@pytest.mark.parametrize("second_row", [(3, 7, "b"), (6, 7, "b")])
def test_a_table_refuses_overlaps_and_gaps(second_row):
    with pytest.raises(ValueError, match="gap or overlap"):
        RangeTable((2, 4, "a"), second_row)


@pytest.mark.ruling("won-play")
@pytest.mark.parametrize(
    ("intent", "sector", "after"),
    [
        ("hold", "mc", "mc"),
        ("back", "mc", "int"),
        ("back", "ga-adv", "int-adv"),
        ("back", "ga", "ga"),
    ],
)
def test_holding_and_going_back_are_plays_like_any_other(intent, sector, after):
    game = match(sector).with_player(HOME, PAULO, sector=Sector(sector))
    won = play(game, WIN, intent=intent).after
    assert (won.ball, won.owed, won.play) == ((HOME, after), "play", 1)
    assert place(won, HOME, PAULO) == (9, sector)
    assert play(game, TIE, intent=intent).after.ball.side is AWAY
