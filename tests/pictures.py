"""Draws the desk's pictures in docs/, from a stand-in forum. Needs `chromium` on PATH."""

import os
import subprocess
import sys
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from narrador.reading.thread import guest
from support.desk import Narrator
from support.forum import Forum
from support.running import ROOT, Runner

GAMES = ("aurora cometa", "cometa trovoada", "trovoada veteranos", "veteranos aurora")


def draw(desk, target):
    Path("screen.svg").write_text(desk.screenshot(), encoding="utf-8")
    page = '<body style="margin:0"><img src="screen.svg" style="width:1000px">'
    Path("screen.html").write_text(page)
    width, height = desk.app.size
    size = f"--window-size=1000,{round(1000 * (height * 24.4 + 50) / (width * 12.2 + 18))}"
    flags = ["--headless", "--disable-background-networking", "--hide-scrollbars", size]
    flags += ["--no-sandbox"] * (os.geteuid() == 0)
    command = ["chromium", *flags, f"--screenshot={target}", Path("screen.html").resolve().as_uri()]
    subprocess.run(command, check=True, capture_output=True)


def main(folder, size):
    forum, narrador, threads = Forum(), Runner(), []
    for number, teams in enumerate(GAMES, 1):
        thread, address = forum.topic("forumeiros")
        thread.start = datetime.now() - timedelta(days=3 * (number == 2))
        new = f"match new {teams} --kickoff home --roller Narrador --match jogo{number}.narrador"
        managers = ("Zé 10,Lari", "Lari,Tonico", "Tonico,Nai", "Nai,Zé 10")[number - 1]
        threads.append(
            thread.publish(
                narrador.ok(new, "--topic", address, "--managers", managers, "--prazo", "48").out
            )
        )
    said = "Sem o Quinho dessa vez. Paulo toca pro Jorge, e o 9 aparece na frente!"
    threads[0].say("Zé 10", said).roll("Zé 10", "5, 6, 3")
    threads[0].say("Lari", "Defesa: Rui, Caio").roll("Lari", "4, 2, 7")
    threads[1].say("Lari", "Ataque: Rui")
    narrador.ok("attack 10 --against 10 --match jogo4.narrador")
    desk = Narrator({}, size).wait_for("POSTAR")
    draw(desk, folder / "inbox.png")
    draw(desk.enter(), folder / "desk.png")
    desk.close()


if __name__ == "__main__":
    guest.PAUSE_SECONDS = 0
    target = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "docs"
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main(target, tuple(map(int, sys.argv[2:])) or (100, 30))
