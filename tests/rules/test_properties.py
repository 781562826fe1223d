from hypothesis import given
from hypothesis import strategies as st

from narrador.rules.field import Sector
from support.games import AWAY, HOME, play, single

faces = st.lists(st.integers(1, 8), min_size=6, max_size=6)
party = st.lists(st.integers(0, 7), min_size=1, max_size=4, unique=True)
ces = st.lists(st.integers(1, 5), max_size=8)


@st.composite
def games(draw):
    game = single(draw(st.sampled_from(Sector)), "play", draw(ces), draw(ces))
    for side in (HOME, AWAY):
        for index in range(8):
            game = game.with_player(side, index, pc=draw(st.integers(0, 6)))
    return game


@given(games(), faces, party, party, st.sampled_from(["advance", "carry", "shot"]))
def test_a_play_only_costs_its_participants_and_the_winner_has_the_ball(
    game, dice, attack, defense, intent
):
    step = play(game, dice, attack, defense, intent)
    for side, named in ((HOME, attack), (AWAY, defense)):
        for index in range(8):
            before, after = game.player(side, index).pc, step.after.player(side, index).pc
            assert 0 <= after <= before
            assert after == before or index in named
    assert (step.after.ball.side == HOME) == (step.result.verdict.outcome == "success")
    assert step.after.ball.sector.depth >= game.ball.seen_by(step.after.ball.side).depth


@given(games(), faces, party, party)
def test_the_order_of_the_supporters_changes_nothing(game, dice, attack, defense):
    shuffled = [attack[0], *reversed(attack[1:])]
    assert play(game, dice, attack, defense).after == play(game, dice, shuffled, defense).after


@given(games(), faces, party, party)
def test_a_bonus_never_loses_a_won_play(game, dice, attack, defense):
    plain = play(game, dice, attack, defense).result
    helped = play(game.with_team(HOME, bonus=2), dice, attack, defense).result
    assert helped.attack.total == plain.attack.total + 2
    assert helped.verdict.outcome == "success" or plain.verdict.outcome != "success"
