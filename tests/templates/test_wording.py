"""What a manager reads: feminine words and the small explanations."""

import re
from pathlib import Path
from random import Random

import pytest

from narrador.templates.commentary import script
from support import random_orders
from support.running import SAMPLES, write

POSITIONS = ["Goleira", "Zagueira", "Zagueira", "Lateral", "Volante", "Meia", "Meia", "Atacante"]
MASCULINE = re.compile(
    r"\b(goleiros?|o principal|ele|dele|esgotado|expulso|substituído|citado|jogador(es)?|"
    r"cansado|atrasado|o craque|o único|Fulano)\b",
    re.IGNORECASE,
)


def women(team, names):
    lines = [
        f"{n} {p} {name} (HA {3 + n % 3}, PC 4)"
        for n, (p, name) in enumerate(zip(POSITIONS, names[:-1], strict=True), 1)
    ]
    return write(
        f"{team}.txt", "\n".join([team, *lines, "Reservas", f"12 Atacante {names[-1]} (HA 4)"])
    )


@pytest.fixture
def sheets():
    return (
        women("Sereias", ["Ana", "Bia", "Carla", "Duda", "Elis", "Fabi", "Gabi", "Helô", "Iara"]),
        women("Onças", ["Ju", "Kelly", "Lia", "Mari", "Nina", "Olga", "Pati", "Rita", "Sara"]),
    )


def test_a_womens_match_has_no_masculine_word(narrador, sheets):
    random, match = Random(1), random_orders.new_match(Path("partida.narrador"), *sheets)
    for _ in range(90):
        random_orders.play(
            match, random_orders.any_order(random, match.game), random_orders.faces(random)
        )
    lines = [
        "match status",
        "match log",
        "fatigue",
        "ce",
        "odds shot 4",
        "match end",
        "post --last 999",
    ]
    text = "\n".join(narrador.ok(line).out for line in lines)
    assert MASCULINE.findall(text) == []
    assert all(word in text for word in ("da goleira", "chute da", "está esgotada"))


def test_a_refusal_speaks_of_her(narrador, sheets):
    narrador.ok("match new", *sheets, "--kickoff", "home")
    for line in ("sub home Bia Iara", "adjust --pc Elis=0 --card Carla=red --reason x"):
        narrador.ok(line)
    for line, words in {
        "attack Bia --against Olga": "foi substituída",
        "attack Carla --against Olga": "foi expulsa",
        "attack Fabi Fabi --against Olga": "foi citada",
        "move home Elis ga": "está esgotada",
    }.items():
        assert words in (message := narrador.refuses(line))
        assert not MASCULINE.search(message)


def test_a_mixed_team_gets_each_players_own_words(narrador):
    sheet = write("m.txt", "Misto\n1 Goleira Ana (HA 4)\n3 Zagueiro Beto (HA 4)")
    assert "A GOLEIRA SEGURA" in narrador.ok("shot 9 -t aurora --dice 2,3 -o", sheet).out


def test_no_commentary_line_takes_a_player_for_a_man():
    feminine = (script.BLANK.sub(r"\3", line.text) for line in script.built_in().lines)
    assert [text for text in feminine if MASCULINE.search(text)] == []


def test_a_double_eight_in_ones_own_half_is_explained(narrador):
    post = narrador.ok(f"attack 10 --against 8 {SAMPLES} --sector int --dice 8,8,1,2,3,1").out
    assert "Duplo 8 do ataque na própria intermediária não é impedimento" in post
