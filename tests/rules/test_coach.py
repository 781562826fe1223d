from collections import Counter
from fractions import Fraction

import pytest

from narrador.rules import engine, odds, periods
from narrador.rules import orders as o
from narrador.rules.choices import choices
from narrador.rules.coach import autoplay
from narrador.rules.field import Ball, Sector
from narrador.rules.plan import Plan, Standing, Style, Swap
from narrador.rules.shot import ShotResult
from narrador.rules.state import Action, Status
from support import games, rivals
from support.games import AWAY, BACK, HOME, JORGE, KEEPER, MATEUS, PAULO, RESERVE

pytestmark = pytest.mark.ruling("stand-in")
HOUSES = [
    {},
    {"fouls": "auto", "shot_force": "play"},
    {"movement": "per-sector", "pressure": "stacks"},
    {"shots": "skill", "crosses": "favoured"},
]


def planned(game, **plan):
    return game.with_team(HOME, plan=Plan(**plan))


def everyone(game, **changes):
    for side in (HOME, AWAY):
        players = game.team(side).players
        game = game.with_players(side, [player._replace(**changes) for player in players])
    return game


def test_it_beats_a_random_player_and_a_greedy_one():
    wins, _, _ = rivals.results(rivals.game(), 50, rivals.AtRandom())
    assert wins >= 45
    wins, _, losses = rivals.results(rivals.game(), 50, rivals.Greedy())
    assert wins > 2 * losses


def test_neither_side_has_an_edge_and_a_much_stronger_squad_wins():
    home, _, away = rivals.results(rivals.game(), 200)
    # Three standard deviations of the difference.
    assert abs(home - away) <= 3 * (home + away) ** 0.5
    game = rivals.game()
    stronger = [p._replace(sheet=p.sheet._replace(ha=p.sheet.ha + 3)) for p in game.home.players]
    assert rivals.results(game.with_players(HOME, stronger), 50)[0] >= 46


def short_handed(game):
    for index in (1, 2, 3):
        game = game.with_player(HOME, index, status=Status.SENT_OFF)
    return game


def keeperless(game):
    for side in (HOME, AWAY):
        game = game.with_players(side, [p for p in game.team(side).players if not p.is_keeper])
    return game


def alone(game):
    return game.with_players(HOME, game.home.players[:1])


def bossy(game):
    swaps = (
        Swap(pc=20),
        Swap(entering=11),
        Swap(leaving=0, half=2),
        Swap(0, 12, score=Standing.LEVEL),
    )
    return planned(game, spared=tuple(range(11)), shooters=(14, 0), crosses=True, swaps=swaps)


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize(
    "hardship",
    [
        short_handed,
        keeperless,
        alone,
        bossy,
        lambda g: everyone(g, pc=0),
        lambda g: everyone(g, pc=1),
    ],
)
def test_it_never_gives_an_illegal_order(hardship, house):
    for seed in range(4):
        final = rivals.final(hardship(rivals.game("veteranos", "trovoada", **house)), seed)
        assert (final.finished, final.home.tally.plays + final.away.tally.plays) == (True, 40)


def test_it_decides_a_shootout_with_the_named_takers_first():
    game = games.apply(
        planned(games.match(), penalty_takers=(BACK, JORGE)), o.ShootoutOrder()
    ).after
    final = rivals.final(game, 1)
    assert [kick.player for kick in final.kicks if kick.side is HOME][:3] == [BACK, JORGE, MATEUS]
    assert periods.winner(final)


def test_simulated_shots_agree_with_the_odds():
    seen, expected = Counter(), Counter()
    for seed in range(120):
        for step in autoplay.steps(rivals.game(), rivals.SeededDice(seed)):
            if isinstance(step.result, ShotResult):
                seen[step.result.outcome] += 1
                expected.update(odds.shot_outcomes(step.result.aim, step.before.house))
    assert seen.total() > 1000
    for outcome, mean in expected.items():
        assert abs(seen[outcome] - Fraction(mean)) <= 3.5 * float(mean) ** 0.5, outcome


@pytest.mark.parametrize(
    ("sector", "plan", "intent"),
    [
        ("mc", {}, "advance"),
        ("int", {}, "carry"),
        ("mc-adv", {}, "shot"),
        ("mc", {"style": Style.ALL_OUT}, "shot"),
        ("mc", {"style_losing": Style.ALL_OUT}, "advance"),
        ("mc-adv", {"crosses": True}, "advance"),
        ("int-adv", {"crosses": True}, "cross"),
    ],
)
def test_the_intent_follows_the_sector_and_the_style(sector, plan, intent):
    assert autoplay.next_order(planned(games.match(sector), **plan)).intent == intent


