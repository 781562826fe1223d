from pathlib import Path

import pytest

from support.running import SAMPLES, write

EXAMPLE = f"attack Paulo Jorge Mateus --against Rui Caio {SAMPLES}"
DICE = "--dice 5,5,3,4,2,7"


def test_the_books_example(narrador):
    result = narrador.json(f"{EXAMPLE} {DICE}")
    keys = ("team", "base", "total", "force", "special_points", "next_defense_penalty")
    assert [result["attack"][key] for key in keys] == ["Aurora", 8, 18, 3, 5, 0]
    assert [result["defense"][key] for key in keys] == ["Cometa", 7, 13, 7, 0, 0]
    assert (result["outcome"], result["steal_degree"], result["next"]) == ("success", None, "play")
    assert result["ball"] == {"team": "Aurora", "sector": "mc-adv"}
    rows = [(row["team"], row["player"], row["before"], row["after"]) for row in result["fatigue"]]
    assert rows == [("Aurora", "Paulo", 10, 9), ("Cometa", "Rui", 10, 9)]
    assert (result["dice"], result["unused_dice"]) == ([5, 5, 3, 4, 2, 7], [])
    assert list(Path().iterdir()) == []


def test_a_tackle_is_the_same_play_entered_from_the_defence(narrador):
    attack = narrador.json(f"{EXAMPLE} {DICE} --sector int-adv --bonus 1 --pressure team")
    tackle = narrador.json(
        f"tackle Rui Caio --against Paulo Jorge Mateus -t cometa -o aurora {DICE} --sector int "
        "--opponent-bonus 1 --pressure opponent"
    )
    for key in ("outcome", "attack", "defense", "ball", "fatigue", "next"):
        assert tackle[key] == attack[key]
    assert (tackle["attack"]["total"], tackle["defense"]["total"]) == (19, 12)


def test_portuguese_gives_the_same_as_english(narrador):
    english = narrador.ok(f"{EXAMPLE} {DICE} --sector int-adv --intent shot --pressure both")
    portuguese = narrador.ok(
        "ataque paulo jorge mateus --contra rui caio --time aurora --adversário cometa "
        "--dados 5 5 3 4 2 7 --setor intermediária-adv --intenção chute --pressão ambos"
    )
    assert portuguese == english


def test_against_takes_every_word_up_to_the_next_option(narrador):
    result = narrador.json(f"attack 10 9 --against 4 5 {SAMPLES} {DICE}")
    assert result["attack"]["players"] == ["Paulo", "Mateus"]
    assert result["defense"]["players"] == ["Sérgio", "Tadeu"]


def test_bonuses_may_be_negative_repeated_and_named(narrador):
    line = f"{EXAMPLE} {DICE} --bonus 2 --bonus -1 --opponent-bonus '-4:duplo 1'"
    result = narrador.json(line)
    assert (result["attack"]["total"], result["defense"]["total"]) == (19, 9)
    assert "- 4 (duplo 1)" in narrador.ok(line).out


def test_pc_replaces_the_sheets_for_either_team(narrador):
    result = narrador.json(f"{EXAMPLE} {DICE} --pc jorge=3 --pc Rui=1 --pc adversario:10=2")
    assert (result["attack"]["total"], result["defense"]["total"]) == (18 - 2, 13 - 6 - 4)


@pytest.mark.parametrize(
    ("options", "forces"),
    [
        ("", (4, 2)),
        ("--header", (5, 2)),
        ("--penalty", (5, 2)),
        ("--sector ga", (1, 2)),
        ("--bonus 2 --opponent-bonus -1 --keeper Bruno", (6, 1)),
        ("--pressure both", (5, 3)),
    ],
)
def test_shot_options(narrador, options, forces):
    result = narrador.json(f"shot Mateus {SAMPLES} --dice 4,2 {options}")
    assert (result["shot_force"], result["keeper_force"]) == forces


