import re
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pyperclip
import pytest

from narrador.cli.desk.session import prompt
from narrador.match import resolving
from support import tour, walkthrough
from support.running import write

PLAY = "ataque Paulo Jorge Mateus --contra Rui Caio --dados 5,6,3,4,2,7"


def test_the_guides_match_gives_the_same_posts_as_the_command_line(narrador, sit, clipboard):
    write("regras.toml", walkthrough.RULES)
    desk = sit(match=None)
    for line, *_ in walkthrough.STEPS:
        desk.enter(line)
        assert clipboard[-1] + "\n" == narrador.ok(line, "--match", "shell.narrador").out, line
    assert "Aurora 2 x 1 Cometa · Partida encerrada" in desk.rows[0]


def test_every_kind_of_command_runs_and_is_drawn(sit, monkeypatch):
    tour.write_rule_files()
    monkeypatch.setattr("sys.stdin", None)
    desk = sit(match=None)
    for line in map(prompt.join, map(shlex.split, tour.LINES)):
        # The tour's lines mean the folder's own match, wherever the desk has gone since.
        desk.app.session.seat.chosen.pop("match", None)
        is_opening = re.match("match (new|restore)|league play", line) and "--match" not in line
        desk.paste(f"{line} --match partida.narrador" if is_opening else line).enter()
        assert "Erro" not in desk.said, line
        assert "Defeito" not in desk.screen, line


def test_english_and_the_programs_name_are_taken_too(desk, entries):
    desk.enter("narrador attack Paulo --against Rui --dice 5,6,3,1,2,7").enter("UNDO")
    assert entries() == ["opening", "attack", "undo"]


def test_no_shell_stands_between_the_narrator_and_his_words(desk, clipboard):
    desk.enter(f'{PLAY} --narrar "Vale R$100! D\'Ávila & cia; 100% \\o/"')
    assert "Vale R$100! D'Ávila & cia; 100% \\o/" in clipboard[-1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ataqe Paulo", 'O comando "ataqe" não existe'),
        ("ataque Zico --contra Rui", 'Não há "Zico" em Aurora'),
        (f'{PLAY} --narrar "Gol', "Faltou fechar as aspas"),
        ("chute Mateus", "Use narrador ataque"),
        ("mesa --partida nada.narrador", "Não consegui abrir a partida nada.narrador"),
    ],
)
def test_a_refused_line_is_explained_and_comes_back(desk, entries, line, cause):
    assert cause in desk.enter(line).said
    assert (desk.line, entries()) == (line, ["opening"])
    assert desk.type("regra").line == "regra"


def test_a_defect_is_a_message_and_the_desk_goes_on(desk, entries, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(resolving, "resolve", lambda *_, **__: 1 / 0)
        assert "Defeito do programa" in desk.enter(PLAY).said
    desk.enter()
    assert entries() == ["opening", "attack"]


def test_a_post_that_was_recorded_is_shown_whatever_fails_after(desk, entries, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("narrador.reading.files.create", full)
    desk.enter(f"{PLAY} --salvar post.txt")
    assert "O lance ficou gravado" in desk.said
    assert "O ATAQUE PASSA!" in desk.screen
    assert (desk.line, entries()) == ("", ["opening", "attack"])


def test_each_new_post_is_copied_and_f5_copies_it_again(desk, clipboard, game):
    assert clipboard == [""]
    assert "Post copiado" in desk.enter(PLAY).said
    assert clipboard[-1] + "\n" == game.ok("post").out
    clipboard.append("outra coisa")
    desk.press("f5")
    assert clipboard[-1] == clipboard[-3]


def test_it_says_when_it_could_not_copy(desk, monkeypatch):
    def no_clipboard(_text):
        raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", no_clipboard)
    assert "Não consegui copiar" in desk.enter(PLAY).said
    assert "Último post · NÃO copiado" in desk.screen
    assert "Post copiado" not in desk.screen


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("regra duplo 8", "Duplo 8 e impedimento"),
        ("chances chute Mateus", "Chances: chute de Mateus"),
        (f"{PLAY} --ensaio", "ENSAIO"),
        ("partida situacao --formato json", '"kind": "status"'),
        ("ajuda", "Uso: narrador COMANDO"),
        ("--versao", "narrador 1."),
    ],
)
def test_a_look_up_leaves_the_post_and_the_clipboard_alone(desk, clipboard, line, shown):
    assert shown in desk.enter(PLAY).enter("desfazer").enter(line).screen
    assert "LANCE ANULADO" in desk.press("escape").screen
    assert "LANCE ANULADO" in clipboard[-1]


def test_the_rule_key_lists_the_topics_and_f5_copies_the_answer(desk, clipboard):
    assert "Assunto" in desk.type("ataque Paulo").press("f2").screen
    desk.enter("impedimento").press("f5")
    assert "Duplo 8 e impedimento" in clipboard[-1]
    assert desk.press("up", "up").line == "ataque Paulo"


def test_the_help_key_explains_the_desk_or_the_command_being_typed(desk):
    assert "Teclas:" in desk.press("f1").screen
    assert "Uso: narrador partida intervalo" in desk.type("partida intervalo").press("f1").screen
    assert desk.line == "partida intervalo"


