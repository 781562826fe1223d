import os

from support import surface
from support.running import ROOT

SURFACE = ROOT / "tests" / "fixtures" / "public-surface.txt"


def test_the_public_surface_only_grows(narrador):
    current = surface.current(narrador)
    lines = (line.split(": ") for line in SURFACE.read_text(encoding="utf-8").splitlines())
    promised = {group: set(names.split()) for group, names in lines}
    assert {
        group: gone for group, names in promised.items() if (gone := names - current[group])
    } == {}
    if os.environ.get("UPDATE_GOLDEN"):
        listed = (
            f"{group}: {' '.join(sorted(names))}\n" for group, names in sorted(current.items())
        )
        SURFACE.write_text("".join(listed), encoding="utf-8")
    else:
        assert current == promised, "a new name is a promise: record it with UPDATE_GOLDEN=1"
