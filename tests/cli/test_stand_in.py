import shutil

import pytest

from support import posts
from support.running import SAMPLES, write
from support.threads import Thread


def test_auto_fills_in_the_defence_and_rolls_only_its_dice(match):
    found = match.json("attack Paulo Jorge --attack-dice 6,2,4 --auto")
    assert (found["attack"]["players"], found["dice"][:3]) == (["Paulo", "Jorge"], [6, 2, 4])
    assert found["stand_in"] == [{"side": "away", "team": "Cometa"}]
    origins = [(part["source"], part["role"]) for part in found["dice_sources"]]
    assert origins == [("typed", "ataque"), ("random", "defesa")]
    post = posts.as_read(match.ok("post").out)
    assert "jogou por Cometa" in post
    assert "informados pelo narrador (ataque): 6, 2, 4. Dados rolados no computador" in post


def test_its_choice_depends_on_neither_the_dice_nor_the_other_order(match):
    lines = ["Paulo --dice 8,7,1", "Mateus Quinho --dice 1,2,1 --intent shot", "Vicente"]
    parties = [
        match.json(f"attack {line} --auto --dry-run")["defense"]["players"] for line in lines
    ]
    assert parties[0] == parties[1] == parties[2]


@pytest.mark.parametrize(
    "line",
    [
        "attack --against Rui --defense-dice 4,2,7",
        "attack --against Rui --dice 4,2,7",
        "tackle Rui --dice 4,2,7",
    ],
)
def test_the_present_defenders_dice_stay_his(match, line):
    found = match.json(f"{line} --automatico")
    assert (found["dice"][3:], found["stand_in"][0]["side"]) == ([4, 2, 7], "home")


def test_it_takes_a_shot_and_a_cross_and_works_on_sheets(match):
    match.ok("attack Paulo Mateus --against Rui --intent shot --dice 8,7,1,1,2,1")
    assert match.json("shot --auto --dice 8,8")["shooter"]["player"] == "Paulo"
    assert match.json("cross Mateus --auto")["stand_in"][0]["side"] == "away"
    found = match.json(f"attack --auto --sector int-adv {SAMPLES}")
    assert (found["attack"]["principal"], found["intent"]) == ("Mateus", "shot")


def test_it_spends_the_absent_sides_points_first_and_leaves_the_others(match):
    match.ok("adjust --special-points away=3 --special-points home=3 --reason teste")
    spent, played = match.json("attack Paulo --auto")["posts"]
    assert (spent["kind"], spent["team"], played["kind"]) == ("spend", "Cometa", "attack")
    assert match.ok("post").out.count("jogou por Cometa") == 2


def test_without_auto_a_missing_side_is_still_an_error(match):
    assert "--contra" in match.refuses("attack Paulo")
    assert "JOGADOR" in match.refuses("odds shot")
    assert "É a vez" in match.refuses("shot --auto --override")


def test_auto_plays_an_action_a_half_and_then_to_the_end(narrador):
    narrador.ok("match new aurora cometa")
    assert [entry["kind"] for entry in narrador.json("auto")["entries"]] == ["toss", "attack"]
    narrador.ok("undo")
    assert narrador.status()["play"] == 0
    assert narrador.json("automatico --ate tempo")["entries"][-1]["kind"] == "halftime"
    narrador.ok("auto --until half")
    assert (narrador.status()["play"], narrador.status()["finished"]) == (20, False)
    assert "Não há mais o que jogar" in narrador.refuses("auto --until half")
    narrador.ok("auto --until end")
    assert "já terminou" in narrador.refuses("auto")


@pytest.mark.parametrize("forum", posts.ALLOWED)
def test_a_long_run_is_one_digest_that_a_reprint_repeats_and_one_undo_takes_back(match, forum):
    before, post = match.status(), match.ok(f"auto --until end --forum {forum}").out
    posts.check(post, forum)
    assert "8 )" not in post
    final = match.status()["score"]
    assert post.count("GOL! ") == final["home"] + final["away"]
    assert (post.count("Resumo dos lances"), post.count("FIM DE JOGO")) == (1, 1)
    assert match.ok(f"post --forum {forum}").out == post
    match.ok("desfazer --registro 2")
    assert match.status() == before
    assert "já foi anulado" in match.refuses("undo --entry 2")


def sealed_match(narrador):
    lines = ["match new aurora cometa --sealed --kickoff home", "match phrase a", "match phrase b"]
    return [narrador.ok(f"{line} --format text").out for line in lines]


def test_a_sealed_run_verifies_from_its_digest_and_can_be_played_again(narrador):
    thread = sealed_match(narrador)
    assert "ensaio" in narrador.refuses("auto --dry-run")
    shutil.copy("partida.narrador", "copia.narrador")
    thread.append(narrador.ok("auto --until end --format text").out)
    assert narrador("verify", write("t.txt", "\n".join(thread))).code == 0
    assert narrador.ok("auto --until end --format text --match copia.narrador").out == thread[-1]


def test_in_a_sealed_match_the_stand_ins_dice_are_sealed(narrador):
    sealed_match(narrador)
    assert narrador.json("attack Paulo --attack-dice 6,2,4 --auto --dry-run")["kind"] == "odds"
    found = narrador.json("attack Paulo --attack-dice 6,2,4 --auto")
    assert [part["source"] for part in found["dice_sources"]] == ["typed", "sealed"]
    narrador.ok("match end")
    assert narrador("verify partida.narrador").code == 3


def test_a_sealed_match_wants_its_phrases_first(narrador):
    narrador.ok("match new aurora cometa --sealed")
    assert "frases" in narrador.refuses("auto --until end")


def test_standing_orders_change_during_a_match(match):
    def lines(*words):
        return match.json("partida instrucoes casa", *words)["standing_orders"]["lines"]

    assert lines("Pênaltis: Paulo. Estilo: ofensivo") == ["Pênaltis: Paulo", "Estilo: ofensivo"]
    assert lines("jogar", "na", "retranca") == lines() == ["Pênaltis: Paulo", "Estilo: cauteloso"]
    assert "Nada mudou" in match.refuses("match plan home", "marcar o Rui")
    assert lines("--clear") == []
    match.ok("undo")
    match.ok("adjust --next penalty --reason teste")
    assert match.json("shot --auto")["shooter"]["player"] == "Paulo"


@pytest.mark.parametrize(
    ("manager", "text", "side", "dice"),
    [
        ("Zé", "Ataque: Paulo, Jorge", "away", slice(3)),
        ("Lari", "Defesa: Rui", "home", slice(3, 6)),
    ],
)
def test_read_offers_the_stand_in_for_a_missing_order(match, manager, text, side, dice):
    match.ok("match managers Zé Lari --roller Narrador")
    thread = write("t.html", Thread().say(manager, text).roll(manager, "5, 6, 3").page())
    assert "técnico automático" in " ".join(match.json("read", thread)["doubts"][0]["options"])
    entry = match.json("read --auto --yes", thread)["entries"][-1]
    assert (entry["stand_in"][0]["side"], entry["dice"][dice]) == (side, [5, 6, 3])
    assert match("read --auto --yes", thread).code == 2
