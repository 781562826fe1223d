"""Times `verify` on ever longer threads, up to its limits. Needs a POSIX system."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmark import NARRADOR, measure

from narrador.reading.thread.load import MAX_THREAD
from support.matches import new_match

CHATTER = "conversa fiada do fórum 😀\n"
# Name: entries, whether the first play is amended at the end, and the bytes with chatter.
THREADS = {
    "150 entries": (150, False, 0),
    "1,500 entries": (1500, False, 0),
    "1,500 entries in 20 MB": (1500, False, MAX_THREAD * 98 // 100),
    "500 entries, all amended, in 20 MB": (500, True, MAX_THREAD * 98 // 100),
}


def squad(name):
    """Of 25, the most that counts as one entry's worth."""
    from narrador.reading.sheets.load import load

    team = load(name, 10).team
    more = (p._replace(number=30 + i, reserve=True) for i, p in enumerate(team.players[:10]))
    return team._replace(players=(*team.players, *more))


def posts(count, is_amended):
    from narrador.rules import orders, periods
    from narrador.rules.coach import autoplay
    from narrador.rules.house import HouseRules
    from narrador.templates import dialects, render, teller

    game = periods.new_game(squad("aurora"), squad("cometa"), HouseRules(plays_per_half=count))
    match = new_match(game, sealed=True)
    with match.transaction() as journal:
        for phrase in "ab":
            match.add_phrase(phrase)
        while journal.number < count - is_amended:
            match.play(autoplay.next_order(match.game))
        if is_amended:
            match.amend(5, journal.history.get(5).order)
        match.play(orders.EndOrder(), override=True)
        renderer = render.Renderer(dialects.PLAIN_TEXT, None, str)
        return [renderer.render([teller.document(entry)]) for entry in journal.history.since()]


def prepare():
    for name, (count, is_amended, size) in THREADS.items():
        told = posts(count, is_amended)
        room = max(0, size - sum(len(post.encode()) for post in told))
        between = "\n" + CHATTER * (room // count // len(CHATTER.encode()))
        Path(name).write_text(between.join(told), encoding="utf-8")


if __name__ == "__main__" and sys.argv[1:]:
    prepare()
elif __name__ == "__main__":
    script = Path(__file__).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        # In another process: a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, script, "--prepare"], check=True)
        for name in THREADS:
            seconds, peak = measure([NARRADOR, "verify", name], None)
            print(f"| {name} | {seconds:.1f} s | {peak:.0f} MB |")
