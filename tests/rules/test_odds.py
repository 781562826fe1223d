from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from narrador.rules import engine, odds
from narrador.rules.orders import CrossOrder, Intent, Named, PlayOrder, ShotOrder
from narrador.rules.referee import Referee
from support.games import BACK, HOME, JORGE, MATEUS, PAULO, WIN, Faces, match, play, single

D8 = icepool.d(8)
FACES = range(1, 9)
# Base 8 against base 4.
SIDES = Named((PAULO, JORGE, MATEUS)), Named((BACK,))


def chances(die):
    return {key: Fraction(count, die.denominator()) for key, count in die.items() if count}


def duel_by_icepool(lead, offside, foul_from=None):
    """The book's play, written again for icepool."""

    def outcome(a1, a2, d1, d2, force):
        if a1 == a2 == 1:
            return "counterattack"
        if a1 == a2 == 8 and offside:
            return "offside"
        if d1 == d2 == 1 or lead + a1 + a2 > d1 + d2:
            return "success"
        return "foul" if foul_from and force >= foul_from else "steal"

    return icepool.map(outcome, D8, D8, D8, D8, D8)


def goal_by_icepool(modifier, keeper_modifier=0):
    def scores(shot, keeper):
        return keeper < shot < 8 or (keeper >= 8 and 2 <= shot <= 4)

    forces = (D8 + modifier).clip(1), D8 + keeper_modifier
    return icepool.map(scores, *forces).probability(True)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (single("mc"), (4, False)),
        (single("mc", offside="from-midfield"), (4, True)),
        (single("int-adv", home_ces=(1, 2)), (1, True)),
        (single("mc", away_ces=(1,), fouls="auto"), (6, False, 6)),
    ],
)
def test_a_play_against_icepool(game, expected):
    assert odds.of(game, PlayOrder(*SIDES), Referee()).outcomes == chances(
        duel_by_icepool(*expected)
    )


def test_the_goal_after_a_declared_shot_against_icepool():
    game = single("mc-adv", away_ces=(2,)).with_team(HOME, shot_force=2)
    found = odds.of(game, PlayOrder(*SIDES, Intent.SHOT), Referee())
    assert found.goal == duel_by_icepool(5, True).probability("success") * goal_by_icepool(1, 1)


def test_a_cross_against_icepool():
    won = ["near_post", *["header"] * 5, "spectacular", "far_post"]
    lost = ["corner", *["throw_in"] * 3, *["recovered"] * 4]
    ending = duel_by_icepool(4, True).map({"success": icepool.Die(won), "steal": icepool.Die(lost)})
    found = odds.of(single("int-adv", "cross"), CrossOrder(*SIDES), Referee())
    assert found.outcomes == chances(ending)
    finish = ending.probability("header") + ending.probability("spectacular")
    assert found.goal == finish * goal_by_icepool(1)


def test_a_play_by_brute_force_through_the_engine():
    game = match("mc-adv", home_ces=(2,), fouls="auto").with_player(HOME, MATEUS, pc=3)
    order = PlayOrder(*SIDES)
    seen, degrees = Counter(), Counter()
    # Forces 1 to 7 are alike, so a 1 stands for seven faces.
    for a1, a2, d1, d2, force in product(FACES, FACES, FACES, FACES, (1, 8)):
        verdict = engine.apply(game, order, Faces(a1, a2, d1, d1, d2, force)).result.verdict
        share = Fraction(7 if force == 1 else 1, 8**5)
        seen[verdict.outcome] += share
        if verdict.outcome == "steal":
            degrees[verdict.steal_degree] += share
    found = odds.of(game, order, Referee())
    assert (found.outcomes, found.steal_degrees) == (seen, degrees)


def test_shots_by_brute_force_through_the_engine():
    game, order = single("mc", "shot", (1,)), ShotOrder(PAULO)
    for sector, found in odds.by_sector(game, order).items():
        there = game._replace(ball=game.ball._replace(sector=sector))
        throws = product(FACES, FACES)
        seen = Counter(
            engine.apply(there, order, Faces(*pair, 8, 1)).result.outcome for pair in throws
        )
        assert found.outcomes == {outcome: Fraction(count, 64) for outcome, count in seen.items()}


def test_reused_force_dice_leave_no_doubt():
    game = play(match("int-adv", shot_force="play"), (*WIN[:2], 6, *WIN[3:]), intent="shot").after
    assert odds.of(game, ShotOrder(PAULO), Referee()).outcomes == {"goal": 1}
