from pathlib import Path

import pytest

from support import walkthrough
from support.running import SAMPLES, write

WON = "attack Paulo --against Rui --dice 8,7,1,1,2,1"
FILE = Path("partida.narrador")


def test_a_whole_match_and_back(narrador):
    write("regras.toml", walkthrough.RULES)
    states = []
    for command, score, ball, owed, players in walkthrough.STEPS:
        narrador.ok(command)
        status = narrador.status()
        assert tuple(status["score"].values()) == score, command
        assert (status["ball"] and tuple(status["ball"].values()), status["next"]) == (
            ball,
            owed,
        ), command
        assert players.items() <= narrador.players().items(), command
        states = states[:-1] if command == "desfazer" else [*states, status]

    assert (status["finished"], status["half"]) == (True, 2)
    assert [goal["player"] for goal in status["home"]["goals"]] == ["Mateus", "Mateus"]
    figures = [
        [status[side]["stats"][key] for key in ("shots", "steals", "fouls", "possession")]
        for side in ("home", "away")
    ]
    assert figures == [[2, 0, 1, 50], [1, 0, 0, 50]]
    for earlier in reversed(states[:-1]):
        assert "ANULADO" in narrador.ok("undo").out
        assert narrador.status() == earlier
    assert "abertura" in narrador.refuses("undo")


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ([], "shot Paulo", "sem chute nem cruzamento declarado"),
        ([], "cross Paulo --against Rui", "narrador ataque"),
        ([f"{WON} --intent shot"], WON, "narrador chute"),
        ([f"{WON} --intent shot"], "shot Mateus", "Pode finalizar: Paulo"),
        (["adjust --pc Mateus=0 --reason x"], "attack Mateus --against Rui", "esgotado"),
        ([], "spend home bonus", "tem 0 ME"),
        ([], "foul Rui", "A falta se marca sobre uma jogada"),
        ([], "match toss", "É a vez"),
        (["match end"], WON, "já terminou"),
        (["sub home Paulo Ícaro"], WON, "substituído"),
        ([WON, "foul --card red"], WON, "expulso"),
    ],
)
def test_an_illegal_order_changes_nothing_unless_overridden(match, before, line, cause):
    for command in before:
        match.ok(command)
    stored = FILE.read_bytes()
    assert cause in match.refuses(line)
    assert FILE.read_bytes() == stored
    assert "Liberado pelo narrador" in match.ok(f"{line} --override").out


@pytest.mark.parametrize(
    "option",
    ["-t aurora", "-o cometa", "--sector mc", "--pressure team", "--rules r.toml", "--pc Paulo=1"],
)
def test_what_the_match_knows_may_not_be_typed(match, option):
    assert "não se usa em partida" in match.refuses(f"{WON} --match {FILE} {option}")


def test_a_seed_is_refused(match):
    assert "--semente" in match.refuses("attack Paulo --against Rui --seed 1")


def test_what_only_reads(match):
    stored = FILE.read_bytes()
    for line in (
        f"{WON} {SAMPLES}",
        "roll",
        "ce",
        "fatigue Rui Paulo --move 2",
        "odds shot 9",
        "odds attack 9 --against 3",
        f"{WON} --dry-run",
        "match end --dry-run",
        "post",
        "match log",
    ):
        match.ok(line)
    assert FILE.read_bytes() == stored
    assert "ENSAIO" in match.ok(f"{WON} --dry-run").out


def test_the_option_wins_over_the_environment_and_that_over_the_folder(match, monkeypatch):
    match.ok("match new aurora cometa --kickoff home --match b.narrador")
    match.ok("match new aurora cometa --kickoff home --match c.narrador")
    monkeypatch.setenv("NARRADOR_MATCH", "b.narrador")
    assert "b.narrador" in match.ok(WON).err
    assert "c.narrador" in match.ok("roll --match c.narrador").err
    assert len(match.json(f"match log --match {FILE}")["entries"]) == 1


