"""Several orders at once, cards by hand, reprints, the log's command lines and the list."""

import shlex
from pathlib import Path
from random import Random

from support import random_orders
from support.running import write

WIN = "--dice 6,5,1,2,3,1"


def test_several_substitutions_make_one_post_and_one_undo(match):
    before = match.players()
    post = match.ok("sub home Jorge Fabinho, 9 15 fora Rui Moacir").out
    assert (post.count("Aurora 0 x 0 Cometa"), post.count("A seguir")) == (1, 1)
    assert set(match.players()) - set(before) == {"Fabinho", "Ícaro", "Moacir"}
    assert match.ok("post").out == post
    match.ok("undo")
    assert match.players() == before


def test_several_runs_each_go_to_the_sector_after_their_names(match):
    post = match.ok("move home Paulo Jorge mc-adv, Quinho int-adv away Rui int").out
    places = {name: match.players()[name][1] for name in ("Paulo", "Jorge", "Quinho", "Rui")}
    assert places == {"Paulo": "mc-adv", "Jorge": "mc-adv", "Quinho": "int-adv", "Rui": "int"}
    assert "Quinho (Aurora) vai para a intermediária adversária" in post


def test_one_bad_order_of_several_stores_none(match):
    assert "já está em campo" in match.refuses("sub home Jorge Fabinho Paulo Mateus")
    assert "dois nomes" in match.refuses("sub home Jorge Fabinho Paulo")
    assert "Setor" in match.refuses("move home Paulo int Jorge lua")
    assert len(match.json("match log")["entries"]) == 1


def test_a_name_may_hold_a_sectors_word(narrador):
    sheet = write("t.txt", "Vila\n1 GO Ari (HA 4)\n8 ME Zé do Meio (HA 4)")
    narrador.ok("match new --kickoff home", sheet, "cometa")
    assert narrador.json("move home Zé do Meio int")["player"] == "Zé do Meio"


def test_adjust_gives_and_takes_back_cards(match):
    def adjust(card):
        return match.json(f"adjust --cartao Rui={card} --reason teste")["changes"][0]["after"]

    assert [adjust("amarelo"), adjust("yellow")] == ["amarelo", "dois amarelos e vermelho"]
    assert match.status()["away"]["sent_off"] == ["Rui"]
    assert [adjust("sem-vermelho"), adjust("none")] == ["amarelo", "nenhum"]
    assert "Rui" in match.players()
    assert "não tem esse cartão" in match.refuses("adjust --card Rui=no-red --reason teste")


def test_post_reprints_any_entry(match):
    printed = [match.ok(f"attack Paulo --against Rui {WIN}").out for _ in range(3)]
    assert [match.ok(f"repostar --registro {n}").out for n in (2, 3, 4)] == printed
    assert "vai do 1 ao 4" in match.refuses("post --entry 5")


def replayed(narrador):
    for row in narrador.json("match log")["entries"]:
        narrador.ok("", *shlex.split(row["command"])[1:], "--match", "copy.narrador")
    return narrador.json("match status --match copy.narrador")


def test_the_logs_command_lines_give_the_same_match(narrador):
    random, match = Random(3), random_orders.new_match(Path("partida.narrador"))
    for _ in range(40):
        order = random_orders.any_order(random, match.game)
        random_orders.play(match, order, random_orders.faces(random))
    assert replayed(narrador) == narrador.status()


def test_the_log_writes_out_every_option(match):
    for line in (
        'match managers "Zé 10" Lari',
        f'tackle Rui --against Paulo Jorge --bonus "-4:duplo 1" --opponent-bonus 2 {WIN}',
        "attack Estêvão --against Rui --intent hold --amend 3",
        "foul Caio --card yellow",
        "adjust --score 2x1 --pressure away --special-points home=4 --pc Rui=3 --place Rui=ga "
        '--card Paulo=yellow --ball home --sector int-adv --next shot --reason "sim, claro"',
        "spend home force-up",
        "move home Paulo ga",
        "undo",
        "shot Mateus --keeper Bruno --style voleio --header --override --dice 3,1",
        "match walkover home",
    ):
        match.ok(line)
    assert replayed(match) == match.status()


def test_the_list_shows_each_match_and_names_a_damaged_one(match):
    match.ok("match new trovoada veteranos --match final.jogo")
    write("velha.narrador", "isto não é uma partida")
    write("notas.txt", "nem isto")
    result = match.ok("partida lista")
    assert "Aurora 0 x 0 Cometa · partida.narrador" in result.out
    assert "velha.narrador" in result.err
    found = [(row["file"], row["turn"], row["next"]) for row in match.json("match list")["matches"]]
    assert found == [("final.jogo", None, "toss"), ("partida.narrador", "Aurora", "play")]
