import shutil
from pathlib import Path

import pytest

from support.leagues import rows, sheets
from support.running import write

GOAL = ["adjust --ball home --sector int-adv --next shot --reason teste", "shot 9 --dice 6,1"]


def play(narrador, pair, *lines, file="j.narrador"):
    opening = narrador.json(f"league play {pair} --match {file}")
    for line in lines:
        narrador.ok(f"{line} --match {file}")
    return opening


def test_a_match_opens_with_the_leagues_sheets_managers_and_rules(narrador):
    files = [write(f"{n}.txt", f"Time: {n}\nTécnico: dono{n}\n9 AT Tuca (HA 4)") for n in "AB"]
    narrador.ok(
        "league new Liga --system double --rules", write("r.toml", "plays_per_half = 3"), *files
    )
    opening = play(narrador, "B A")
    assert (opening["next"], opening["match"]["plays_per_half"]) == ("toss", 3)
    assert opening["managers"] == {"home": "donoB", "away": "donoA"}
    assert "está em jogo em j.narrador" in narrador.refuses(
        "league play B A --match outra.narrador"
    )


def test_the_result_and_each_correction_reach_the_league_with_no_command(league):
    play(league, "aurora cometa", *GOAL)
    assert rows(league)["Aurora"]["played"] == 0
    for line, points, goals in (
        ("match end", 3, 1),
        ("shot 9 --dice 2,3 --amend 3", 1, 0),
        ("undo", 3, 1),
        ("adjust --score 1x2 --reason súmula", 0, 1),
        ("adjust --next play --reason reaberta", 0, 0),
    ):
        league.ok(f"{line} --match j.narrador")
        Path("j.narrador").rename("guardada")
        scored = sum(scorer["goals"] for scorer in league.json("league scorers")["scorers"])
        assert (rows(league)["Aurora"]["points"], scored) == (points, goals), line
        assert "viu por último" in league.ok("league table").err
        Path("guardada").rename("j.narrador")


def test_a_report_that_failed_is_caught_up_with_and_kept(league):
    play(league, "aurora cometa", *GOAL)
    Path("campeonato.liga").rename("longe")
    assert "não achei a liga" in league.ok("match end --match j.narrador").err
    Path("longe").rename("campeonato.liga")
    assert rows(league)["Aurora"]["points"] == 3
    Path("j.narrador").unlink()
    assert rows(league)["Aurora"]["points"] == 3


def test_a_renamed_match_is_found_and_a_copy_or_a_stranger_does_not_count(league):
    play(league, "aurora cometa", *GOAL)
    shutil.copy("j.narrador", "copia.narrador")
    assert "cópia" in league.ok("match walkover away --match copia.narrador").err
    Path("j.narrador").rename("novo.narrador")
    league.ok("match new aurora cometa --match j.narrador")
    league.ok("match walkover away --match j.narrador")
    assert rows(league)["Aurora"]["played"] == 0
    league.ok("match end --match novo.narrador")
    assert (rows(league)["Aurora"]["points"], league.ok("league table").err) == (3, "")


def test_the_folder_can_be_copied_elsewhere(narrador):
    Path("a/jogos").mkdir(parents=True)
    narrador.ok("league new Liga aurora cometa --system double --league a/l.liga")
    narrador.ok("league play aurora cometa --league a/l.liga --match a/jogos/1.narrador")
    # Wine lacks the call behind the default, `copy2`.
    shutil.copytree("a", "b", copy_function=shutil.copyfile)
    narrador.ok("match walkover home --match b/jogos/1.narrador")
    points = [rows(narrador, "--league", f"{folder}/l.liga")["Aurora"]["points"] for folder in "ab"]
    assert points == [0, 3]


def test_a_level_sealed_tie_does_not_end_and_its_kicks_are_no_goals(narrador):
    narrador.ok("league new Copa aurora cometa --system cup --in-order")
    narrador.ok("league play aurora cometa --sealed")
    for line in ("match phrase um", "match phrase dois", "match toss"):
        narrador.ok(line)
    for line in ("match end", "match end --override"):
        assert "só acaba com um vencedor" in narrador.refuses(line)
    for line in ("match shootout", "auto --until end"):
        narrador.ok(line)
    found = narrador.json("league round")
    assert (found["champion"] in ("Aurora", "Cometa"), found["scorers"]) == (True, [])


@pytest.mark.ruling("cup")
@pytest.mark.parametrize(("first_leg", "ends"), [("0x0", False), ("1x0", True)])
def test_a_second_leg_is_level_by_the_first_as_it_stands_now(narrador, first_leg, ends):
    narrador.ok("league new Copa aurora cometa --system cup --legs 2 --in-order")
    narrador.ok("league result cometa aurora 2x0")
    narrador.ok("league play aurora cometa")
    narrador.ok(f"league result cometa aurora {first_leg} --override")
    assert (narrador("match end").code == 0) == ends