def test_a_cross_ends_with_its_table(narrador):
    result = narrador.json(f"cross 9 11 --against 3 4 {SAMPLES} --dice 6,5,1,2,3,1,4")
    assert (result["outcome"], result["next"], result["table_die"]) == ("header", "shot", 4)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("attack Paulo paulo --against Rui", "duas vezes"),
        ("attack Ulisses --against Rui", "reserva"),
        ("attack 7 8 9 10 11 --against Rui", "máximo é 4"),
        ("attack Pualo --against Rui", "Você quis dizer Paulo"),
        ("attack Rui --against Paulo", "é de Cometa"),
        ("attack Paulo --against ,", "pelo menos um nome"),
        ("attack Paulo --against Rui --sector lua", "int-adv"),
        ("attack Paulo --against Rui --intent cross", "Só se cruza"),
        ("attack Paulo --against Rui --bonus muito", "número inteiro"),
        ("attack Paulo --against Rui --pc Paulo", "Paulo=3"),
        ("attack Paulo --against Rui --pc Paulo=-1", "de 0 a"),
        ("attack 10 --against 10 --pc 10=1", "time:10"),
        ("cross Paulo --against 2 3 4 5 6 7", "além de quem está no gol"),
        ("shot Paulo Mateus", "um nome só"),
        ("shot Paulo --header --sector mc", "grande área"),
        ("shot Paulo --keeper Norberto", "reserva"),
    ],
)
def test_refusals_name_the_cause(narrador, line, cause):
    assert cause in narrador.refuses(f"{line} {SAMPLES}")


def test_missing_sheets(narrador):
    assert "--time" in narrador.refuses("attack Paulo --against Rui")
    assert "--adversario" in narrador.refuses("attack Paulo --against Rui -t aurora")
    assert "Você quis dizer aurora" in narrador.refuses("team aurra")


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ("", [(3, 3, -2), (5, 5, 0)]),
        ("--move 2", [(3, 1, -6), (5, 4, 0)]),
        ("--rest", [(3, 5, 0), (5, 7, 0)]),
        ("--pc Tito=4 --move 3", [(3, 0, -8), (4, 2, -4)]),
    ],
)
def test_fatigue(narrador, options, rows):
    found = narrador.json(f"fatigue Geraldo Tito -t veteranos {options}")["fatigue"]
    assert [(row["before"], row["after"], row["penalty"]) for row in found] == rows


def test_fatigue_refuses_a_named_players_move_and_marks_the_squads(narrador):
    assert "1 setor" in narrador.refuses("fatigue Nicanor -t veteranos --move 2")
    rows = narrador.json("fatigue -t veteranos --move 2")["fatigue"]
    assert [row["player"] for row in rows if not row["allowed"]] == ["Nicanor", "Romualdo"]


def test_ce(narrador):
    teams = narrador.json("ce -t trovoada -o veteranos --pressure both")["teams"]
    keys = ("team", "ce", "roll_modifier", "force_modifier")
    assert [[team[key] for key in keys] for team in teams] == [
        ["Trovoada", -4, -4, 4],
        ["Veteranos", 3, 0, 0],
    ]
    assert len(narrador.json("ce -t aurora")["teams"]) == 1


@pytest.mark.parametrize("sample", ["aurora", "cometa", "trovoada", "veteranos"])
def test_samples_are_full_squads_that_raise_no_notice(narrador, sample):
    assert narrador.ok(f"team {sample}").err == ""
    reserves = [player["reserve"] for player in narrador.json(f"team {sample}")["players"]]
    assert reserves == [False] * 11 + [True] * 4


def test_the_narrators_own_file_wins_over_a_sample(narrador):
    write("aurora.txt", "Outra Aurora\nME Paulo (HA 4)")
    assert narrador.json("team aurora")["name"] == "Outra Aurora"


def test_odds_take_the_actions_arguments(narrador):
    shot = narrador.json(f"odds shot Mateus {SAMPLES} --sector mc --all-sectors")
    assert shot["outcomes"]["goal"] == "9/32"
    goals = [outcomes["goal"] for outcomes in shot["sectors"].values()]
    assert goals == ["9/64", "13/64", "9/32", "3/8", "3/8", "3/8"]
    # Hopelessly ahead, only the attack's own doubles can stop it: 62 in 64, then 3 goals in 8.
    play = narrador.json(f"odds {EXAMPLE} --sector int-adv --bonus 30 --intent shot")
    assert play["outcomes"] == {"success": "31/32", "counterattack": "1/64", "offside": "1/64"}
    assert play["goal"] == "93/256"
    cross = narrador.json(f"odds cross 9 --against 3 {SAMPLES} --bonus 30")
    assert cross["goal"] == "279/1024"
    tackle = narrador.json(f"odds tackle 9 --against 3 {SAMPLES} --sector mc-adv --bonus 30")
    assert tackle["outcomes"] == {
        "steal": "3969/4096",
        "counterattack": "1/64",
        "success": "63/4096",
    }