@pytest.mark.parametrize(
    ("sector", "lead", "play", "intent"),
    [
        ("mc-adv", 1, 16, "hold"),
        ("mc-adv", 1, 10, "shot"),
        ("mc", -1, 16, "shot"),
        ("ga", 0, 19, "shot"),
    ],
)
def test_it_watches_the_score_and_the_clock(sector, lead, play, intent):
    game = games.match(sector)._replace(half=2, play=play)
    game = game.with_team(HOME, score=1 + lead).with_team(AWAY, score=1)
    assert autoplay.next_order(game).intent == intent


def test_it_leads_with_the_ablest_and_leaves_out_the_tired_the_spared_and_the_keeper():
    game = games.match("mc-adv").with_team(HOME, plan=Plan(never_substitute=True))
    assert autoplay.next_order(game).attack.players[0] == MATEUS
    assert MATEUS not in autoplay.next_order(game.with_player(HOME, MATEUS, pc=1)).attack.players
    assert MATEUS not in autoplay.next_order(planned(game, spared=(MATEUS,))).attack.players
    assert KEEPER not in autoplay.next_order(games.match("ga")).attack.players


@pytest.mark.ruling("standing-orders")
def test_the_named_shooter_is_brought_in_and_shoots():
    game = planned(games.match("mc-adv"), shooters=(JORGE,))
    after = games.apply(game, autoplay.next_order(game), 8, 7, 1, 1, 2, 1).after
    assert autoplay.next_order(after) == o.ShotOrder(JORGE)


@pytest.mark.ruling("standing-orders")
@pytest.mark.parametrize(
    ("plan", "pc", "half", "leaves"),
    [
        ({}, 3, 1, True),
        ({}, 4, 1, False),
        ({"never_substitute": True}, 0, 1, False),
        ({"swaps": (Swap(pc=5),)}, 5, 1, True),
        ({"swaps": (Swap(pc=1),)}, 3, 1, False),
        ({"swaps": (Swap(PAULO, RESERVE, half=2),)}, 10, 1, False),
        ({"swaps": (Swap(PAULO, RESERVE, half=2),)}, 10, 2, True),
        ({"swaps": (Swap(PAULO, RESERVE, minute=60),)}, 10, 2, False),
        ({"swaps": (Swap(PAULO, RESERVE, score=Standing.LOSING),)}, 10, 2, False),
    ],
)
def test_when_it_substitutes(plan, pc, half, leaves):
    game = planned(games.match(), **plan).with_player(HOME, PAULO, pc=pc)._replace(half=half)
    assert (autoplay.next_order(game) == o.SubOrder(HOME, PAULO, RESERVE)) is leaves


@pytest.mark.parametrize(
    ("side", "points", "sector", "owed", "move"),
    [
        (HOME, 2, "mc", "play", "forward"),
        (HOME, 3, "mc-adv", "play", "bonus"),
        (AWAY, 4, "mc", "play", "pressure"),
        # From mc a shot scores 18 in 64, and from mc-adv 24.
        (HOME, 2, "mc", "shot", "forward"),
        (AWAY, 4, "int-adv", "shot", "force-up"),
    ],
)
def test_what_it_buys(side, points, sector, owed, move):
    game = games.match(sector, owed).with_team(side, special_points=points)
    assert autoplay.next_order(game) == o.SpendOrder(side, (o.SpecialMove(move),))


def test_a_plan_outlasts_the_interval():
    game = engine.apply(games.match(), o.PlanOrder(HOME, Plan(crosses=True)), games.Faces()).after
    game = games.apply(game.owing(Action.PLAY, Ball(HOME, Sector.MC)), o.HalftimeOrder()).after
    assert game.home.plan.crosses


def covering(game):
    return autoplay.preliminary(game, choices(game), [HOME])


@pytest.mark.ruling("stand-in")
def test_covering_a_turn_it_leaves_the_tired_on_unless_their_manager_said_otherwise():
    game = games.match().with_player(HOME, JORGE, pc=1)
    assert covering(game) is None
    assert autoplay.next_order(game).leaving == JORGE
    assert covering(game.with_team(HOME, plan=Plan(swaps=(Swap(pc=2),)))).leaving == JORGE


def test_covering_a_turn_it_makes_the_one_change_that_lets_the_side_reach_the_ball():
    game = games.match("ga-adv")
    for index in range(RESERVE):
        game = game.with_player(HOME, index, pc=0)
    after = games.apply(game, covering(game)).after
    assert (choices(after).attack.stranded, covering(after)) == (False, None)