def test_a_match_away_from_its_league_still_knows_that_it_needs_a_winner(narrador):
    narrador.ok("league new Copa aurora cometa --system cup --legs 2 --in-order")
    narrador.ok("league result cometa aurora 1x0")
    narrador.ok("league play aurora cometa")
    narrador.ok("adjust --score 1x0 --reason teste")
    Path("campeonato.liga").unlink()
    assert "só acaba com um vencedor" in narrador.refuses("match end")


def test_the_stand_in_takes_a_level_tie_to_extra_time(narrador):
    narrador.ok("league new Copa aurora cometa --system cup --in-order")
    for line in ("league play aurora cometa", "auto --until half", "auto --until half"):
        narrador.ok(line)
    narrador.ok("adjust --score 7x7 --reason teste")
    assert "PRORROGAÇÃO" in narrador.ok("auto --until end").out.upper()
    assert narrador.json("league table")["champion"] in ("Aurora", "Cometa")


def test_namesakes_in_two_clubs_stay_apart(narrador):
    narrador.ok("league new Liga", *sheets("A", "B"))
    narrador.ok("league result A B 2x1 --goal A:Tuca --goal A:9 --goal B:Tuca")
    assert narrador.json("league scorers")["scorers"] == [
        {"team": "A", "player": "Tuca", "goals": 2},
        {"team": "B", "player": "Tuca", "goals": 1},
    ]


def out_of(opening):
    return [(player["player"], player["replacement"]) for player in opening["league"]["suspended"]]


@pytest.mark.ruling("suspensions")
def test_a_red_card_costs_the_next_match_and_only_that_one(league):
    play(league, "aurora cometa", "adjust --card Mateus=red --reason briga", "match end")
    league.ok("league result cometa trovoada 0x0")
    assert league.json("league suspensions")["suspensions"][0]["player"] == "Mateus"
    assert out_of(play(league, "veteranos aurora", file="2.narrador")) == [("Mateus", "Ícaro")]
    away = league.json("match status --match 2.narrador")["away"]
    names = [player["name"] for player in away["players"]]
    assert (len(names), "Ícaro" in names, "Mateus" in names + away["bench"]) == (11, True, False)
    assert "Mateus (Aurora) não joga, e Ícaro entra" in league.ok("post --match 2.narrador").out
    assert out_of(play(league, "aurora trovoada", file="3.narrador")) == []


@pytest.mark.ruling("suspensions")
@pytest.mark.parametrize(
    ("options", "cards", "banned"),
    [
        ("", [*["yellow"] * 3, "", *["yellow"] * 3], [0, 0, 1, 0, 0, 0, 1]),
        ("", ["yellow", "yellow yellow", "", "yellow", "yellow"], [0, 1, 0, 0, 1]),
        ("", ["yellow", "yellow", "yellow red", "", ""], [0, 0, 2, 1, 0]),
        ("--yellow-limit 2 --red-ban 0", ["red", "yellow", "yellow"], [0, 0, 1]),
    ],
)
def test_how_cards_add_up(narrador, options, cards, banned):
    narrador.ok(f"league new Liga aurora {options}", *sheets(*"BCDEFGH"))
    found = []
    for rival, shown in zip("BCDEFGH", cards, strict=False):
        narrador.ok(
            f"league result aurora {rival} 0x0", *(f"--card=Paulo={c}" for c in shown.split())
        )
        found.append(
            sum(ban["matches"] for ban in narrador.json("league suspensions")["suspensions"])
        )
    assert found == banned


def test_a_new_sheet_serves_the_next_match_and_keeps_the_bans_and_the_plan_right(league):
    league.ok("league result aurora cometa 0x0 --card Estêvão=red")
    text = (
        "Aurora\n1 GO Ari (HA 4)\n7 ME Estevao (HA 4)\n9 AT Tuca (HA 5)\n\nPênaltis: Estevao, Tuca"
    )
    assert "Quem chega: Ari e Tuca" in league.ok("league sheet aurora", write("n.txt", text)).out
    opening = play(league, "aurora trovoada")
    assert (out_of(opening), opening["standing_orders"][0]["penalty_takers"]) == (
        [("Estevao", None)],
        ["Tuca"],
    )
    assert "é a ficha de Cometa" in league.refuses("league sheet aurora cometa")


@pytest.mark.ruling("budget")
@pytest.mark.parametrize("budget", [33, 100, 200, 255, 435, 999])
def test_an_invented_squad_is_legal_and_within_its_budget(narrador, budget):
    narrador.ok(f"gerar Sereias do Sul --feminino --orcamento {budget} --salvar s.txt")
    result, team = narrador.ok("team s.txt"), narrador.json(f"team s.txt --budget {budget}")
    starters = [player for player in team["players"] if not player["reserve"]]
    assert (team["name"], len(starters), result.err) == ("Sereias do Sul", 11, "")
    assert [player["position"] for player in starters].count("GO") == 1
    assert sum(p["ha"] + p["ce"] + p["pc"] for p in team["players"]) == min(budget, 435)
    assert all(player["feminine"] for player in team["players"])
    assert "já existe" in narrador.refuses("generate --output s.txt")


