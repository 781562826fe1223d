"""The layout of docs/architecture.md, held by reading the source."""

import ast
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from support.running import ROOT

# Each may import only those after it.
LAYERS = ["cli", "service", "templates", "league", "match", "reading", "rules", "sample_teams"]
PURE = {"collections", "dataclasses", "enum", "fractions", "functools", "itertools", "typing"}
FRONT_END = {"typer", "click", "rich", "textual", "pyperclip"}
STORAGE_AND_CRYPTOGRAPHY = {"sqlite3", "zlib", "hashlib", "hmac", "secrets"}
MODULES = {
    path.relative_to(ROOT): ast.parse(path.read_text(encoding="utf-8"))
    for layer in LAYERS
    for path in (ROOT / layer).rglob("*.py")
}


def nodes(*layers):
    """Inside functions and type-checking blocks too."""
    for path, tree in MODULES.items():
        if path.parts[0] in layers:
            yield from ((path, node) for node in ast.walk(tree))


def names_in(path, node):
    package = ["narrador", *path.parts][: -node.level] if node.level else []
    return [[*package, *filter(None, (node.module or "").split(".")), a.name] for a in node.names]


def imports(*layers):
    for path, node in nodes(*layers):
        if isinstance(node, ast.Import):
            yield from ((path, alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((path, name) for name in names_in(path, node))


def libraries(*layers):
    return {name[0] for _, name in imports(*layers)} - {"narrador"}


def folder_of(name):
    parts = name[1:]
    while not ROOT.joinpath(*parts).is_dir():
        parts.pop()
    return tuple(parts)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_downwards(layer):
    used = {name[1] for _, name in imports(layer) if name[0] == "narrador"}
    assert used <= set(LAYERS[LAYERS.index(layer) :])


@pytest.mark.parametrize("depth", [1, 2, 3, 9])
def test_no_folders_import_each_other_even_through_others(depth):
    graph = {}
    for path, name in imports(*LAYERS):
        if name[0] == "narrador" and folder_of(name)[:depth] != path.parts[:-1][:depth]:
            graph.setdefault(path.parts[:-1][:depth], set()).add(folder_of(name)[:depth])
    assert len(list(TopologicalSorter(graph).static_order())) >= len(LAYERS)


def test_no_modules_import_each_other_as_they_load():
    def module(name):
        paths = (
            Path(*name[1:end]).with_suffix(".py") for end in (len(name), len(name) - 1) if end > 1
        )
        return next((path for path in paths if path in MODULES), None)

    graph = {
        path: {
            module(name)
            for node in tree.body
            if isinstance(node, ast.ImportFrom)
            for name in names_in(path, node)
            if name[0] == "narrador"
        }
        for path, tree in MODULES.items()
    }
    assert set(TopologicalSorter(graph).static_order()) >= set(MODULES)


def test_the_two_fronts_share_only_the_typed_line_and_the_service():
    used = {
        (path.parts[1], tuple(name[2:4])) for path, name in imports("cli") if name[1:2] == ["cli"]
    }
    assert {(user, name) for user, name in used if name[0] == "desk" and user != "desk"} == {
        ("main.py", ("desk", "launch"))
    }
    assert not used & {("desk", ("console", "front")), ("desk", ("main", "run"))}


def test_the_rules_are_pure():
    assert libraries("rules") <= PURE <= sys.stdlib_module_names


def test_only_the_command_line_has_a_front_end():
    assert not libraries(*LAYERS[1:]) & FRONT_END


def test_only_the_command_line_prints_or_exits():
    talking = {"print", "input", "exit", "quit", "SystemExit", "stdout", "stderr", "_exit"}
    words = (
        (path, getattr(node, "id", getattr(node, "attr", ""))) for path, node in nodes(*LAYERS[1:])
    )
    assert [(path, word) for path, word in words if word in talking] == []


def test_the_command_line_has_no_storage_and_no_cryptography():
    assert not libraries("cli") & STORAGE_AND_CRYPTOGRAPHY
    behind_the_door = {("match", "proof"), ("match", "store")}
    inside = (name for _, name in imports("cli") if tuple(name[1:3]) in behind_the_door)
    assert {name[3] for name in inside} <= {"errors"}


def test_no_module_keeps_state_between_commands():
    assert [path for path, node in nodes(*LAYERS) if isinstance(node, ast.Global)] == []
    for path, tree in MODULES.items():
        values = (getattr(statement, "value", None) for statement in tree.body)
        assert not {ast.unparse(value) for value in values if value} & {"[]", "{}", "set()"}, path