def test_the_undo_key_asks_first(desk, entries):
    assert "Não há o que desfazer" in desk.press("f4").said
    assert "Paulo" in desk.enter(PLAY).press("f4").pane("question")
    desk.press("escape").enter()
    assert entries() == ["opening", "attack"]
    assert "LANCE ANULADO" in desk.press("ctrl+z").enter().screen
    assert entries() == ["opening", "attack", "undo"]


def test_prose_goes_into_the_next_entry_and_no_other_post(desk, clipboard):
    desk.press("f3").type('Ele grita "gol"!\n').paste("Vale [b]R$100\r\nE mais.").press("f3")
    desk.enter("rolar").enter(f"{PLAY} --ensaio").enter("ataque Zico --contra Rui")
    assert "grita" not in "".join(clipboard)
    desk.enter(PLAY)
    assert 'Ele grita "gol"!\nVale (b)R$100\nE mais.' in clipboard[-1]
    assert "grita" not in desk.enter("partida intervalo").screen
    assert "grita" in desk.press("f3", "ctrl+z").app.desk.prose.text


def test_prose_waits_out_an_undo_and_a_line_with_its_own(desk, clipboard):
    desk.press("f3").type("Guardada.").press("escape")
    desk.enter(f'{PLAY} --narrar "Na linha."').enter("desfazer").enter(PLAY)
    assert ["Guardada." in post for post in clipboard[1:]] == [False, False, True]


def test_a_play_in_another_format_is_still_the_desks_own(desk):
    desk.press("f3").type("Uma vez só.").press("f3").enter(f"{PLAY} --formato texto")
    assert ("Outro comando" in desk.said, desk.app.desk.prose.text) == (False, "")
    assert "Uma vez só." in desk.press("escape").pane("post")


def test_a_long_command_shows_its_progress_and_esc_stops_it(desk):
    desk.enter("simular aurora cometa --jogos 100000", waits=False).wait_for("de 100000")
    assert "Interrompido" in desk.press("escape").said


def test_it_holds_no_lock_while_it_waits(desk):
    desk.enter(PLAY).paste("Ataque: Paulo\nDefesa: Rui")
    with closing(sqlite3.connect("partida.narrador", timeout=0)) as other:
        assert other.execute("BEGIN EXCLUSIVE")


def test_the_screen_answers_while_the_match_is_locked(desk, entries):
    with closing(sqlite3.connect("partida.narrador")) as other:
        other.execute("BEGIN EXCLUSIVE")
        desk.enter(PLAY, waits=False).wait_for("Um momento").type("regra", waits=False)
        desk.wait_for("» regra")
    desk.wait_for("O ATAQUE PASSA!")
    assert entries() == ["opening", "attack"]


def test_it_notices_what_another_command_recorded(desk, game, clipboard):
    desk.enter("regra me").press("escape")
    game.ok(PLAY)
    desk.wait_for("O ATAQUE PASSA!")
    assert "Outro comando mexeu na partida" in desk.said
    assert ("jogada 1 de 20" in desk.rows[0], clipboard) == (True, [""])


def test_a_line_typed_for_an_older_screen_is_held_back(game, sit, entries, monkeypatch):
    monkeypatch.setattr("narrador.cli.desk.app.GLANCE_SECONDS", 3600)
    desk = sit().enter(PLAY)
    game.ok("match halftime")
    assert "acabou de mudar" in desk.enter("desfazer").said
    assert entries() == ["opening", "attack", "halftime"]


def test_a_file_that_goes_and_comes_back(desk):
    Path("partida.narrador").rename("longe")
    desk.wait_for("Não consegui abrir a partida")
    assert "Não consegui abrir" in desk.enter(PLAY).said
    Path("longe").rename("partida.narrador")
    assert "O ATAQUE PASSA!" in desk.wait_for("A seguir: jogada").enter().screen


@pytest.mark.parametrize("leave", [lambda d: d.press("ctrl+q"), lambda d: d.enter("sair")])
def test_leaving_is_exit_0(desk, leave):
    assert leave(desk).app.return_code == 0


def test_a_post_too_long_for_the_forum_is_copied_part_by_part(desk, game, clipboard):
    write("longa.txt", "Que jogo, amigos!\n" * 4000)
    assert "Parte 1 de 2 copiada" in desk.enter(f"{PLAY} --narrar-arquivo longa.txt").said
    assert "Parte 2 de 2 copiada" in desk.press("f5").said
    mark = "\n\n===== parte 2 de 2: cole em um novo post =====\n"
    assert game.ok("post").out.rstrip().split(mark) == clipboard[1:]
    desk.press("f5")
    assert clipboard[-1] == clipboard[1]


def test_prose_outlives_the_window_and_stays_with_its_match(game, sit):
    game.ok("match new trovoada veteranos --match outra.narrador")
    first = sit().press("f3").type("Lá vem o Paulo").press("f3")
    assert "Lá vem o Paulo" not in first.enter("mesa --partida outra.narrador").screen
    second = sit()
    assert "Lá vem o Paulo" in second.screen
    second.enter(PLAY)
    assert (game.json("post")["say"], list(Path().glob(".*"))) == ("Lá vem o Paulo", [])


def test_prose_waits_out_an_undo_by_its_key(desk, game):
    desk.enter(PLAY).press("f3").type("Agora vai").press("f3", "f4").enter()
    assert (game.json("post")["kind"], game.json("post")["say"]) == ("undo", "")
    desk.enter(PLAY)
    assert game.json("post")["say"] == "Agora vai"
