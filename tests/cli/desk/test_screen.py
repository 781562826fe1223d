import re
import threading

import pytest

from narrador.cli.desk.drawing import board
from narrador.cli.desk.screen import Pane
from support.desk import LARGE, SMALL
from support.running import write

# 8 + 5 + 6 against 7 + 4 + 2.
PLAY = "ataque Paulo Jorge Mateus --contra Rui Caio --dados 5,6,3,4,2,7"
BOTH_SIZES = pytest.mark.parametrize("size", [LARGE, SMALL])


@BOTH_SIZES
def test_the_whole_match_is_on_one_screen(game, sit, size):
    game.ok("adjust --card Caio=yellow --card Zeca=red --reason Briga")
    desk = sit(size=size).enter(PLAY)
    for shown in (
        "Aurora 0 x 0 Cometa · 1º tempo, jogada 1 de 20",
        r"ga +│ +int +│ +mc +║ *● mc-adv » *│ +int-adv +│ +ga-adv",
        "Paulo +4/2 +9",
        "Quinho +4/2 +10",
        "Caio +■A +4/2 +10",
        "Zeca +■V +10",
        r"A seguir: jogada. Aurora \(Zé 10\) ataca, e Cometa \(Lari\) defende.",
        "O ATAQUE PASSA!",
        "Ataque 19 x defesa 13.",
        "F1 Ajuda +F2 Regra +F3 Narrar +F4 Desfazer +F5 Copiar +F6 Partidas +Ctrl.Q Sair",
    ):
        assert re.search(shown, desk.screen), shown


def test_the_ball_fits_beside_the_longest_sector_name(game, sit):
    game.ok("adjust --ball away --sector int-adv --reason x")
    assert "«int-adv●" in sit(size=SMALL).rows[1]


def test_each_player_stands_on_his_own_grass(game, sit):
    game.ok(
        "adjust --place Vicente=ga-adv --place Wagner=int-adv --ball away --sector ga --reason x"
    )
    header, *rows = (re.split("[│║]", row)[1:] for row in sit().rows[1:6])
    home, away = rows[:2], rows[2:]
    assert "« ga ●" in header[5]
    assert "Vicente" in home[0][5]
    # Cometa attacks to the left, so its `int-adv` is the second column.
    assert "Wagner" in away[0][1]


@BOTH_SIZES
def test_the_verdict_is_in_view_under_a_long_narration(game, sit, size):
    game.ok(PLAY, "--say", "E lá vai ele.\n" * 60)
    assert "O ATAQUE PASSA!" in sit(size=size).screen


def test_what_is_owed_names_the_shooters_and_the_points(desk):
    desk.enter("ataque Paulo Mateus --contra Rui --intencao chute --dados 5,5,3,1,2,7")
    assert desk.pane("owed") == (
        "A seguir: chute de Aurora (Zé 10): Paulo ou Mateus. Aurora tem 5 ME para gastar."
    )


def test_a_spoiler_is_closed_until_it_is_clicked(desk):
    assert "Total: 8" not in desk.enter(PLAY).screen
    assert "Total: 8 (base) + 5 + 6 (dados) = 19" in desk.click("Contas do lance").screen
    assert "Total: 8" not in desk.click("Contas do lance").screen


def test_a_pane_that_grows_shorter_is_not_left_scrolled_past_its_end(game, sit):
    desk = sit(size=SMALL).enter(PLAY).press("pagedown").click("Quanto vale cada um")
    desk.press("pagedown", "pagedown", "pagedown", "pagedown")
    desk.send(Pane.Clicked("spoiler", "2"))
    assert "A seguir: jogada. Copie" in desk.screen


def test_a_line_longer_than_the_screen_follows_the_cursor(desk):
    desk.paste(f"{PLAY} --narrar " + "x" * 80).type(" fim")
    assert ("xx fim" in desk.rows[-2], "ataque" in desk.rows[-2]) == (True, False)
    assert "ataque Paulo" in desk.press("home").rows[-2]


def test_a_slow_clipboard_holds_back_only_the_word_that_the_post_was_copied(desk, monkeypatch):
    assert "Último post · copiado" in desk.enter(PLAY).screen
    is_free = threading.Event()
    monkeypatch.setattr("pyperclip.copy", lambda _post: is_free.wait(30))
    desk.enter("desfazer", waits=False).wait_for("LANCE ANULADO").wait_for("Último post─")
    assert "copiado" not in desk.screen
    is_free.set()
    desk.wait_for("Último post · copiado")


@pytest.mark.parametrize("forum", ["forumeiros", "phpbb"])
def test_no_tag_of_a_post_is_left_as_text(game, sit, forum, monkeypatch):
    monkeypatch.setenv("NARRADOR_FORUM", forum)
    desk = sit()
    for line, shown in (
        ("cansaco", "Vicente"),
        ("automatico --ate fim", "Partida encerrada"),
        ("partida historico", "abertura"),
    ):
        post = desk.enter(line).pane("post")
        assert shown in post
        assert not re.search(r"\[/?[a-z*]", post)


@pytest.mark.parametrize(
    "tags",
    [
        "[table][tr][/tr][/table]gol",
        "[table][tr][td]a[/td][/tr][tr][td]b[/td][td]gol[/td][/tr][/table]",
        "[color=#zz][size=grande][td]gol[/td][/size][/color]",
        "[spoiler][spoiler]a[/spoiler]b[/spoiler][quote=Zé][list][*]gol[/list][/quote]",
    ],
)
def test_the_narrators_own_tags_are_drawn_however_odd(desk, tags):
    assert "gol" in desk.enter(f'rolar --narrar-bbcode --narrar "{tags}"').pane("post")


def test_users_text_is_never_markup(narrador, sit):
    write("[b]a.txt", "[red]Os :smile: $Reds\n1 GO Ana (HA 5)\n9 AT D'Ávila (HA 5)")
    narrador.ok("match new [b]a.txt cometa --kickoff home --managers [@click=app.quit]Zé,[/]")
    desk = sit()
    assert "[red]Os :smile: $Reds 0 x 0 Cometa" in desk.rows[0]
    assert "([@click=app.quit]Zé) ataca, e Cometa ([/])" in desk.pane("owed")
    assert "[/bold]" in desk.enter("ataque [/bold] --contra Rui").said
    desk.paste("[@click=app.quit]Zé: D'Ávila \x1b[2J vai [/i]\n[/]: Rui [reverse]marca")
    assert "[reverse]marca" in desk.pane("post")
    assert "\x1b" not in desk.screen


@pytest.mark.parametrize("size", [(20, 5), (1, 1), (250, 70)])
def test_any_size_is_survived(desk, size):
    desk.resize(size).enter(PLAY).press("f1", "escape", "f3", "f3")
    assert "Ataque 19 x defesa 13." in desk.resize(LARGE).screen


def test_a_fault_in_a_drawing_is_a_message_in_its_pane(desk, monkeypatch):
    monkeypatch.setattr(board, "squads", lambda _game, _width: 1 / 0)
    assert "ZeroDivisionError" in desk.enter(PLAY).pane("squads")
    assert "O ATAQUE PASSA!" in desk.screen


def test_the_colours_change_by_key_and_by_command(desk):
    assert not desk.press("f8").app.current_theme.dark
    assert desk.enter("mesa --tema escuro").app.current_theme.dark
