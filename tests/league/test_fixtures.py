from collections import Counter
from itertools import chain, combinations, permutations

import pytest

from narrador.league import draw
from narrador.league.records import Result, System
from support import posts
from support.leagues import sheets
from support.running import write

SIZES = range(2, 25)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("system", [System.SINGLE, System.DOUBLE])
def test_a_round_robin_is_whole_and_fair(size, system):
    rounds = draw.draw(system, size, seed=size).rounds
    per_leg = size - 1 + size % 2
    assert len(rounds) == per_leg * (2 if system is System.DOUBLE else 1)
    for games in rounds:
        playing = [team for game in games for team in game]
        assert len(playing) == len(set(playing)) == size - size % 2
    for start in range(0, len(rounds), per_leg):
        leg = [game for games in rounds[start : start + per_leg] for game in games]
        assert sorted(tuple(sorted(game)) for game in leg) == list(combinations(range(size), 2))
        at_home = Counter(home for home, _ in leg)
        assert {at_home[team] for team in range(size)} <= {(size - 1) // 2, size // 2}
    if system is System.DOUBLE:
        assert sorted(game for games in rounds for game in games) == list(
            permutations(range(size), 2)
        )
    assert draw.longest_run(rounds) <= (3 if (size, system) == (4, System.DOUBLE) else 2)


@pytest.mark.ruling("cup")
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("legs", [1, 2])
def test_a_cup_of_any_size_knocks_out_all_but_one(size, legs):
    def lower_number_wins(fixture):
        return Result((1, 0) if fixture.home < fixture.away else (0, 1))

    rounds = draw.rounds(draw.bracket(range(size)), draw.Games(legs, lower_number_wins))
    ties = [tie for ties in rounds for tie in ties]
    assert sum(len(tie.legs) for tie in ties) == legs * (size - 1)
    byes = sorted(tie.winner for tie in ties if tie.is_bye)
    assert byes == list(range(2 ** (size - 1).bit_length() - size))
    assert (rounds[-1][0].teams, rounds[-1][0].winner) == ((0, 1), 0)


@pytest.mark.parametrize("groups", range(2, 9))
@pytest.mark.parametrize("advancing", [1, 2, 3])
def test_two_of_one_group_do_not_meet_at_once(groups, advancing):
    qualified = [[10 * group + rank for rank in range(advancing)] for group in range(groups)]
    slots = draw.from_groups(qualified)
    assert sorted(team for team in slots if team is not None) == sorted(chain(*qualified))
    assert all(
        b is None or a // 10 != b // 10 for a, b in zip(slots[::2], slots[1::2], strict=True)
    )


def test_the_draw_is_shown_and_its_seed_repeats_it(narrador):
    files = sheets(*"ABCDEFG")
    first = narrador.json("league new Liga", *files)
    again = narrador.json(f"league new Liga --league b.liga --seed {first['seed']}", *files)
    assert (first["draw"], first["rounds"]) == (again["draw"], again["rounds"])
    assert sorted(chain(*first["byes"])) == list("ABCDEFG")
    assert narrador.json("league fixtures --round 3")["rounds"] == [first["rounds"][2]]


@pytest.mark.parametrize("forum", posts.ALLOWED)
@pytest.mark.parametrize(
    ("system", "games"),
    [("single", 21), ("double", 42), ("cup", 6), ("cup --legs 2", 12), ("groups", 3 + 6 + 3)],
)
def test_the_stand_in_plays_a_season_of_each_system_to_its_champion(narrador, system, games, forum):
    rules = write("r.toml", "plays_per_half = 3")
    narrador.ok(f"league new Liga --rules {rules} --system {system}", *sheets(*"ABCDEFG"))
    assert narrador.json("league auto --round 1")["champion"] is None
    champion = narrador.json("league auto --all")["champion"]
    played = [*chain(*narrador.json("league fixtures")["rounds"])]
    assert (len(played), champion in "ABCDEFG") == (games, True)
    goals = sum(scorer["goals"] for scorer in narrador.json("league scorers")["scorers"])
    assert goals == sum(sum(game["score"].values()) for game in played)
    for command in ("round", "table", "fixtures"):
        post = narrador.ok(f"league {command} --forum {forum}").out
        posts.check(post, forum)
        assert f"o título é de {champion}" in post


@pytest.mark.ruling("cup")
def test_a_tie_goes_by_both_legs_and_then_by_penalties(narrador):
    narrador.ok("league new Copa aurora cometa --system copa --legs 2 --in-order")
    assert "Só há pênaltis" in narrador.refuses("league result cometa aurora 1x1 --shootout 4x3")
    narrador.ok("league result cometa aurora 2x1")
    assert "sem vencedor" in narrador.refuses("league result aurora cometa 1x0")
    assert "Na ida, Cometa 2 x 1 Aurora" in narrador.ok("league play aurora cometa --dry-run").out
    assert narrador.json("league result aurora cometa 1x0 --shootout 3x4")["champion"] == "Cometa"


def test_a_correction_that_changes_who_went_through_voids_the_old_tie(narrador):
    narrador.ok("league new Copa aurora cometa trovoada --system cup --in-order")
    narrador.ok("league result cometa trovoada 1x0")
    assert narrador.json("league result aurora cometa 0x1")["champion"] == "Cometa"
    result = narrador.ok("league result cometa trovoada 0x1 --override")
    assert "não conta mais: Aurora x Cometa" in result.err
    assert narrador.json("league fixtures")["champion"] is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Liga aurora", "de 2 a 64"),
        ("Liga aurora aurora", "mesmo time"),
        ("Liga aurora cometa --system suico", "--sistema"),
        ("Liga aurora cometa --legs 2", "--maos"),
        ("Liga aurora cometa trovoada --system groups --groups 2", "--grupos"),
        ("Liga aurora cometa --tiebreaks saldo,saldo", "--desempate"),
        ("Liga aurora cometa --budget 100", "Aurora soma"),
    ],
)
def test_a_bad_league_is_refused(narrador, line, cause):
    assert cause in narrador.refuses(f"league new {line}")
    assert "Não há liga" in narrador.refuses("league table")
