"""The short cut for plain sheets must give just what the full reader gives."""

import re
from pathlib import Path

import pytest

from narrador.reading.sheets import forum_text
from narrador.reading.sheets.draft import Draft
from narrador.reading.sheets.load import read_plain, samples
from support.running import ROOT

SOURCE = " ".join(path.read_text("utf-8") for path in (ROOT / "reading" / "sheets").glob("*.py"))
# Any word that the readers know is somewhere in their source.
WORDS = sorted({word.title() for word in re.findall(r"[^\W\d_]+", SOURCE)})


def differs(text):
    """None if the short cut declines."""
    lines = [line for line in enumerate(text.split("\n"), 1) if line[1]]
    quick, full = Draft(Path("t.txt")), Draft(Path("t.txt"))
    if not read_plain(lines, quick):
        assert vars(quick) == vars(full)
        return None
    forum_text.read(lines, full)
    return vars(quick) != vars(full)


@pytest.mark.parametrize("name", ["aurora", "cometa"])
def test_the_samples_are_plain(name):
    assert differs(samples()[name].read_text("utf-8")) is False


@pytest.mark.parametrize(
    "form",
    [
        "{}\n1 GO Ari (HA 4)",
        "{0} Nova {0}\nReservas\nGO Ari (HA 4)",
        "Vila\n10 ME {} (HA 4, CE 3, PC 10)",
        "Vila\nAT {0} Reis {0} (HA 4, PC 9)",
    ],
)
def test_no_word_of_a_name_is_read_otherwise(form):
    found = {word: differs(form.format(word)) for word in WORDS}
    assert [word for word in WORDS if found[word]] == []
    assert found["Paulo"] is False