def test_sheets_and_rules_are_copied_in(narrador):
    write("t.txt", "Vila do Sol\nME Paulo (HA 4)")
    narrador.ok(
        "match new t.txt cometa --kickoff vila --rules", write("r.toml", "defender_pays = false")
    )
    Path("t.txt").unlink()
    write("narrador.toml", "[rules]\ndefender_pays = true")
    assert [row["player"] for row in narrador.json(WON)["fatigue"]] == ["Paulo"]
    assert narrador.json("move Vila do Sol Paulo mc-adv")["sector"] == "mc-adv"


def test_unspent_points_are_lost_with_a_notice(match):
    match.ok("attack Paulo --against Rui --dice 6,6,1,1,2,1")
    assert match.status()["home"]["special_points"] == 6
    result = match.ok(WON)
    assert "perdeu 6 ME" in result.err
    assert "não gastou 6 ME" in result.out


def test_fatigue_ce_and_odds_read_the_match(match):
    match.ok("attack Paulo --against Rui --dice 7,7,1,1,1,1")
    match.ok("spend Aurora pressure bonus")
    assert [team["ce"] for team in match.json("ce")["teams"]] == [0, -1]
    assert match.json("fatigue Paulo")["fatigue"][0]["before"] == 9
    sides = match.json("odds attack Paulo --against Rui")["sides"]
    assert [[term["value"] for term in side["modifiers"]] for side in sides] == [[2], [-1, -4]]


def test_post_reprints_without_rolling_in_any_dialect(match):
    first, second = (
        match.ok("attack Paulo --against Rui --say Oi").out,
        match.ok("match halftime").out,
    )
    assert match.ok("post").out == second
    assert match.ok("post --last 2").out == f"{first}\n[hr]\n\n{second}"
    assert "[spoiler" not in match.ok("post --last 9 --forum phpbb").out


def test_the_log_marks_what_was_undone(match):
    for line in (WON, WON, "undo", "undo", WON):
        match.ok(line)
    entries = match.json("match log")["entries"]
    assert [entry["undone"] for entry in entries] == [False, True, True, False, False, False]
    assert match.ok("match log").out.count("ANULADO") == 2


def test_adjust_sets_everything_and_shows_it(match):
    post = match.ok(
        "adjust --score 2x1 --ball away --sector int-adv --next shot --pc Paulo=3 --place Rui=ga "
        "--pressure home --special-points away=4 --pending-bonus home=2 --pending-penalty home=-4 "
        "--pending-force away=2 --pending-play-force away=-2 --reason 'Erro meu'"
    ).out
    assert "Motivo: Erro meu" in post
    assert "PC de Paulo: 10 » 3" in post
    status = match.status()
    assert (status["score"], status["next"]) == ({"home": 2, "away": 1}, "shot")
    assert (status["home"]["pressing"], status["away"]["special_points"]) == (True, 4)
    assert (status["home"]["bonus"], status["home"]["next_defense_penalty"]) == (2, -4)
    assert match.players()["Rui"] == (10, "ga")
    assert match.json("shot Gilmar --dice 2,1")["shot_force"] == 2 + 1 + 2
    assert "--motivo" in match.refuses("adjust --score 0x0")


def test_adjust_reopens_a_finished_match(match):
    match.ok("match end")
    match.ok("adjust --next play --reason 'Apitei cedo'")
    assert match.json(WON)["outcome"] == "success"


def test_plays_past_the_clock_are_stoppage_time(narrador):
    narrador.ok(
        "match new aurora cometa --kickoff home --rules", write("r.toml", "plays_per_half = 2")
    )
    first, second, third = (narrador.ok(WON).out for _ in range(3))
    assert ["o apito" in post for post in (first, second)] == [False, True]
    assert "acréscimos, jogada 2+1" in third
    assert "pode apitar" not in second + third
