import ast
import os
import sys

import pytest

from support import surface
from support.running import ROOT, SAMPLES, process

MAY_IMPORT = {"rules": {"rules"}, "templates": {"templates", "rules"}}
PURE = {"collections", "enum", "fractions", "itertools", "typing"}
SURFACE = ROOT / "tests" / "fixtures" / "public-surface.txt"


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_run_one_way(folder):
    assert {name[1] for name in imports(folder) if name[0] == "narrador"} <= MAY_IMPORT[folder]


def test_the_rules_are_pure():
    assert {name[0] for name in imports("rules")} - {"narrador"} <= PURE <= sys.stdlib_module_names


def test_a_piped_action_loads_nothing_that_it_does_not_need():
    done = process(f"attack 9 --against 3 {SAMPLES}", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "jinja2" in loaded
    assert not loaded & {"rich", "pydantic", "sqlite3", "python_calamine", "pyperclip", "bbcode"}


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
