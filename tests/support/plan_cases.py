"""Scores a file of model-labelled standing orders: python plan_cases.py FILE"""

import json
import sys
from collections import Counter
from pathlib import Path

from narrador.reading.errors import InputError
from narrador.reading.sheets import load
from narrador.rules.plan import Plan, Swap

SQUAD = load.samples()["aurora"].read_text(encoding="utf-8")


def cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _swap(swap, index):
    swap = {key: value for key, value in swap.items() if value is not None}
    if "minute" in swap:
        swap.pop("half", None)
    if swap.get("half") == 1:
        del swap["half"]
    return Swap(**{k: index[v] if k in ("leaving", "entering") else v for k, v in swap.items()})


def _expected(case, team):
    index = {player.name: place for place, player in enumerate(team.players)}
    lists = {
        key: tuple(map(index.get, case.get(key, ())))
        for key in ("shooters", "penalty_takers", "spared")
    }
    others = ("style", "style_losing", "style_winning", "never_substitute")
    swaps = tuple(_swap(swap, index) for swap in case.get("swaps", ()))
    return Plan(**lists, swaps=swaps, **{key: case[key] for key in others if key in case})


def grade(case):
    """And what was read."""
    try:
        sheet = load.parse(f"{SQUAD}\n{case['text']}".encode(), Path("aurora.txt"), 10)
    except InputError as error:
        return "refused" if case["readable"] else "reported rightly", str(error)
    plan = sheet.team.plan
    plan = plan._replace(
        swaps=tuple(s._replace(half=None) if s.half == 1 else s for s in plan.swaps)
    )
    if sheet.notices:
        return "reported needlessly" if case["readable"] else "reported rightly", sheet.notices
    return "exact" if case["readable"] and plan == _expected(
        case, sheet.team
    ) else "wrong with no notice", plan


if __name__ == "__main__":
    grades = Counter()
    for case in cases(Path(sys.argv[1])):
        verdict, found = grade(case)
        grades[verdict] += 1
        if verdict not in ("exact", "reported rightly"):
            print(f"--- {verdict}: {case}\n    {found}")
    print(dict(grades))
