import pytest
from textual import events

from support.desk import ORDERS, SMALL
from support.threads import Thread

DOUBTFUL = "Ataque: Mateus - chute\nAtaque: Mateus - conduzir\nDefesa: Rui"


@pytest.mark.parametrize("line_end", ["\n", "\r", "\r\n"])
def test_a_paste_is_a_proposal_until_enter(game, sit, entries, clipboard, line_end):
    desk = sit(size=SMALL).paste(ORDERS.replace("\n", line_end))
    for shown in ("SUGESTÃO", "★paulo toca pro +jorge", "★Rui cola no Paulo"):
        assert shown in desk.screen
    assert (entries(), clipboard) == (["opening"], [""])
    desk.enter()
    assert "Ataque 19 x defesa 13." in clipboard[-1]
    assert entries() == ["opening", "attack"]


def test_the_same_paste_is_not_played_twice(desk, entries):
    desk.paste(ORDERS.replace("batendo pro gol", "")).enter().enter()
    assert "já foram jogadas" in desk.paste(ORDERS.replace("batendo pro gol", "")).screen
    desk.enter()
    assert entries() == ["opening", "attack"]


@pytest.mark.parametrize("text", [ORDERS, "\n\n" + ORDERS + "\n\n", "desfazer\n" + ORDERS])
def test_a_console_that_pastes_by_pressing_keys_runs_no_line(desk, entries, text):
    desk.paste("Ataque: Quinho\nDefesa: Zeca").type(text)
    assert "Paulo (principal)" in desk.screen
    assert entries() == ["opening"]


def test_ctrl_v_and_the_read_command_take_the_clipboard(desk, clipboard):
    assert "Não achei texto" in desk.press("ctrl+v").wait_for("Não achei").said
    clipboard.append(ORDERS)
    desk.press("ctrl+v").wait_for("Paulo (principal)").press("escape")
    assert "Paulo (principal)" in desk.enter("ler").screen


def test_one_line_is_a_command_if_it_starts_as_one_and_else_a_post(desk, entries):
    line = "ataque Paulo Mateus --contra Rui --intencao chute --dados 5,6,3,1,2,7"
    assert (desk.paste(line + "\n").line, entries()) == (line, ["opening"])
    desk.enter().paste("Zé 10: Mateus manda a bomba").enter()
    assert entries() == ["opening", "attack", "shot"]


def test_posts_may_be_pasted_one_at_a_time(desk, game):
    thread = Thread().say("Zé 10", "Paulo toca pro Jorge").roll("Zé 10", "5, 6, 3")
    assert "Falta a ordem de Lari" in desk.paste(thread.copied()).screen
    thread.say("Lari", "Rui marca").roll("Lari", "4, 2, 7")
    assert "junto com o que você colou antes" in desk.paste(thread.copied(2)).pane("post")
    desk.enter()
    assert game.json("post")["dice"] == [5, 6, 3, 4, 2, 7]


@pytest.mark.parametrize(
    "answer",
    [
        lambda desk: desk.enter("2"),
        lambda desk: desk.press("down", "down").enter(),
        lambda desk: desk.click("2. ", times=2),
    ],
)
def test_a_doubt_takes_an_answer_and_never_a_stray_enter(desk, game, entries, answer):
    assert "Digite um número" in desk.paste(DOUBTFUL).enter().said
    answer(desk)
    assert entries() == ["opening"]
    desk.click("Enter: Gravar")
    assert game.json("post")["intent"] == "carry"


def test_a_part_is_changed_and_prose_is_added_before_enter(desk, game):
    assert "Não há" in desk.paste(ORDERS).enter("2").enter("Zico").said
    assert desk.line == "Zico"
    assert desk.press("escape").enter("Gilmar").enter("4").line == "5, 6, 3, 4, 2, 7, "
    desk.press("escape").paste("1 2 3 4 5 6").enter()
    desk.press("f3").type("Que lance!").press("f3").enter()
    play = game.json("post")
    assert (play["defense"]["players"], play["say"]) == (["Gilmar"], "Que lance!")
    assert play["dice"] == [1, 2, 3, 4, 5, 6]


def test_a_rule_is_looked_up_in_the_middle_of_a_proposal(desk, entries):
    assert "impedimento" in desk.paste(ORDERS).enter("regra duplo 8").screen
    assert "Paulo (principal)" in desk.enter().screen
    assert entries() == ["opening"]
    desk.enter()
    assert entries() == ["opening", "attack"]


@pytest.mark.parametrize("leave", [lambda d: d.press("escape"), lambda d: d.enter("n")])
def test_a_proposal_that_is_dropped_records_nothing(desk, entries, leave):
    assert leave(desk.paste(ORDERS)).said == "Nada foi gravado."
    desk.enter()
    assert entries() == ["opening"]


def test_an_absent_manager_is_reminded_or_stood_in_for(desk, clipboard, entries):
    desk.paste("Zé 10: vai o Paulo\ne o Jorge").enter("1")
    assert "falta a sua ordem de defesa" in clipboard[-1]
    desk.paste("Zé 10: vai o Paulo\ne o Jorge").enter("2").enter()
    assert "jogou por Cometa" in clipboard[-1]
    assert entries() == ["opening", "attack"]


