import re
from pathlib import Path
from random import Random

import pytest

from narrador.match.errors import BlockedAmendmentError
from narrador.match.proposals import memory
from narrador.match.sources import Given
from narrador.rules.orders import ActionOrder, EndOrder
from narrador.rules.referee import IllegalOrderError
from narrador.templates.teller import document
from support import random_orders
from support.matches import opened
from support.running import write

WIN = "--dice 6,5,3,2,3,1"
GOAL = [
    f"attack Paulo Jorge --against Rui {WIN}",
    f"attack Mateus --against Tadeu --intent shot {WIN}",
    "shot Mateus --dice 6,4",
]


@pytest.fixture
def scored(match):
    for line in GOAL:
        match.ok(line)
    return match


def typed_in_turn(script):
    """The match, or the number of the entry at which the narrator would have been stopped."""
    match = random_orders.new_match()
    for number, (side, order, dice) in enumerate(script, 3):
        if isinstance(order, ActionOrder) and match.game.ball.side is not side:
            return number
        try:
            random_orders.play(match, order, dice)
        except IllegalOrderError:
            return number
    return match


def as_typed(document):
    return {key: value for key, value in document.items() if key != "amended_by"}


def test_an_amended_match_equals_the_one_typed_right():
    accepted = 0
    for seed in range(60):
        random, match, script = Random(seed), random_orders.new_match(), []
        for _ in range(random.randint(3, 10)):
            order, dice = random_orders.any_order(random, match.game), random_orders.faces(random)
            script.append((match.game.ball.side, order, dice))
            random_orders.play(match, order, dice)
        if seed % 3 == 0:
            script.append((None, EndOrder(), []))
            match.play(EndOrder())
        place = random.choice(
            [i for i, step in enumerate(script) if isinstance(step[1], ActionOrder)]
        )
        order = random_orders.action(random, match.as_given(place + 3)[0])
        if seed % 2 and hasattr(order, "intent"):
            order = order._replace(intent=script[place][1].intent)
        dice = random_orders.faces(random) if seed % 4 == 0 else None
        script[place] = (script[place][0], order, dice or script[place][2])
        right, before = typed_in_turn(script), match.state

        try:
            match.amend(place + 3, order, Given(dice) if dice else None)
        except BlockedAmendmentError as error:
            assert (error.entry.number, match.state) == (right, before), seed
            continue
        accepted += 1
        assert match.state == right.state, seed
        for number in range(3, len(script) + 3):
            assert as_typed(document(match.entry(number))) == document(right.entry(number)), seed
        match.undo()
        assert match.state == before
    assert 20 <= accepted <= 55


def test_the_issues_example_moves_the_cost_to_the_right_player(scored):
    post = scored.ok("attack Estêvão Jorge --against Rui --amend 2").out
    assert (scored.players()["Paulo"][0], scored.players()["Estêvão"][0]) == (10, 9)
    for words in ("Paulo e Jorge contra Rui", "Estêvão e Jorge contra Rui", "segue 1 x 0"):
        assert words in post


def test_one_post_says_what_changed_down_to_the_score(scored):
    # From mc-adv a 3 is a force of 2, which a keeper's 4 holds.
    found = scored.json("chute Mateus --dados 3,4 --corrigir 4")
    assert {"what": "placar", "before": "1 x 0", "after": "0 x 0"} in found["changes"]
    assert found["entries"][0]["outcome"] == "held"
    assert scored.status()["home"]["goals"] == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            "attack Paulo --against Rui --dice 1,2,1,7,8,1 --amend 2",
            "nº 3 .* a bola estaria com Cometa",
        ),
        ("attack Quinho --against Tadeu --intent shot --amend 3", "nº 4 .* Mateus não estava"),
        ("attack Mateus --against Tadeu --amend 3", "nº 4 .* É a vez de uma jogada"),
        ("shot Mateus --dice 6,6 --amend 4", "nº 4 precisaria de um dado"),
        ("attack Paulo --against Rui --amend 1", "nº 1 .* outro tipo"),
        ("attack Paulo --against Rui --amend 9", "não tem o registro nº 9"),
        ("sub home Jorge Fabinho --amend 2", "nº 2 .* outro tipo"),
        ("sub home 8 14 9 15 --amend 2", "uma ordem só"),
        ("attack Paulo --against Rui --amend 2 --seed 1", "semente"),
        ("attack Paulo --against Rui --amend 2 -t aurora -o cometa", "só vale em partida"),
    ],
)
def test_a_refusal_names_the_entry_and_changes_nothing(scored, line, words):
    before = Path("partida.narrador").read_bytes()
    assert re.search(words, scored.refuses(line))
    assert Path("partida.narrador").read_bytes() == before


