"""Scores the thread reader on labelled cases: `python tests/support/order_cases.py FOLDER`.

The folder holds home.txt, away.txt, managers.txt and cases.jsonl.
"""

import json
import sys
from collections import Counter
from functools import partial
from pathlib import Path

from narrador.reading.orders.order import is_a_label
from narrador.reading.people import WhoIsWho
from narrador.reading.proposal.memory import Memory
from narrador.reading.proposal.proposal import cast_of, propose
from narrador.reading.sheets.load import load as load_sheet
from narrador.reading.thread import load
from narrador.rules import engine
from narrador.rules import orders as o
from narrador.rules.field import Ball, Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.periods import new_game
from narrador.rules.state import Action
from narrador.templates import proposals


class Cases:
    def __init__(self, folder):
        teams = (load_sheet(str(folder / f"{side}.txt"), 10).team for side in Side)
        self.game = new_game(*teams, HouseRules())
        self.managers = tuple((folder / "managers.txt").read_text("utf-8").splitlines())
        self.all = list(map(json.loads, (folder / "cases.jsonl").read_text("utf-8").splitlines()))

    def read(self, case):
        points = tuple(
            (Side(side), o.TeamFigure.SPECIAL_POINTS, amount)
            for side, amount in case["special_points"].items()
        )
        ball = Ball(Side(case["ball"]), Sector(case["sector"]))
        adjust = o.AdjustOrder(points, ball=ball, owed=Action(case["next"]))
        game = engine.apply(self.game, adjust, None).after
        texts = [("caso", case["text"].encode())]
        memory = Memory(game, self.managers, [], frozenset(), 1, WhoIsWho("Narrador"))
        thread = load.read(texts, self.managers, partial(is_a_label, cast=cast_of(memory)))
        proposal = propose(thread, memory)
        return proposals.of_proposal(thread, game, proposal, None)


def gist(step):
    """Supporters and ME may come in any order."""
    keys = ("command", "intent", "dice", "side", "sector")
    parties = (step.get(key) or [] for key in ("players", "against"))
    return (
        *(step.get(key) or None for key in keys),
        *((names[:1], sorted(names[1:])) for names in parties),
        sorted(step.get("moves", [])),
    )


def is_exact(case, read):
    return not case["doubt"] and [*map(gist, read["proposal"])] == [*map(gist, case["expected"])]


def grade(case, read):
    if read["doubts"]:
        return "asked needlessly" if is_exact(case, read) else "asked rightly"
    if is_exact(case, read):
        return "exact"
    return "certain, and wrong" if read["certain"] else "wrong with no doubt"


def report(cases):
    """The four measures of docs/reading.md. A case is ordinary unless it says otherwise."""
    grades, ordinary = Counter(), Counter()
    for case in cases.all:
        read = cases.read(case)
        grades[verdict := grade(case, read)] += 1
        if case.get("kind", "doubtful" if case["doubt"] else "ordinary") == "ordinary":
            ordinary[verdict] += 1
        if verdict != "exact" and not (case["doubt"] and read["doubts"]):
            print(f"--- {case['id']}: {verdict} ({case['ball']}, {case['sector']}, {case['next']})")
            print(*(f"  {post['author']}: {post['text']!r}" for post in read["posts"]), sep="\n")
            print("  expected:", case["doubt"] or [list(s.values()) for s in case["expected"]])
            print(*(f"  > {step['line']}" for step in read["proposal"]), sep="\n")
            print(*(f"  ? {doubt['text']}" for doubt in read["doubts"]), sep="\n")
    first = ordinary["exact"] + ordinary["asked needlessly"]
    print(
        f"certain and wrong {grades['certain, and wrong']}, wrong with no question "
        f"{grades['certain, and wrong'] + grades['wrong with no doubt']} of {grades.total()}; of "
        f"{ordinary.total()} ordinary, first proposal right {first}, with no question "
        f"{ordinary['exact']}"
    )


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        report(Cases(Path(folder)))
