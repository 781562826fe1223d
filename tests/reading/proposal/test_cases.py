"""Model-labelled ends of a thread. docs/reading.md says how the sets were made."""

import pytest

from support.order_cases import Cases, grade
from support.running import ROOT

SETS = sorted((ROOT / "tests" / "fixtures" / "orders").iterdir())
# Clear orders that raise a doubt all the same, by id.
ASKED_NEEDLESSLY = {
    "blind-a": [60],
    "blind-b": [3, 4, 28, 49],
    "blind-e": [1, 29, 56, 58],
    "blind-f": [58],
    "blind-g": [9, 29, 42, 61, 64],
    "blind-h": [18, 48, 69],
    "blind-i": [14, 22, 43, 46, 58, 64],
    "blind-j": [2, 13, 23, 28, 80],
    "blind-k": [52, 60, 90, 92],
    "examples": [],
}


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)
def test_nothing_is_read_wrongly_and_only_the_known_cases_get_a_needless_question(folder):
    cases = Cases(folder)
    grades = {case["id"]: grade(case, cases.read(case)) for case in cases.all}
    assert [number for number, found in grades.items() if found == "wrong with no doubt"] == []
    needless = [number for number, found in grades.items() if found == "asked needlessly"]
    assert needless == ASKED_NEEDLESSLY[folder.name]
