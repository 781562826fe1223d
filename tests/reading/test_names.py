import pytest

from support.running import write

SHEET = """Mistos
7 ME Lucas (HA 3)
8 ME Lucas Lima (HA 5)
10 ME João (HA 6)
11 AT Joãozinho (HA 4)
9 AT D'Alessandro (HA 6)
3 ZG Silva (HA 4)
4 ZG Silva (HA 2)
5 VO Luka Modrić (HA 7)
6 LT Estêvão (HA 3)
2 LT Luís (HA 3)
1 GO Luis (HA 3)
"""


def attack(names, sheet=SHEET):
    return f"attack {names} --against Rui -t {write('t.txt', sheet)} -o cometa --dice 1,2,3,4,5,6"


@pytest.mark.parametrize(
    ("names", "players"),
    [
        ("joao", ["João"]),
        ("JOAOZ", ["Joãozinho"]),
        ("D’Alessandro", ["D'Alessandro"]),
        ("dalessandro", ["D'Alessandro"]),
        ("aless", ["D'Alessandro"]),
        ("modric", ["Luka Modrić"]),
        ("Luís Luis", ["Luís", "Luis"]),
        ("10 '#9'", ["João", "D'Alessandro"]),
        ("Lucas", ["Lucas"]),
        ("Lima", ["Lucas Lima"]),
        ("Lucas Lima", ["Lucas Lima"]),
        ("lucas li", ["Lucas Lima"]),
        ("lucas-lima", ["Lucas Lima"]),
        ("Lucas, Lima", ["Lucas", "Lucas Lima"]),
        ("Lucas Lucas Lima joao", ["Lucas", "Lucas Lima", "João"]),
        ("'Lucas Lima,Lucas' 'joao 9'", ["Lucas Lima", "Lucas", "João", "D'Alessandro"]),
        ("joao e Lucas", ["João", "Lucas"]),
    ],
)
def test_names_as_people_type_them(narrador, names, players):
    assert narrador.json(attack(names))["attack"]["players"] == players


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Jo", "João ou Joãozinho"),
        ("Silva", "Silva nº 3 ou Silva nº 4"),
        ("99", "Não há"),
        ("Lima 8", "duas vezes"),
    ],
)
def test_names_that_do_not_settle_it(narrador, names, cause):
    assert cause in narrador.refuses(attack(names))


def test_namesakes_are_told_apart_in_the_post(narrador):
    assert "2 (Silva nº 4, principal) + 2 (Silva nº 3," in narrador.ok(attack("4 3")).out


def test_two_words_that_are_one_player_and_also_two_must_be_settled(narrador):
    sheet = SHEET.replace("Estêvão", "Lima")
    assert "vírgula" in narrador.refuses(attack("Lucas Lima", sheet))
    assert narrador.json(attack("'Lucas Lima'", sheet))["attack"]["players"] == ["Lucas Lima"]
    assert narrador.json(attack("Lucas,Lima", sheet))["attack"]["players"] == ["Lucas", "Lima"]


def test_a_list_from_both_teams_keeps_a_two_word_name_whole(narrador):
    narrador.ok("match new", write("t.txt", SHEET), "cometa")
    rows = narrador.json("fatigue Lucas Lima e Rui fora:10")["fatigue"]
    assert [row["player"] for row in rows] == ["Lucas Lima", "Rui", "Caio"]


@pytest.mark.parametrize(
    "line",
    [
        "attack luis --against Rui --dice 1,2,3,4,5,6",
        "odds attack luis --against Rui",
        "move home luis mc",
        "fatigue luis",
        "adjust --pc luis=3 --reason teste",
    ],
)
def test_a_name_without_accents_names_the_team_mate_who_has_them(narrador, line):
    narrador.ok("match new", write("t.txt", SHEET), "cometa", "--kickoff", "home")
    assert "lido como Luis, mas Mistos também tem Luís" in narrador.ok(line).err


@pytest.mark.parametrize("typed", ["luís", "1", "joao"])
def test_an_accent_or_a_shirt_number_leaves_no_doubt(narrador, typed):
    assert "também tem" not in narrador.ok(attack(typed)).err
