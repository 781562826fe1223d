"""The preset `equilibrado`. The expected values were worked out by hand from its ruling."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from narrador.rules import odds
from narrador.rules import orders as o
from narrador.rules.coach import autoplay
from narrador.rules.field import Ball, Sector
from narrador.rules.house import BALANCED
from narrador.rules.referee import Referee
from narrador.rules.state import Action
from support import games, posts, rivals
from support.games import AWAY, BACK, HOME, JORGE, KEEPER, MATEUS, PAULO
from support.running import SAMPLES, write

pytestmark = pytest.mark.ruling("balanced")
RULES = BALANCED.changed()


def with_ha(game, side, index, ha):
    return game.with_player(side, index, sheet=game.player(side, index).sheet._replace(ha=ha))


def chance(sector, shooter=4, keeper=4, **options):
    game = games.match(sector, "shot", **RULES, **options)
    game = with_ha(with_ha(game, HOME, PAULO, shooter), AWAY, KEEPER, keeper)
    return odds.of(game, o.ShotOrder(PAULO), Referee()).outcomes.get("goal", 0)


def rises(values):
    return all(low < high for low, high in pairwise(values))


def test_the_goals_in_64_between_equals():
    assert [chance(sector) * 64 for sector in Sector] == [4, 6, 9, 12, 20, 32]


@pytest.mark.parametrize("shooter", range(2, 11))
def test_the_chance_rises_with_every_sector(shooter):
    assert rises([chance(sector, shooter, 5) for sector in Sector])


@pytest.mark.parametrize("sector", ["mc-adv", "int-adv", "ga-adv"])
def test_it_rises_with_the_shooters_ha_and_falls_with_the_keepers(sector):
    assert rises([chance(sector, shooter=ha) for ha in range(1, 11)])
    assert rises([chance(sector, keeper=ha) for ha in range(10, 0, -1)])


def test_nerves_help_nobody():
    assert chance("int-adv", home_ces=(1,)) < chance("int-adv") < chance("int-adv", away_ces=(1,))


@pytest.mark.parametrize(
    ("faces", "forces", "outcome", "ball"),
    [
        ((8, 1), (16, 6), "goal", Ball(AWAY, Sector.MC)),
        ((3, 8), (11, 20), "held", Ball(AWAY, Sector.INT)),
        ((8, 8), (16, 20), "out", Ball(AWAY, Sector.INT)),
        ((4, 4), (12, 12), "corner", Ball(HOME, Sector.GA_ADV)),
        ((2, 4, 1, 2), (10, 12), "rebound", Ball(AWAY, Sector.GA)),
    ],
)
def test_each_way_that_a_shot_ends(faces, forces, outcome, ball):
    step = games.shoot(games.match("int-adv", "shot", **RULES), *faces, shooter=MATEUS)
    assert (step.result.shot.value, step.result.save.value) == forces
    assert (step.result.outcome, step.after.ball) == (outcome, ball)


def test_a_cross_has_its_advantage_and_its_header_a_bonus():
    crossed = games.cross(games.match("int-adv", "cross", **RULES), (2, 3, 1, 4, 3, 1, 4))
    assert (crossed.result.duel.attack.total, crossed.result.duel.defense.total) == (13, 11)
    assert games.shoot(crossed.after, 1, 1).result.shot.value == 1 + 4 + 5 + 3


def test_the_cross_is_the_better_choice_from_the_wing():
    game = games.match("int-adv", **RULES)
    box = o.CrossOrder(o.Named((MATEUS, PAULO, JORGE)), o.Named((BACK, BACK + 1, BACK + 2)))
    crossed = odds.of(game._replace(owed=Action.CROSS), box, Referee()).goal
    assert crossed > chance("int-adv", shooter=6)


@pytest.mark.parametrize(
    ("sector", "keeper", "intent"),
    [
        ("int-adv", 7, "cross"),
        ("int-adv", 1, "shot"),
        ("ga-adv", 5, "shot"),
        ("mc-adv", 5, "advance"),
    ],
)
def test_the_stand_in_crosses_where_that_scores_more(sector, keeper, intent):
    game = rivals.game(**RULES).owing(Action.PLAY, Ball(HOME, Sector(sector)))._replace(half=2)
    assert autoplay.next_order(with_ha(game, AWAY, game.away.keeper, keeper)).intent == intent


def test_the_stand_in_leaves_the_shot_to_the_ablest():
    won = games.play(games.match(**RULES), games.WIN, (JORGE, MATEUS), intent="shot").after
    assert autoplay.next_order(won).shooter == MATEUS


@pytest.mark.parametrize("team", ["aurora", "trovoada"])
def test_equal_squads_score_two_to_four_goals_and_both_shoot_and_cross(team):
    start, seen = rivals.game(team, team, **RULES), Counter()
    for seed in range(60):
        for step in autoplay.steps(start, rivals.SeededDice(seed)):
            seen[getattr(step.order, "intent", None)] += 1
        seen["goals"] += len(step.after.goals)
    assert 2 <= Fraction(seen["goals"], 60) <= 4
    assert min(seen["cross"], seen["shot"]) > 2 * 60


def test_the_post_shows_every_term_of_the_rulings_example(narrador):
    post = posts.as_read(narrador.ok(f"shot Mateus {SAMPLES} --regras equilibrado --dice 5,3").out)
    assert "Força: 5 (dado) + 2 (setor) + 6 (HA de Mateus) = 13\n" in post
    assert "Força: 3 (dado) + 3 (dado em dobro) + 5 (HA de Wagner) = 11\n" in post
    assert "GOOOL" in post


def test_the_lookup_gives_the_odds(narrador):
    (topic,) = narrador.json("rule equilibrado")["topics"]
    assert ["intermediária adversária", "+2", "12 em 64", "20 em 64", "28 em 64"] in topic[
        "tables"
    ][0]


def test_its_keys_go_in_a_file_beside_others_and_a_file_of_its_name_comes_first(narrador):
    def keys(rules):
        return [
            rule["key"] for rule in narrador.json(f"shot 9 {SAMPLES} --rules", rules)["house_rules"]
        ]

    both = 'chutes = "habilidade"\ncruzamentos = "vantagem"\nfaltas = "automatica"'
    assert keys("balanced") == ["shots", "crosses"]
    assert keys(write("casa.toml", both)) == ["fouls", "shots", "crosses"]
    assert keys(write("equilibrado", 'faltas = "automatica"')) == ["fouls"]


def test_a_slip_in_its_name_is_pointed_out(narrador):
    assert "equilibrado?" in narrador.refuses("roll --rules equilibrada")
