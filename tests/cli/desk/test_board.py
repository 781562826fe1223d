"""The squads beside the post show the post's own figures."""

import pytest

from narrador.cli.desk.drawing import board
from support import games
from support.games import HOME, JORGE, PAULO


def home_rows(game, width):
    return [" ".join(row.plain[: width // 2].split()) for row in board.squads(game, width).parts]


def test_before_a_duel_the_players_are_ranked_with_their_worth_and_their_run():
    game = games.match("ga-adv").with_player(HOME, PAULO, pc=4).with_player(HOME, JORGE, pc=1)
    rows = home_rows(game, 52)
    assert rows[:2] == ["H P/A PC", "2 H2 6/3 10»9"]
    assert rows[7:10] == ["0 H0 0/-2 4»2", "1 H1 longe 1", "Banco: 5 trocas"]


@pytest.mark.parametrize(
    ("owed", "width", "first"), [("play", 33, "H2 6/3 10"), ("shot", 52, "0 H0 10")]
)
def test_a_narrow_window_drops_the_run_and_a_shot_the_worth(owed, width, first):
    assert home_rows(games.match("ga-adv", owed), width)[1] == first
