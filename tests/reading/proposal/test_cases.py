"""Model-labelled ends of a thread. docs/reading.md says how each set was made."""

import pytest

from support.order_cases import Cases, grade
from support.running import ROOT

SETS = sorted((ROOT / "tests" / "fixtures" / "orders").iterdir())


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)
def test_nothing_is_read_wrongly_and_few_questions_are_needless(folder):
    cases = Cases(folder)
    grades = {case["id"]: grade(case, cases.read(case)) for case in cases.all}
    assert [number for number, found in grades.items() if found == "wrong with no doubt"] == []
    needless = [number for number, found in grades.items() if found == "asked needlessly"]
    assert len(needless) <= 0.08 * sum(not case["doubt"] for case in cases.all), needless
