"""Model-labelled ends of a thread, which the tagger was not trained on.

known.json has the ids of those that are not read exactly. After retraining, run with
UPDATE_GOLDEN=1 and read its diff.
"""

import json
import os

import pytest

from support.order_cases import Cases, grade
from support.running import ROOT

FOLDER = ROOT / "tests" / "fixtures" / "orders"
KNOWN = FOLDER / "known.json"


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.iterdir() if path.is_dir()))
def test_nothing_certain_is_wrong_and_only_the_known_cases_fall_short(name):
    cases, short = Cases(FOLDER / name), {}
    for case in cases.all:
        found = grade(case, cases.read(case))
        if found != ("asked rightly" if case["doubt"] else "exact"):
            short[found] = f"{short.get(found, '')} {case['id']}".strip()
    assert "certain, and wrong" not in short
    known = json.loads(KNOWN.read_text("utf-8"))
    if os.environ.get("UPDATE_GOLDEN"):
        known[name] = short
        KNOWN.write_text(json.dumps(known, indent=2, sort_keys=True) + "\n", "utf-8")
    assert short == known[name]
