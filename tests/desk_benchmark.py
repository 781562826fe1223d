"""Times the desk in a pseudo-terminal, from Enter to the post on screen. Needs Linux.

Run it from an environment with `pip install .`. The post goes to the clipboard if there is one.
"""

import argparse
import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmark import NARRADOR, SHEETS, SIDES, measure

from support.terminal_desk import TerminalDesk

# The attack always wins, so that the same line can be played again.
PLAY = f"attack {SIDES} --dice 5,6,3,4,2,7 --intent hold --bonus 99 --override"
STRETCH = 50


def memory(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def play(desk, entry):
    desk.paste(PLAY)
    desk.read_until(lambda drawn: b"Chances" in drawn)
    while desk.read(0.03):
        pass
    # The post's heading, and the message under it.
    marks = [f"Ataque · nº {entry}".encode(), f" {entry}.".encode()]
    start = time.perf_counter()
    desk.send("\r")
    drawn = desk.read_until(lambda drawn: all(mark in drawn for mark in marks))
    seconds = time.perf_counter() - start
    while more := desk.read(0.03):
        drawn += more
    return seconds, b"Post copiado" in drawn


def report(plays):
    opening = [NARRADOR, "match", "new", "aurora", "cometa", "--kickoff", "home"]
    subprocess.run(opening, check=True, capture_output=True)
    attack = [NARRADOR, *f"attack {SIDES} {SHEETS}".split()]
    start = time.perf_counter()
    with TerminalDesk([NARRADOR, "desk"]) as desk:
        desk.read_until(lambda drawn: b"A seguir" in drawn)
        print(f"Opens in {time.perf_counter() - start:.1f} s\n")
        print("| Plays | Enter to post | To a one-shot attack | Memory |\n|---|---|---|---|")
        for first in range(1, plays + 1, STRETCH):
            times, ratios = [], []
            for number in range(first, first + STRETCH):
                seconds, copied = play(desk, number + 1)
                times.append(seconds)
                ratios.append(seconds / measure(attack, None)[0])
            print(
                f"| {first} to {first + STRETCH - 1} | {statistics.median(times) * 1000:.0f} ms "
                f"| {statistics.median(ratios):.2f} | {memory(desk.process):.0f} MB |"
            )
    print("\nWith the copy to the clipboard." if copied else "\nThere was no clipboard.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plays", type=int, default=400)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        report(parser.parse_args().plays)
