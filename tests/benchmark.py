"""Times whole processes, in turn, against two baselines. Needs a POSIX system.

Run it from an environment with `pip install ".[bench]"`: an editable install may lack bytecode.
"""

import argparse
import io
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout
from itertools import permutations
from pathlib import Path

MINIMAL = """
import jinja2
import typer

app = typer.Typer()

@app.command()
def greet(name: str):
    print(jinja2.Template("[b]{{ name }}[/b]").render(name=name))

@app.command()
def other(name: str):
    print(name)

app()
"""
NARRADOR = str(Path(sys.executable).with_name("narrador"))
SIDES = "Paulo Jorge Mateus --against Rui Caio"
SHEETS = "-t aurora -o cometa"
IN_MATCH = f"attack {SIDES} --dice 5,6,3,4,2,7 --override --match now.narrador"
PAGES, POSTS_A_PAGE = [f"{number}.html" for number in range(10)], 25
# Name: the command, and the match that is copied to now.narrador before each run.
CASES = {
    "minimal Typer + Jinja2": ([sys.executable, "minimal.py", "greet", "Paulo"], None),
    "d20 one-shot": ([sys.executable, "-c", "import d20; print(d20.roll('2d8+8'))"], None),
    **{
        name: ([NARRADOR, *line.split()], match)
        for name, line, match in (
            ("roll", "roll 2d8+8", None),
            ("attack, two sheets", f"attack {SIDES} {SHEETS}", None),
            ("match attack, play 1", IN_MATCH, "1.narrador"),
            ("match attack, play 400", IN_MATCH, "400.narrador"),
            ("odds attack", f"odds attack {SIDES} {SHEETS} --intent shot", None),
            ("odds cross", f"odds cross {SIDES} {SHEETS}", None),
            ("odds shot, six sectors", f"odds shot Mateus {SHEETS} --all-sectors", None),
            ("rule", "rule impedimento", None),
            ("simulate 1,000 matches", "simulate aurora cometa --matches 1000 --seed 1", None),
            ("league table, 380 matches", "league table", None),
            *(
                (
                    f"league results, {n:,} games",
                    f"league results {n}.txt --league {n}.liga --dry-run",
                    None,
                )
                for n in (380, 4032)
            ),
            ("read, one page", "read 9.html --match now.narrador", "1.narrador"),
            ("read, ten pages", f"read {' '.join(PAGES)} --match now.narrador", "1.narrador"),
        )
    },
}


COMPARED = [
    ("match attack, play 400", "match attack, play 1"),
    ("simulate 1,000 matches", "attack, two sheets"),
    ("league table, 380 matches", "attack, two sheets"),
    ("league results, 4,032 games", "league results, 380 games"),
    ("read, one page", "attack, two sheets"),
    ("read, ten pages", "read, one page"),
]


def narrador(line):
    from narrador.cli.main import run

    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        assert run(line.split()) == 0


