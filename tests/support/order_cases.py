"""Scores the thread reader on labelled cases: `python tests/support/order_cases.py FOLDER`.

The folder holds home.txt, away.txt, managers.txt and cases.jsonl.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from narrador.reading.orders.vocabulary import Vocabulary
from narrador.reading.proposal.memory import Memory
from narrador.reading.proposal.proposal import propose
from narrador.reading.sheets.load import load as load_sheet
from narrador.reading.thread import load
from narrador.rules import engine
from narrador.rules import orders as o
from narrador.rules.field import Ball, Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.periods import new_game
from narrador.rules.state import Action
from narrador.templates import proposals

VOCABULARY = Vocabulary()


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
        thread = load.read(texts, self.managers, VOCABULARY.is_order_label)
        proposal = propose(thread, Memory(game, self.managers, [], frozenset(), 1), VOCABULARY)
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


def grade(case, read):
    if read["doubts"]:
        return "asked rightly" if case["doubt"] else "asked needlessly"
    is_exact = list(map(gist, read["proposal"])) == list(map(gist, case["expected"]))
    return "exact" if is_exact and not case["doubt"] else "wrong with no doubt"


if __name__ == "__main__":
    cases, grades = Cases(Path(sys.argv[1])), Counter()
    for case in cases.all:
        read = cases.read(case)
        grades[verdict := grade(case, read)] += 1
        if verdict in ("asked needlessly", "wrong with no doubt"):
            print(f"--- {case['id']}: {verdict} ({case['ball']}, {case['sector']}, {case['next']})")
            print(*(f"  {post['author']}: {post['text']!r}" for post in read["posts"]), sep="\n")
            print(
                "  expected:", case["doubt"] or [list(step.values()) for step in case["expected"]]
            )
            print(*(f"  > {step['line']}" for step in read["proposal"]), sep="\n")
            print(*(f"  ? {doubt['text']}" for doubt in read["doubts"]), sep="\n")
    print(dict(grades))
