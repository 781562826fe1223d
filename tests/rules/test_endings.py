import pytest

from narrador.rules import orders as o
from narrador.rules import periods, shootout
from narrador.rules.choices import choices
from support.games import AWAY, HOME, JORGE, PAULO, RESERVE, WIN, apply, match, play, refusal, shoot

# A penalty has +1: force 7 against 3 scores, and 5 against 6 would be a rebound.
KICKS = {"o": (6, 3), "x": (4, 6)}


def kicked(pattern, game=None):
    game = game or apply(match(), o.ShootoutOrder()).after
    for result in pattern.replace(" ", ""):
        game = shoot(game, *KICKS[result], shooter=choices(game).attack.players[0]).after
    return game


@pytest.mark.ruling("shootout")
@pytest.mark.parametrize(
    ("pattern", "winner", "score"),
    [
        ("ox ox ox", HOME, (3, 0)),
        ("xo xo xo", AWAY, (0, 3)),
        ("oo ox ox o", HOME, (4, 1)),
        ("oo oo oo xo x", AWAY, (3, 4)),
        ("oo oo oo oo ox", HOME, (5, 4)),
        ("oo oo oo oo oo xo", AWAY, (5, 6)),
        ("xx xx xx xx xx oo xx ox", HOME, (2, 1)),
    ],
)
def test_a_shootout_is_over_as_soon_as_it_is_decided(pattern, winner, score):
    before, game = kicked(pattern[:-1]), kicked(pattern)
    assert (before.owed, refusal(before, o.EndOrder())) == ("penalty", "shootout_undecided")
    assert (game.owed, refusal(game, o.ShotOrder(PAULO))) == ("end", "shootout_decided")
    ended = apply(game, o.EndOrder()).after
    assert periods.winner(ended) is winner
    assert (shootout.scored(ended, HOME), shootout.scored(ended, AWAY)) == score
    assert (ended.home.score, ended.away.score, ended.goals, ended.home.tally.shots) == (
        0,
        0,
        (),
        0,
    )


def test_nobody_kicks_twice_before_all_have():
    assert refusal(kicked("oo"), o.ShotOrder(PAULO)) == "kicked_already"
    assert len(choices(kicked("oo" * 7)).attack.players) == 1
    assert len(choices(kicked("oo" * 8)).attack.players) == 8


def test_a_shootout_has_only_kicks():
    game = kicked("o")
    for order in (o.SubOrder(HOME, PAULO, RESERVE), o.HalftimeOrder(), o.ShootoutOrder()):
        assert refusal(game, order) == "in_shootout"


@pytest.mark.ruling("extra-time")
def test_extra_time_is_two_short_halves_with_one_rest_before():
    assert refusal(match(), o.ExtraTimeOrder()) == "first_half"
    second = apply(match(), o.HalftimeOrder()).after
    third = apply(second, o.ExtraTimeOrder()).after
    assert (third.ball.side, third.player(HOME, PAULO).pc) == (HOME, 14)
    assert [third._replace(play=n).time_up for n in (6, 7)] == [False, True]
    assert refusal(third, o.ExtraTimeOrder()) == "extra_time_begun"
    fourth = apply(third, o.HalftimeOrder()).after
    assert (fourth.ball.side, fourth.player(HOME, PAULO).pc) == (AWAY, 14)
    assert refusal(fourth, o.HalftimeOrder()) == "second_half"


@pytest.mark.ruling("walkover")
def test_a_walkover_is_three_nil_whatever_the_score():
    game = shoot(play(match("int-adv"), WIN, intent="shot").after, 6, 3).after
    ended = apply(game, o.EndOrder(AWAY)).after
    assert (ended.home.score, ended.away.score, ended.goals, ended.finished) == (0, 3, (), True)


@pytest.mark.parametrize(
    ("changes", "yellows", "status"),
    [
        ("yellow", 1, "playing"),
        ("yellow yellow", 2, "sent_off"),
        ("yellow yellow no-yellow", 1, "playing"),
        ("yellow yellow no-red", 1, "playing"),
        ("yellow red no-red", 1, "playing"),
        ("yellow red no-yellow", 0, "sent_off"),
        ("yellow red none", 0, "playing"),
    ],
)
def test_the_narrator_gives_and_takes_back_cards(changes, yellows, status):
    cards = tuple((HOME, JORGE, o.CardChange(change)) for change in changes.split())
    player = apply(match(), o.AdjustOrder(cards=cards)).after.player(HOME, JORGE)
    assert (player.yellow_cards, player.status) == (yellows, status)


def test_a_card_that_was_never_shown_cannot_be_taken_back():
    order = o.AdjustOrder(cards=((HOME, JORGE, o.CardChange.NO_RED),))
    assert refusal(match(), order) == "no_such_card"