@pytest.mark.parametrize("glance_seconds", [0.05, 3600])
def test_a_proposal_for_an_older_state_is_never_recorded(
    game, sit, entries, monkeypatch, glance_seconds
):
    monkeypatch.setattr("narrador.cli.desk.app.GLANCE_SECONDS", glance_seconds)
    desk = sit().paste(ORDERS)
    game.ok("move home Quinho int-adv")
    if glance_seconds < 1:
        desk.wait_for("Outro comando")
        assert "A proposta deixou de valer" in desk.said
    desk.enter().enter()
    assert entries() == ["opening", "move"]


def test_nor_is_one_that_the_desks_own_command_outdated(desk, entries):
    desk.paste(ORDERS).enter("mover casa Quinho int-adv").enter()
    assert entries() == ["opening", "move"]


def dice_by_source(game):
    found = {}
    for run in game.json("post")["dice_sources"]:
        found.setdefault(run["source"], []).extend(run["dice"])
    return found


def test_a_die_typed_for_the_attack_leaves_the_others_the_forums(desk, game, clipboard):
    desk.paste(ORDERS.replace("5, 6, 3", "5, 6")).enter("1")
    desk.press("escape").paste("5 6 4 4 2 7").enter().enter()
    assert dice_by_source(game) == {"pasted": [5, 6, 4, 2, 7], "typed": [4]}
    assert "Ataque: 5, 6, de Zé 10. Defesa: 4, 2, 7, de Lari." in clipboard[-1]


def test_a_missing_die_is_typed_after_those_that_were_rolled(desk, game):
    desk.enter("ajustar --proximo chute --motivo teste")
    thread = Thread().say("Zé 10", "Mateus chuta").roll("Zé 10", "5").roll("Lari", "6")
    desk.paste(thread.copied()).click("Digitar os dados").enter("7, 2").enter()
    assert dice_by_source(game) == {"pasted": [5, 6], "typed": [7, 2]}


def test_posts_pasted_among_the_prose_are_read_and_not_published(desk, game):
    desk.press("f3").type("Que lance!").paste(ORDERS).enter()
    assert game.json("post")["say"] == "Que lance!"


def test_enter_after_a_paste_is_for_the_proposal_and_not_a_line_left_behind(desk, game):
    desk.type("ataque Quinho --contra Zeca").paste(ORDERS).enter()
    assert game.json("post")["attack"]["players"] == ["Paulo", "Jorge", "Mateus"]
    assert desk.press("up").line == "ataque Quinho --contra Zeca"


def test_a_paste_that_comes_before_the_windows_focus_is_read(desk, entries):
    desk.send(events.AppBlur()).send(events.Paste(ORDERS), events.AppFocus()).enter()
    assert entries() == ["opening", "attack"]


@pytest.mark.parametrize("place", [(), ("f3",)])
def test_what_is_cut_is_what_is_pasted(desk, clipboard, place):
    desk.press(*place).type("regra gol").press("shift+left", "shift+left", "ctrl+x")
    assert clipboard[-1] == "ol"
    desk.press("ctrl+v", "ctrl+v")
    assert desk.line + desk.app.desk.prose.text == "regra golol"


def test_one_click_or_one_letter_mends_the_proposal(desk, game):
    assert "presumido" in desk.paste(ORDERS).pane("post")
    assert "-jorge" in desk.click("+jorge").screen
    desk.enter("K").enter("+segurar").enter("+").enter()
    play = game.json("post")
    assert (play["attack"]["players"], play["intent"]) == (["Quinho", "Paulo", "Mateus"], "back")


def test_a_certain_reading_looks_different(desk):
    assert "CERTA" in desk.paste("Ataque: Paulo\nDefesa: Rui").screen


def test_a_paste_takes_the_html_form_of_the_same_copy(desk, clipboard, monkeypatch):
    quoting = "<blockquote>Defesa: Caio</blockquote>Defesa: Zeca"
    page = Thread().say("Zé 10", "Ataque: Paulo").say("Lari", "", markup=quoting).page()
    monkeypatch.setattr("narrador.cli.console.clipboard.html", page.encode)
    plain = "Ataque: Paulo\nDefesa: Caio\nDefesa: Zeca"
    assert "DÚVIDA" in desk.paste(plain).screen
    clipboard.append(plain)
    assert "Defesa: ★Zeca" in desk.paste(plain).screen
    assert "CERTA" in desk.screen


def test_a_mended_proposal_says_truly_where_each_part_came_from(desk, game):
    game.ok("adjust --ball home --sector int-adv --reason teste")
    desk.wait_for("Outro comando")
    desk.paste("Zé 10: Cauã vai ao fundo e cruza. Na área ficam Mateus e Quinho\nLari: Defesa: Rui")
    assert "Espera na área" in desk.pane("post")
    shown = desk.enter("+avançar").click("Jorge").pane("post")
    assert "Ataque: Cauã (principal); Jorge «escolha do narrador»" in shown
    assert "Espera na área" not in shown


def test_a_doubt_takes_an_option_by_its_words(desk):
    assert "Quem é?" in desk.paste("Zé 10: Ataque: R10, Jorge\nLari: Defesa: Rui").screen
    assert "Ataque: Estêvão (principal)" in desk.enter("estevao").pane("post")
