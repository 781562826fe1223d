import json

import pytest

from support.running import SAMPLES, process, write

PLAY = f"attack Paulo --against Rui {SAMPLES}"
HEADER = "O membro 'Zé 10' realizou a seguinte ação: Lançar dados\nQui 12 Mar 2026 - 21:35\n\n"


@pytest.mark.parametrize(
    "options",
    [
        "--dice 5,6,3,4,2,7",
        "--dice '5 6 3 4 2 7'",
        "--dice '5, 6, 3, 4, 2, 7'",
        "--dice 5, 6, 3 4 2 7",
        "--dice=5,6,3 --dice 4,2,7",
        "--defense-dice 4 2 7 --attack-dice 5 6 3",
        "--defense-dice 4,2,7 --dice 5,6,3",
    ],
)
def test_ways_to_type_dice(narrador, options):
    result = narrador.json(f"{PLAY} {options}")
    assert (result["dice"], result["dice_source"]) == ([5, 6, 3, 4, 2, 7], "typed")


def test_later_dice_come_from_the_shared_list(narrador):
    result = narrador.json(f"shot 9 {SAMPLES} --dice 3,1 --attack-dice 2 --defense-dice 6")
    assert (result["dice"], result["ball"]["team"]) == ([2, 6, 3, 1], "Aurora")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{PLAY} --dice 5,6,3,4,2", "o dado de força da defesa"),
        (f"{PLAY} --attack-dice 5,6,3", "o 1º dado da defesa"),
        (f"{PLAY} --dice 5,6,3,4,2,9", "de 1 a 8"),
        (f"{PLAY} --dice 5,6,3,4,2,1,0", "de 1 a 8"),
        (f"{PLAY} --dice 5,x", '"x"'),
        (f"{PLAY} --dice ''", "não é o resultado de um dado"),
        (f"{PLAY} --dice 5 --seed 1", "--semente"),
        (f"shot 9 {SAMPLES} --dice 2,6,4,4", "deu empate"),
        (f"cross 9 --against 3 {SAMPLES} --dice 5,6,3,4,2,1", "tabela do cruzamento"),
    ],
)
def test_wrong_dice(narrador, line, cause):
    assert cause in narrador.refuses(line)


def test_dice_left_over_are_listed(narrador):
    result = narrador.ok(f"{PLAY} --dice 5,6,3,4,2,7,1,8")
    assert "sem uso: 1, 8" in result.out
    assert "sobraram" in result.err


def test_seeded_dice_repeat_and_each_post_names_its_source(narrador):
    assert narrador.ok(f"{PLAY} --seed 7") == narrador.ok(f"{PLAY} --seed 7")
    assert "semente 7" in narrador.ok(f"{PLAY} --seed 7").out
    assert "computador do narrador" in narrador.ok(PLAY).out
    assert set(narrador.json("roll 1000d8")["dice"]) == set(range(1, 9))


@pytest.mark.parametrize(
    "message",
    [
        "'D8' : 5, 6, 3\n\n'D8' : 4, 2, 7",
        "#1 'D8' : 5\n--------------------------------\n#2 'D8' : 6, 3, 4, 2, 7",
        "#1 'D8' : 5, 6, 3 -------------------------------- #2 'D8' : 4, 2, 7",
        "".join(f"Número aleatório (1,8) : {face}\n" for face in (5, 6, 3, 4, 2, 7)),
        "[b]‘Dado de 8 lados’ :[/b]\n5, 6, 3,\n4, 2, 7\nMensagens : 3",
        "'D10 do Zé' rolou: Lançar dados\nResultado do 'D8' : 5, 6, 3, 4, 2, 7",
    ],
)
def test_the_forums_dice_message(narrador, message):
    result = narrador.json(
        f"{PLAY} --dice-from", write("d.txt", (HEADER + message).encode("utf-16"))
    )
    assert (result["dice"], result["unused_dice"]) == ([5, 6, 3, 4, 2, 7], [])
    assert result["dice_source"] == "pasted"


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("'D8' :\n", "figura"),
        ("'D8' : 5, 6, 3\n'D8' :\n'D8' : 4, 2, 7", "figura"),
        ("", "--dados"),
        ("'D6' : 5, 6, 3, 4, 2, 1", "traz um d6"),
    ],
)
def test_messages_with_no_usable_dice(narrador, message, cause):
    assert cause in narrador.refuses(f"{PLAY} --dice-from", write("d.txt", HEADER + message))


def test_the_message_may_come_on_standard_input():
    done = process(
        "roll 2d8 --dice-from - --format json", input=f"{HEADER}'D8' : 2, 7".encode("cp1252")
    )
    assert json.loads(done.stdout)["total"] == 9


@pytest.mark.parametrize(
    ("words", "dice", "total"),
    [
        ("", "5", 5),
        ("d8", "5", 5),
        ("1d8+-3", "5", 2),
        ("2d8 + -1d4 -+1", "5,6,4", 6),
        ("2D8 -4", "3,4", 3),
        ("'2d8 + 1d6 − 2'", "3,4,6", 11),
        ("10 -d8 -1d4", "3,4", 3),
        ("4d8kh2", "1,8,3,5", 13),
        ("4d8KL2", "1,8,3,5", 4),
        ("4d8dh1", "1,8,3,5", 9),
        ("4d8dl", "1,8,3,5", 16),
        ("1d20", "20", 20),
    ],
)
def test_roll(narrador, words, dice, total):
    assert narrador.json(f"roll {words} --dice {dice}")["total"] == total


@pytest.mark.parametrize(
    ("dice", "meaning"), [("1,1", "contra-ataque"), ("5,5", "5 ME"), ("8,8", "impedimento")]
)
def test_a_double_on_2d8_is_explained(narrador, dice, meaning):
    assert meaning in narrador.ok(f"roll 2d8+3 --dice {dice}").out
    assert "Duplo" not in narrador.ok(f"roll 3d8 --dice {dice},2").out


@pytest.mark.parametrize(
    "words",
    [
        "2x8",
        "1d0",
        "0d8",
        "2d8 4",
        "2d8+",
        "2d8++1",
        "5",
        "2d8kh3",
        "2d8dl2",
        "1001d8",
        "600d8+600d8",
        "99999999999999d8",
        "1d9999999",
        "1d8+" * 200 + "1",
        "''",
        "٣d8",
    ],
)
def test_nonsense_rolls_are_refused(narrador, words):
    assert len(narrador.refuses(f"roll {words}").splitlines()) == 1
