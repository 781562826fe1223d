"""A and B meet in their group, and again in the final, which is round 4."""

import pytest

from support.leagues import GROUP_GAMES, games, rows, sheets
from support.running import write

OTHERS = GROUP_GAMES.replace("A 1 x 0 B\n", "")


@pytest.fixture
def drawn(narrador):
    options = ["--in-order", "--system", "groups", "--groups", "1", "--advancing", "2"]
    narrador.ok("league new T", *sheets(*"ABCD"), *options)
    return narrador


@pytest.fixture
def finalists(drawn):
    drawn.ok("league results", write("r.txt", GROUP_GAMES))
    return drawn


def group_round(narrador):
    rounds = enumerate(narrador.json("league fixtures")["rounds"], 1)
    return next(n for n, some in rounds if any({g["home"], g["away"]} == {"A", "B"} for g in some))


def state(narrador):
    """A's goals in the group, the final, and the champion."""
    champion = narrador.json("league table")["champion"]
    return rows(narrador)["A"]["goals_for"], games(narrador)[-1], champion


@pytest.mark.parametrize(
    "line",
    [
        "result A B 2x0 --override",
        "result B A 2x0",
        "walkover A B --winner A",
        "play A B",
        "auto A B",
    ],
)
def test_a_pair_with_two_fixtures_is_never_guessed(finalists, line):
    number, message = group_round(finalists), finalists.refuses(f"league {line}")
    assert f"--rodada {number} ({number}ª rodada) ou --rodada 4 (final)" in message
    assert state(finalists) == (6, "A x B", None)


def test_the_round_says_which_by_its_number_or_its_name(finalists):
    finalists.ok(f"league result A B 2x0 --override --round {group_round(finalists)}")
    assert state(finalists) == (7, "A x B", None)
    finalists.ok("liga resultado B A 0x3 --forcar --rodada grupos")
    assert state(finalists) == (8, "A x B", None)
    finalists.ok("league result A B 0x1 --round 4")
    assert state(finalists) == (8, "A 0 x 1 B", "B")
    finalists.ok("league result A 1 x 0 B (final) --override")
    assert state(finalists) == (8, "A 1 x 0 B", "A")


def test_the_round_goes_with_a_match_and_with_the_stand_in(finalists):
    assert finalists.json("league auto A B --round final --dry-run")["champion"] in "AB"
    assert finalists.json("league play A B --round 4")["league"]["round"] == "final"


def test_a_round_that_the_pair_does_not_play_is_refused(finalists):
    assert "não é dessa rodada" in finalists.refuses("league result A C 1x0 --round 4 --override")
    assert "não entendi" in finalists.refuses("league result A B 1x0 --round ontem")


@pytest.mark.parametrize(
    "text",
    [
        f"A 2 x 0 B\n{OTHERS}",
        f"{OTHERS}A 2 x 0 B",
        "A 2 x 0 B\nC 1 x 0 D",
        "Fase de grupos\nA 2 x 0 B",
        "Grupo A: A 2 x 0 B",
    ],
)
def test_a_corrected_file_mends_the_group_game(finalists, text):
    assert "já tem resultado" in finalists.refuses("league results", write("r.txt", text))
    finalists.ok("league results r.txt --override")
    assert state(finalists) == (7, "A x B", None)


@pytest.mark.parametrize(
    "text",
    [
        f"{GROUP_GAMES}A 1 x 0 B",
        f"{OTHERS}A 1 x 0 B\nA 1 x 0 B",
        "FINAL\n12/05\nA 1 x 0 B",
        "Rodada 4\nA 1 x 0 B",
        "A 1 x 0 B (final)",
        f"Grupo A\n{GROUP_GAMES}Hora da verdade\nA 1 x 0 B",
    ],
)
def test_a_final_with_the_group_games_score_is_new(finalists, text):
    finalists.ok("league results", write("r.txt", text))
    assert state(finalists) == (6, "A 1 x 0 B", "A")
    assert "nenhum resultado novo" in finalists.refuses("league results r.txt")


def test_one_file_may_mend_the_group_game_and_bring_the_final(finalists):
    finalists.ok("league results --override", write("r.txt", f"A 2 x 0 B\n{OTHERS}B 1 x 0 A"))
    assert state(finalists) == (7, "A 0 x 1 B", "B")


@pytest.mark.parametrize("flag", ["", "--override"])
@pytest.mark.parametrize("text", ["A 2 x 0 B", "A 1 x 0 B", "C 1 x 0 D\nA 2 x 0 B"])
def test_a_line_that_could_be_either_is_refused_naming_both(finalists, text, flag):
    message = finalists.refuses(f"league results {flag}", write("r.txt", text))
    assert f'"{group_round(finalists)}ª rodada" ou "final"' in message


def test_a_files_last_line_is_not_taken_for_a_group_game_that_was_a_match(drawn):
    drawn.ok("league play A B")
    drawn.ok("match walkover home")
    text = write("r.txt", f"{OTHERS}A 3 x 0 B")
    assert "duas vezes" in drawn.refuses("league results --override", text)


def test_a_heading_of_the_cup_never_gives_a_group_game(drawn):
    assert "nessa fase" in drawn.refuses("league results", write("r.txt", "Final\nA 1 x 0 B"))
    drawn.ok("league results", write("r.txt", GROUP_GAMES))
    assert "nessa fase" in drawn.refuses(
        "league results --override", write("r.txt", "Final\nA 1 x 0 C")
    )


def test_a_group_game_typed_twice_is_no_final(finalists):
    text = write("r.txt", f"A 1 x 0 B\nA 1 x 0 B\n{OTHERS}")
    assert "já apareceu" in finalists.refuses("league results", text)


def test_a_final_stands_when_a_correction_only_swaps_the_finalists_places(finalists):
    finalists.ok("league result A B 2x0 --round final")
    finalists.ok("league result A B 0x1 --round grupos --override")
    assert (next(iter(rows(finalists))), state(finalists)) == ("B", (5, "A 2 x 0 B", "A"))
