"""Scores a file of model-labelled result lines: python result_cases.py FILE"""

import json
import sys
from collections import Counter
from pathlib import Path

from narrador.reading import results
from narrador.reading.clubs import Clubs
from narrador.reading.errors import InputError

_NAMES = (
    "São Paulo,Atlético-MG,Atlético-GO,Athletico-PR,Grêmio,Botafogo,Botafogo-SP,Sport,Santos,"
    "Vasco da Gama,XV de Piracicaba,15 de Novembro,América-MG,Red Bull Bragantino,Goiás,Vitória"
)
CLUBS = Clubs(_NAMES.split(","))


def cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def game_in(line, clubs):
    read = results.line(line, clubs)
    if isinstance(read, results.Title):
        return None
    return (*read[:3], read.told.shootout, read.told.walkover)


def grade(case):
    try:
        read = game_in(case["text"], CLUBS)
    except InputError:
        return "refused rightly" if case.get("bad") else "refused needlessly"
    if read is None or "home" not in case:
        return "exact" if read is None and case.get("title") else "wrong"
    kicks = tuple(case["shootout"]) if "shootout" in case else None
    teams = (CLUBS.names.index(case[side]) for side in ("home", "away"))
    expected = (*teams, tuple(case["score"]), kicks, case.get("walkover", False))
    return "exact" if read == expected else "wrong"


if __name__ == "__main__":
    graded = [(grade(case), case) for case in cases(Path(sys.argv[1]))]
    for verdict, case in graded:
        if verdict in ("wrong", "refused needlessly"):
            print(verdict, case)
    print(dict(Counter(verdict for verdict, _ in graded)))
