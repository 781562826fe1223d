import pytest

from narrador.rules import emotion
from narrador.rules import orders as o
from support.games import (
    AWAY,
    BACK,
    HOME,
    JORGE,
    LOSE_BY,
    MATEUS,
    PAULO,
    RESERVE,
    WIN,
    apply,
    match,
    place,
    play,
    refusal,
    shoot,
)

ruling = pytest.mark.ruling
A_PLAY = o.PlayOrder(o.Named((PAULO,)), o.Named((PAULO,)))
PENDING = {"bonus": 2, "defense_penalty": -4, "play_force": 2}


@ruling("ties")
def test_the_higher_die_wins_the_toss_and_a_tie_is_rolled_again():
    after = apply(match(owed="toss"), o.TossOrder(), 4, 4, 2, 7).after
    assert (after.ball, after.owed) == ((AWAY, "mc"), "play")


def test_the_kickoff_can_be_given_away_only_before_the_first_play():
    assert apply(match(), o.KickoffOrder(AWAY)).after.ball == (AWAY, "mc")
    assert refusal(play(match(), WIN).after, o.KickoffOrder(AWAY)) == "already_started"


@ruling("sequence")
@pytest.mark.parametrize("owed", ["toss", "shot", "cross", "penalty"])
def test_no_play_while_something_else_is_owed(owed):
    assert refusal(match(owed=owed), A_PLAY) == "out_of_turn"
    assert len(play(match(owed=owed), WIN, override=True).notes.waived) == 1


@ruling("restarts", "pending")
def test_after_a_goal_everyone_is_home_for_free_and_bonuses_stay():
    game = play(match("ga-adv"), WIN, defense=(BACK,), intent="shot").after
    after = shoot(game.with_team(HOME, **PENDING), 5, 1).after
    assert (after.ball, place(after, HOME, PAULO)) == ((AWAY, "mc"), (7, "mc"))
    assert (after.home.bonus, after.home.defense_penalty) == (2, -4)


@ruling("restarts", "pending", "substitutes")
def test_half_time():
    game = play(match("int-adv"), (6, 6, 1, 2, 3, 1), intent="shot").after
    game = game.with_team(HOME, pressure=1, shot_force=2, **PENDING).with_player(HOME, JORGE, pc=0)
    after = apply(game, o.HalftimeOrder()).after
    assert (after.half, after.play, after.ball, after.owed) == (2, 0, (AWAY, "mc"), "play")
    assert [place(after, HOME, i) for i in (PAULO, JORGE)] == [(10, "mc"), (2, "mc")]
    assert after.player(HOME, RESERVE).pc == 12
    home = after.home
    assert not any(
        [home.pressure, home.special_points, home.shot_force, *(getattr(home, k) for k in PENDING)]
    )
    assert refusal(after, o.HalftimeOrder()) == "second_half"


@ruling("clock")
def test_only_open_plays_run_the_clock_and_time_up_stops_nothing():
    game = shoot(play(match(plays_per_half=2), WIN, intent="shot").after, 1, 1).after
    assert (game.play, game.time_up) == (1, False)
    game = play(game, WIN).after
    assert game.time_up
    assert play(game, WIN).after.play == 3


@pytest.mark.parametrize(
    "order", [A_PLAY, o.EndOrder(), o.HalftimeOrder(), o.SubOrder(HOME, 0, RESERVE)]
)
def test_nothing_after_the_end(order):
    assert refusal(apply(match(), o.EndOrder()).after, order) == "finished"


@ruling("fouls", "late-whistle")
def test_a_foul_gives_the_ball_back_and_refunds_nothing():
    stolen = play(match("mc-adv"), LOSE_BY[5]).after
    after = apply(stolen, o.FoulOrder()).after
    assert (after.ball, after.owed) == ((HOME, "mc-adv"), "play")
    assert place(after, AWAY, PAULO) == (8, "int-adv")
    assert (after.away.tally.steals, after.away.tally.fouls) == (0, 1)
    assert refusal(after, o.FoulOrder()) == "already_whistled"


@ruling("fouls", "shooter")
def test_a_foul_in_the_box_is_a_penalty_for_anyone_to_take():
    game = apply(play(match("ga-adv"), LOSE_BY[1], defense=(BACK,)).after, o.FoulOrder()).after
    assert game.owed == "penalty"
    scored = shoot(game, 4, 4, shooter=BACK).after
    assert (scored.home.score, scored.goals[0].kind) == (1, "penalty")
    assert refusal(scored, o.FoulOrder()) == "no_play_to_foul"


@ruling("extras")
@pytest.mark.parametrize(
    ("cards", "off"), [(["yellow"], False), (["yellow"] * 2, True), (["red"], True)]
)
def test_a_red_or_a_second_yellow_takes_him_off_and_out_of_team_ce(cards, off):
    game = match(away_ces=(5,))
    for card in cards:
        game = apply(play(game, WIN).after, o.FoulOrder(card=o.Card(card))).after
    assert (PAULO not in game.away.on_pitch, emotion.team_ce(game, AWAY)) == (off, 0 if off else 2)


@ruling("substitutes")
def test_substitutions():
    game = apply(match(home_ces=(1,)), o.SubOrder(HOME, PAULO, RESERVE)).after
    assert (place(game, HOME, RESERVE), emotion.team_ce(game, HOME)) == ((10, "mc-adv"), 0)
    assert refusal(game, A_PLAY) == "not_on_pitch"
    assert refusal(game, o.SubOrder(HOME, JORGE, PAULO)) == "may_not_return"
    assert refusal(game, o.SubOrder(HOME, JORGE, MATEUS)) == "already_playing"
    for made in range(1, 5):
        game = apply(game, o.SubOrder(HOME, made, RESERVE + made)).after
    assert refusal(game, o.SubOrder(HOME, 5, RESERVE + 5)) == "no_subs_left"


@ruling("substitutes")
def test_the_only_shooter_stays_until_he_has_shot():
    game = play(match(), WIN, intent="shot").after
    assert refusal(game, o.SubOrder(HOME, PAULO, RESERVE)) == "shooter_leaving"


def test_once_the_shot_is_taken_the_play_before_it_can_be_no_foul():
    saved = shoot(play(match("int-adv"), WIN, intent="shot").after, 2, 3).after
    assert refusal(saved, o.FoulOrder()) == "no_play_to_foul"
