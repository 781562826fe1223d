import pytest

from support.running import SAMPLES, write

PLAY = "attack Paulo --against Rui --dice-from"


def rolled(member, faces):
    return f"O membro '{member}' realizou a seguinte ação: Lançar dados\n\n'D8' : {faces}\n"


def copied(*posts):
    return "".join(f"Mensagem por {who} Qua Jan 16, 2013 7:10 am\n{text}\n" for who, text in posts)


@pytest.fixture
def managed(narrador):
    narrador.ok("match new aurora cometa --kickoff home --managers", "[BR] Zé 10,D'Ávila")
    return narrador


def test_a_defender_who_rolled_first_keeps_his_dice(managed):
    write("d.txt", rolled("D'Ávila", "4, 2, 7") + rolled("[BR] Zé 10", "5, 6, 3"))
    result = managed.ok(f"{PLAY} d.txt")
    assert "Ataque: 5, 6, 3, de (BR) Zé 10. Defesa: 4, 2, 7, de D'Ávila." in result.out
    assert "Aviso" not in result.err


def test_the_table_die_and_the_loose_ball_go_by_name_too(managed):
    managed.ok("adjust --next cross --reason escanteio")
    rolls = [("Narrador", "8"), ("D'Ávila", "1, 2, 3"), ("[BR] Zé 10", "7, 8, 1")]
    rolls += [("D'Ávila", "6"), ("[BR] Zé 10", "2")]
    write("d.txt", "".join(rolled(*roll) for roll in rolls))
    dice = managed.json("cross Mateus --against Bruno --dice-from d.txt")["dice"]
    assert dice == [7, 8, 1, 1, 2, 3, 8, 2, 6]


def test_so_does_the_toss_once_the_managers_are_known(narrador):
    narrador.ok("match new aurora cometa")
    assert narrador.json("match managers 'Zé 10' Lari")["managers"]["away"] == "Lari"
    write("d.txt", rolled("lari", "7") + rolled("Ze 10", "2"))
    assert narrador.json("match toss --dice-from d.txt")["toss"]["winner"] == "Cometa"


def test_a_second_roll_of_one_manager_never_goes_to_the_other(managed):
    write("d.txt", rolled("D'Ávila", "1, 1, 7") + rolled("D'Ávila", "5, 6, 3"))
    assert "o 1º dado do ataque" in managed.refuses(f"{PLAY} d.txt")


def test_with_no_managers_the_page_order_stands_and_is_told(narrador):
    write("d.txt", rolled("Lari", "4, 2, 7") + rolled("Zé", "5, 6, 3"))
    result = narrador.ok(f"{PLAY} d.txt {SAMPLES}")
    assert "Ataque: 4, 2, 7, de Lari. Defesa: 5, 6, 3, de Zé." in result.out
    assert "ordem da página" in result.err


OLD, NEW = rolled("Lari", "1, 1, 2, 8, 8, 3"), rolled("Lari", "5, 6, 3, 4, 2, 7")


@pytest.mark.parametrize(
    "message",
    [
        f'[quote="Narrador"]{OLD}[/quote]\n{NEW}',
        f"{NEW}[quote=a][quote=b]x[/quote]{OLD}[/quote]",
        "".join(f"> {line}\n" for line in OLD.splitlines()) + NEW,
        copied(("Narrador", NEW), ("Zé", f"Narrador escreveu:\n{NEW}que sorte")),
        f'<div class="post" id="p1"><p class="author"><strong>Narrador</strong></p><div class='
        f'"content"><blockquote>{OLD}</blockquote>{NEW.replace(chr(10), "<br>")}</div></div>',
    ],
    ids=["bbcode", "nested", "mail", "copied", "page"],
)
def test_quoted_dice_never_count(narrador, message):
    result = narrador.json(f"{PLAY} {write('d.txt', message)} {SAMPLES}")
    assert (result["dice"], result["unused_dice"]) == ([5, 6, 3, 4, 2, 7], [])


@pytest.mark.parametrize("wrap", [str, lambda text: copied(("Zé", text))])
def test_dice_under_a_quote_with_no_end_are_refused(narrador, wrap):
    write("d.txt", wrap(f"Narrador escreveu:\n{OLD}{NEW}"))
    assert "não mostra onde ela acaba" in narrador.refuses(f"{PLAY} d.txt {SAMPLES}")


@pytest.mark.parametrize("words", ["Lari", "a b c", "Lari lari", "'a,'"])
def test_there_are_two_managers(match, words):
    assert "Técnicos" in match.refuses(f"match managers {words}")


@pytest.mark.parametrize(
    ("coaches", "managers"),
    [(("Zé 10", "Lari"), ["Zé 10", "Lari"]), (("Lari", "lari"), [None, None])],
)
def test_the_sheets_coach_lines_name_the_managers(narrador, coaches, managers):
    sheets = [
        write(f"{team}.txt", f"{team}\nTécnico: {coach}\n1 GO Célio (HA 5)")
        for team, coach in zip(("Vila", "Serra"), coaches, strict=True)
    ]
    assert list(narrador.json("match new", *sheets)["managers"].values()) == managers
