import os

from support import surface
from support.running import ROOT

SURFACE = ROOT / "tests" / "fixtures" / "public-surface.txt"


def test_the_documented_surface_only_grows(narrador):
    current = surface.documented(narrador)
    lines = (line.split(": ") for line in SURFACE.read_text(encoding="utf-8").splitlines())
    promised = {group: set(names.split()) for group, names in lines}
    gone = {group: names - current.get(group, set()) for group, names in promised.items()}
    assert {group: names for group, names in gone.items() if names} == {}
    if os.environ.get("UPDATE_GOLDEN"):
        listed = (
            f"{group}: {' '.join(sorted(names))}\n" for group, names in sorted(current.items())
        )
        SURFACE.write_text("".join(listed), encoding="utf-8")
    else:
        assert current == promised, "a new name is a promise: record it with UPDATE_GOLDEN=1"
