"""Every line of 1.1's tour still prints what it printed then. Never regenerate the fixture.

A post's account of PC and its foot have been reworded since, and the goldens hold those.
"""

import gzip
import json
import re

import pytest

from support import tour
from support.frozen_tour import FORMS, printed
from support.posts import as_read
from support.running import ROOT, write

FROZEN = json.loads(gzip.decompress((ROOT / "tests/fixtures/tour-1.1.json.gz").read_bytes()))
# As the changelog tells.
NEEDS_A_ROUND = ("league play aurora cometa", "league result aurora cometa")
REWORDED = (
    "rule",
    "rule fatigue",
    "rule league-table",
    "rule cup",
    "rule withdrawal",
    "rule shooter",
    "rule stand-in",
    "rule house-rules",
    "verify s.narrador",
)
# Its post said "deu no mesmo", which was untrue.
MENDED = "attack Estêvão Paulo --against Rui --intent shot --amend 2 --match copa.narrador"
# `--yes` now takes only the short form, and a reading is shown in other words.
ON_PROSE = "read ordens.txt --yes --match r.narrador"
COMMAND = re.compile(r"(?m)^ +(narrador .*)")
# 1.1's lines on PC, the pitch, ME, positions, who posts next, and how.
REPLACED = re.compile(
    r"Esforço|PC: |.* (sai d[oa] .*: |é [oa] principal: )|.* \| .*GA|Por \d: |(-- )?Posições e PC"
    r"|(GA|INT|MC)(-ADV)?( • bola)?: |A seguir: "
    r"|Escreva como quiser|Para corrigir|.*Fulan|ME: bonus|.* não gastou \d+ ME"
)


def lost_lines(old, new):
    """A line may have grown. `Vale para` and the ME have changed places."""
    rest, lost = iter(as_read(new).split("\n")), []
    for line in filter(None, as_read(old).split("\n")):
        lines = as_read(new).split("\n") if line.startswith("Vale para") else rest
        if not REPLACED.match(line) and not any(other.startswith(line) for other in lines):
            lost.append(line)
    return lost


def with_the_keys_of(old, new):
    """A release may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_the_keys_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(with_the_keys_of, old, new))
    return new


def as_played(told):
    """A reading, without its account of how it was read."""
    steps = [step | {"evidence": []} for step in told.get("proposal", ())]
    return told | {
        "proposal": steps,
        "posts": [],
        "notes": [],
        "doubts": [],
    }


@pytest.mark.parametrize("form", FORMS)
def test_the_tour_prints_what_it_did(narrador, form):
    for name, text in FROZEN["files"].items():
        write(name, text)
    for line, code, old in FROZEN["forms"][form]:
        if line == ON_PROSE:
            assert printed(narrador, line, form)[0] == 2
            tour.write_orders()
        more = " --round final" * line.startswith(NEEDS_A_ROUND)
        more += " --roller Narrador" * ("--managers Zé,Lari" in line)
        status, new = printed(narrador, line, form + more)
        if "json" in form:
            old = json.loads(old)
            new = with_the_keys_of(old, json.loads(new))
        assert status == code, line
        if line in (*REWORDED, MENDED):
            continue
        if line.startswith("rule") and "json" not in form:
            # Posts no longer give a topic's English name.
            old = re.sub(r"(?<=não do livro): [a-z-]+", "", old)
        if " end" in line and "json" not in form:
            old, new = (re.sub(r"Para conferir, .*", "", post) for post in (old, new))
        if line.startswith("read") and "json" in form:
            assert as_played(new) == as_played(old), line
        elif line.startswith("read") and line != ON_PROSE:
            assert COMMAND.findall(new) == COMMAND.findall(old), line
        elif "json" not in form and "A seguir:" in new:
            assert lost_lines(old, new) == [], line
        else:
            assert new == old, line