def prepare_league():
    """Every fixture has a match file of its own, which `league table` has to look at."""
    teams = [f"Clube{letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    for seed, team in enumerate(teams):
        narrador(f"generate {team} --seed {seed} --output {team}.txt")
    Path("short.toml").write_text("plays_per_half = 4")
    narrador("league new Liga Clube*.txt --system double --rules short.toml")
    for home, away in permutations(teams, 2):
        narrador(f"league play {home} {away} --match {home}{away}.narrador")
        narrador(f"auto --until end --match {home}{away}.narrador")


def prepare_results():
    for size in (20, 64):
        teams, games = (
            [f"Time{chr(65 + n // 8)}{chr(97 + n % 8)}" for n in range(size)],
            size * (size - 1),
        )
        for team in teams:
            Path(f"{team}.txt").write_text(f"Time: {team}\n1 GO Ari (HA 4)\n9 AT Tuca (HA 5)")
        narrador(f"league new Liga {' '.join(teams)} --system double --league {games}.liga")
        lines = (f"{home} 2 x 1 {away}" for home, away in permutations(teams, 2))
        Path(f"{games}.txt").write_text("\n".join(lines))


def prepare_matches():
    narrador("match new aurora cometa --kickoff home --managers Zé,Lari --match now.narrador")
    narrador("match managers --roller Narrador --match now.narrador")
    shutil.copy("now.narrador", "1.narrador")
    for _ in range(399):
        narrador(f"{IN_MATCH} --bonus 99")
    shutil.copy("now.narrador", "400.narrador")


def prepare_pages():
    """A thread of chatter that ends in one play."""
    from support.threads import Thread

    thread = Thread()
    for number in range(len(PAGES) * POSTS_A_PAGE - 4):
        thread.say(f"torcedor{number % 7}", "que jogo, hein? " * 40)
    for manager, order in (("Zé", "paulo toca pro jorge"), ("Lari", "Rui marca, Caio na sobra")):
        thread.say(manager, order)
        thread.roll(manager, "5, 6, 3")
    for number, name in enumerate(PAGES):
        page = thread.page(number * POSTS_A_PAGE, (number + 1) * POSTS_A_PAGE)
        Path(name).write_text(page, encoding="utf-8")


def time_the_inbox(matches=20):
    """Against a stand-in forum on the loopback address, which answers at once."""
    from narrador.reading.thread.guest import PAUSE_SECONDS
    from support.forum import KINDS, Forum

    forum = Forum()
    Path("inbox").mkdir()
    for number in range(matches):
        thread, address = forum.topic(KINDS[number % 2])
        for _ in range(11):
            thread.say("torcedor", "que jogo, hein? " * 40)
        new = f"match new aurora cometa --kickoff home --managers Zé,Lari --topic {address}"
        post = subprocess.check_output(
            [NARRADOR, *new.split(), "--match", f"inbox/{number}.narrador"],
            stderr=subprocess.DEVNULL,
        )
        thread.publish(post.decode()).say("Zé", "paulo toca pro jorge").say("Lari", "Rui marca")
    seconds, memory = measure([NARRADOR, "inbox", "inbox"], None)
    pauses = (len(forum.requests) - 1) * PAUSE_SECONDS
    print(
        f"inbox, {matches} matches: {seconds:.1f} s and {memory:.0f} MB, for "
        f"{len(forum.requests)} requests and {pauses:.0f} s of pauses"
    )


def measure(command, match):
    """Seconds, and peak memory in MB."""
    if match:
        shutil.copy(match, "now.narrador")
        # Or the command's own commit would be billed for flushing the copy.
        with Path("now.narrador").open("rb") as copy:
            os.fsync(copy.fileno())
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    assert status == 0, output
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report(rounds):
    samples = {name: [] for name in CASES}
    # The first round only warms the caches.
    for _ in range(rounds + 1):
        for name, case in CASES.items():
            samples[name].append(measure(*case))
    times = {name: [seconds for seconds, _ in runs[1:]] for name, runs in samples.items()}

    def ratio(name, baseline):
        pairs = zip(times[name], times[baseline], strict=True)
        return statistics.median(ours / theirs for ours, theirs in pairs)

    minimal, d20 = list(CASES)[:2]
    print(f"Python {platform.python_version()}, {platform.machine()}, {rounds} rounds\n")
    print("| Process | Median | To minimal | To d20 | Peak memory |\n|---|---|---|---|---|")
    for name, runs in samples.items():
        median, peak = statistics.median(times[name]), max(memory for _, memory in runs)
        ratios = f"{ratio(name, minimal):.2f} | {ratio(name, d20):.2f}"
        print(f"| {name} | {median * 1000:.0f} ms | {ratios} | {peak:.0f} MB |")
    print()
    for name, baseline in COMPARED:
        print(f"{name} / {baseline}: {ratio(name, baseline):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--prepare", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--release", help="another release's narrador, to pair `attack` with")
    arguments = parser.parse_args()
    if arguments.release:
        own = "attack, two sheets"
        CASES["attack, other release"] = [arguments.release, *CASES[own][0][1:]], None
        COMPARED.append((own, "attack, other release"))
    if arguments.prepare:
        prepare_matches()
        prepare_pages()
        prepare_league()
        prepare_results()
    else:
        script = Path(__file__).resolve()
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            Path("minimal.py").write_text(MINIMAL)
            # In another process: a child's peak memory starts from its parent's.
            subprocess.run([sys.executable, script, "--prepare"], check=True)
            report(arguments.rounds)
            time_the_inbox()
