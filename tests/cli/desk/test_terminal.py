import os
import sys
from pathlib import Path

import pyte
import pytest

from support.desk import ORDERS
from support.running import PROGRAM, process, write
from support.terminal_desk import TerminalDesk


def test_without_a_terminal_it_refuses(game):
    done = process("mesa")
    assert (done.returncode, done.stdout) == (2, b"")
    assert "Erro: A mesa precisa de um terminal" in done.stderr.decode()


@pytest.mark.parametrize(
    ("line", "cause"),
    [("--tema roxo", "escuro"), ("--partida x", "abrir a partida x"), ("--forum x", "phpbb")],
)
def test_bad_options_are_refused_before_the_screen_is_taken(narrador, line, cause):
    assert cause in narrador.refuses(f"mesa {line}")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a pseudo-terminal and xclip's place")
def test_an_evening_in_a_real_terminal(game, entries):
    # It takes its time, as the screen must go on being drawn meanwhile.
    write("bin/xclip", "#!/bin/sh\ncat > copied.txt\nsleep 0.2\n")
    Path("bin/xclip").chmod(0o755)
    path = f"{Path('bin').absolute()}:{os.environ['PATH']}"
    screen = pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)
    env = {"PATH": path, "DISPLAY": "none", "WAYLAND_DISPLAY": ""}
    with TerminalDesk([*PROGRAM, "mesa"], (80, 24), env) as desk:

        def wait_for(words):
            fed = 0

            def shows(drawn):
                nonlocal fed
                stream.feed(drawn[fed:])
                fed = len(drawn)
                return words in "\n".join(screen.display)

            desk.read_until(shows)

        wait_for("A seguir: jogada")
        desk.paste(ORDERS)
        wait_for("Paulo (principal)")
        assert entries() == ["opening"]
        desk.send("\r")
        wait_for("Último post · copiado")
        assert "Ataque 19 x defesa 13." in Path("copied.txt").read_text(encoding="utf-8")
        desk.send('chute Mateus --dados 7,2 --narrar "Vale R$100, D\'Ávila!"\r')
        wait_for("Aurora 1 x 0 Cometa")
        assert game.json("post")["say"] == "Vale R$100, D'Ávila!"
        desk.send("ler -\r")
        wait_for("não há entrada padrão")
        # A click on the footer's "Narrar", as a terminal reports it.
        column = screen.display[23].index("Narrar") + 1
        desk.send(f"\x1b[<0;{column};24M\x1b[<0;{column};24m")
        wait_for("A sua narração")
        desk.send("Rascunho")
        wait_for("Rascunho")
        desk.send("\x11")
        parting = desk.read_until(lambda drawn: b"nenhum post:\r\n\r\nRascunho" in drawn)
        assert desk.process.wait(60) == 0
    assert b"\x1b[?1049l" in parting