@pytest.mark.ruling("budget")
def test_team_and_generate_follow_the_leagues_budget(narrador):
    narrador.ok("league new Liga --budget 200", *sheets("A", "B"))
    assert narrador.json("generate")["budget"] == {"cost": 200, "limit": 200, "fits": True}
    # Aurora's HA add up to 59, its CE to 45 and its PC to 150.
    assert narrador.json("team aurora")["budget"] == {"cost": 254, "limit": 200, "fits": False}
    assert "Passa em 54" in narrador.ok("team aurora").out


def test_only_a_file_that_holds_a_secret_is_said_to(narrador):
    narrador.ok("league new Liga aurora cometa")
    assert "segredo" not in narrador.ok("league play aurora cometa --sealed --dry-run").err
    assert "segredo" in narrador.ok("league play aurora cometa --sealed").err


def test_the_league_follows_a_copy_that_went_another_way_in_as_many_steps(league):
    play(league, "aurora cometa", GOAL[0])
    Path("b").mkdir()
    for name in ("campeonato.liga", "j.narrador"):
        shutil.copyfile(name, f"b/{name}")
    for file, dice in (("j.narrador", "6,1"), ("b/j.narrador", "2,3")):
        league.ok(f"shot 9 --dice {dice} --match {file}")
        league.ok(f"match end --match {file}")
    assert rows(league)["Aurora"]["points"] == 3
    shutil.copyfile("b/j.narrador", "j.narrador")
    assert rows(league)["Aurora"]["points"] == 1


@pytest.mark.ruling("suspensions")
@pytest.mark.parametrize("is_lost", [False, True])
def test_a_red_card_counts_while_its_match_is_still_open(league, is_lost):
    play(league, "aurora cometa", "adjust --card Mateus=red --reason briga")
    if is_lost:
        Path("j.narrador").unlink()
    assert out_of(play(league, "aurora trovoada", file="2.narrador")) == [("Mateus", "Ícaro")]
    assert out_of(play(league, "aurora veteranos", file="3.narrador")) == []


def test_a_card_that_is_taken_back_in_an_open_match_bans_nobody(league):
    play(league, "aurora cometa", "adjust --card Mateus=red --reason briga", "undo")
    assert out_of(play(league, "aurora trovoada", file="2.narrador")) == []


@pytest.mark.parametrize(
    ("later", "said"),
    [
        ("match end", "Aurora x Cometa era 1 x 0 e agora está sem resultado, como diz j.narrador"),
        ("adjust --card Rui=red --reason briga", "Aurora x Cometa fica sem o vermelho de Rui"),
    ],
)
def test_what_an_older_copy_takes_away_is_said_once(league, later, said):
    play(league, "aurora cometa", *GOAL)
    shutil.copyfile("j.narrador", "antes")
    league.ok(f"{later} --match j.narrador")
    shutil.copyfile("antes", "j.narrador")
    assert said in league.ok("league table").err
    assert (rows(league)["Aurora"]["played"], league.ok("league table").err) == (0, "")


def test_a_match_that_counts_again_after_an_undo_is_seen_as_it_now_is(league):
    play(league, "aurora cometa", *GOAL)
    league.ok("league result aurora cometa 0x5 --override")
    league.ok("match end --match j.narrador")
    league.ok("league undo")
    Path("j.narrador").unlink()
    assert rows(league)["Aurora"]["points"] == 3


@pytest.mark.parametrize("name", ["j.narrador", "nova.narrador"])
def test_a_restored_match_keeps_its_place_in_its_league(league, name):
    play(league, "aurora cometa --proof", "match kickoff home", *GOAL)
    league.ok("post --last 99 --match j.narrador --output topico.txt")
    Path("j.narrador").unlink()
    assert "volta a contar" in league.ok(f"match restore topico.txt --match {name}").err
    league.ok(f"match end --match {name}")
    assert rows(league)["Aurora"]["points"] == 3
    assert league.json("league scorers")["scorers"][0]["player"] == "Mateus"


def test_a_restored_friendly_does_not_take_a_lost_matchs_place(league):
    play(league, "aurora cometa --proof")
    Path("j.narrador").unlink()
    league.ok("match new aurora cometa --proof --match a.narrador --output topico.txt")
    assert "não é um jogo de" in league.refuses("match restore topico.txt --league campeonato.liga")
    league.ok("match restore topico.txt")
    league.ok("match walkover home")
    assert rows(league)["Aurora"]["played"] == 0