def test_a_later_entry_that_would_lack_a_die_is_named(match):
    match.ok(f"attack Paulo --against Rui --intent shot {WIN}")
    # From mc an 8 is a force of 6, and scores. With 2 less, the keeper punches it out.
    match.ok("adjust --special-points home=4 --reason teste")
    match.ok("spend home crowd")
    match.ok("shot Paulo --dice 8,5")
    message = match.refuses("spend home force-down --amend 4")
    assert "nº 5" in message
    assert "disputa da sobra" in message


def test_new_dice_for_one_side_keep_the_others(scored):
    found = scored.json("attack Paulo Jorge --against Rui --attack-dice 7,6,2 --amend 2")
    assert found["entries"][0]["dice"] == [7, 6, 2, 2, 3, 1]


def test_the_history_keeps_both_versions_and_undo_takes_it_back(scored):
    original = scored.ok("post --entry 4").out
    scored.ok("shot Mateus --dice 3,4 --amend 4")
    rows = scored.json("match log")["entries"]
    assert (rows[3]["dice"], rows[3]["amended_by"]) == ([6, 4], 5)
    assert rows[4]["command"] == "narrador chute Mateus --dados 3,4 --corrigir 4"
    assert "SEGURA" in scored.ok("post --entry 4").out
    scored.ok("undo")
    assert scored.ok("post --entry 4").out == original
    assert scored.status()["score"] == {"home": 1, "away": 0}


def test_a_second_amendment_builds_on_the_first(scored):
    scored.ok("attack Estêvão Jorge --against Rui --amend 2")
    scored.ok("attack Mateus --against Dudu --intent shot --amend 3")
    pcs = {name: pc for name, (pc, _) in scored.players().items() if pc < 10}
    assert set(pcs) == {"Estêvão", "Rui", "Mateus", "Dudu"}
    assert "já é uma correção" in scored.refuses("attack Paulo --against Rui --amend 5")


def test_a_rehearsal_stores_nothing_and_an_undone_entry_is_refused(scored):
    assert "ENSAIO" in scored.ok("shot Mateus --dice 3,4 --amend 4 --dry-run").out
    scored.ok("undo")
    assert "foi anulado" in scored.refuses("shot Mateus --amend 4")


@pytest.mark.parametrize(("dice", "code"), [("", 0), (WIN, 3)])
def test_a_sealed_thread_verifies_unless_new_dice_were_typed(narrador, dice, code):
    lines = ["match new aurora cometa --sealed --kickoff home", "match phrase a", "match phrase b"]
    lines += ["attack Paulo --against Rui", f"attack Estêvão --against Rui --amend 4 {dice}"]
    thread = "\n".join(narrador.ok(f"{line} --format text").out for line in [*lines, "match end"])
    assert narrador("verify", write("t.txt", thread)).code == code
    assert narrador("verify partida.narrador").code == code


def test_the_reader_remembers_the_amended_order(scored):
    scored.ok("attack Mateus Quinho --against Tadeu --intent shot --amend 3")
    remembered = memory(opened("partida.narrador")).entries[2].order
    assert len(remembered.attack.players) == 2


def test_prose_stays_while_the_outcome_does_and_else_is_said_to_go(match):
    match.ok("attack Paulo --against Rui --dice 6,5,1,2,3,1 --say 'Que arrancada!'")
    assert "narração" not in match.ok("attack Jorge --against Rui --bonus 1 --amend 2").err
    assert "Que arrancada!" in match.ok("post --entry 2").out
    lost = match.ok("attack Jorge --against Rui --dice 1,2,1,8,7,1 --amend 2")
    assert "a sua narração do registro nº 2 saiu" in lost.err
    assert "Que arrancada!" not in match.ok("post --entry 2").out


@pytest.mark.parametrize(("player", "is_the_same"), [("Paulo", True), ("Jorge", False)])
def test_the_post_says_that_it_came_to_the_same_only_if_nothing_changed(match, player, is_the_same):
    match.ok("attack Paulo --against Rui --dice 6,5,1,2,3,1")
    match.ok("sub home Heitor Lauro")
    post = match.ok(f"attack {player} --against Rui --amend 2").out
    assert ("deu no mesmo" in post, "PC de Paulo" in post) == (is_the_same, not is_the_same)
