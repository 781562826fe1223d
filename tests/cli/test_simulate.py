import os
import select
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.running import PROGRAM, in_terminal, process, write

LINE = "simulate aurora cometa --seed 7"
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal or signals")


def test_the_figures_add_up_and_nothing_is_stored(narrador):
    found = narrador.json(f"{LINE} --matches 10")
    assert found["home_wins"] + found["draws"] + found["away_wins"] == 10
    goals = sum((score["home"] + score["away"]) * score["count"] for score in found["scores"])
    assert found["goals_per_match"] == goals / 10
    assert list(Path().iterdir()) == []


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores():
    outputs = [process(f"{LINE} --matches 125 --format json --jobs {n}") for n in (1, 3)]
    assert [(done.returncode, done.stderr) for done in outputs] == [(0, b"")] * 2
    assert outputs[0].stdout == outputs[1].stdout
    assert (
        process("simulate aurora cometa --matches 125 --seed 8 --format json").stdout
        != outputs[0].stdout
    )


def test_the_margin_is_that_of_a_share_and_never_zero(narrador):
    giants = write("g.txt", "Gigantes\n" + "".join(f"{n} J{n}x (HA 30)\n" for n in range(1, 12)))
    found = narrador.json("simular --jogos 20 --semente 1", giants, "cometa")
    # Agresti and Coull, for 20 of 20: 1.96 * sqrt(0.9194 * 0.0806 / 23.84).
    assert (found["home_wins"], round(found["estimates"][0]["margin"], 3)) == (20, 0.109)


def test_two_sets_of_rules_are_compared(narrador):
    found = narrador.json(f"{LINE} --matches 30 --compare", write("r.toml", "plays_per_half = 2"))
    assert found["compared"]["house_rules"][0]["key"] == "plays_per_half"
    goals = found["differences"][-1]
    assert (goals["value"] < 0, goals["is_clear"]) == (True, True)


@pytest.mark.parametrize("count", ["0", "100001", "mil"])
def test_the_number_of_matches_has_a_limit(narrador, count):
    assert "--jogos" in narrador.refuses(f"{LINE} --matches {count}")


@on_posix
def test_a_terminal_gets_a_progress_bar_and_a_screen():
    shown = in_terminal(f"{LINE} --matches 40")
    assert all(words in shown for words in ("Simulando", "40/40", "Placar", "margem de erro"))
    assert "[b]" not in shown


@on_posix
def test_ctrl_c_stops_it_cleanly():
    import pty

    reader, writer = pty.openpty()
    command = [*PROGRAM, *LINE.split(), "--matches", "100000", "--jobs", "2"]
    options = {"stdout": subprocess.PIPE, "stderr": writer, "start_new_session": True}
    # A shell ignores the signal in what it starts with `&`.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, env=os.environ | {"TERM": "xterm"}, **options) as child:
        shown = b""
        while b"40/100000" not in shown:
            assert select.select([reader], [], [], 60)[0], shown
            shown += os.read(reader, 4096)
        os.killpg(child.pid, signal.SIGINT)
        assert (child.stdout.read(), child.wait(60)) == (b"", 130)
    os.write(writer, b"\0")
    while not shown.endswith(b"\0"):
        shown += os.read(reader, 4096)
    os.close(reader)
    os.close(writer)
    assert (b"Interrompido" in shown, b"Traceback" in shown) == (True, False)


def test_it_gives_the_same_off_the_main_thread(narrador):
    line = "simulate aurora cometa --matches 80 --seed 1 --jobs 2"
    with ThreadPoolExecutor(1) as pool:
        aside = pool.submit(narrador.json, line).result()
    assert aside == narrador.json(line)
