"""Lists what scripts and templates can depend on."""

import re

from jinja2.defaults import DEFAULT_FILTERS

from narrador.reading.values import VALUES
from narrador.templates import dialects, render
from support import tour
from support.commands import command_names, leaves
from support.manual import named_in

# Their keys are data, not names.
_MAPS = ("outcomes", "sectors", "steal_degrees")


def _key_paths(value, path):
    if isinstance(value, list):
        for item in value:
            yield from _key_paths(item, path)
    elif isinstance(value, dict) and not path.endswith(_MAPS) and not (path and "proof" in value):
        # A whole document inside another has its keys listed under its own kind.
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from _key_paths(item, f"{path}.{key}")


def documents(narrador):
    tour.write_rule_files()
    return [narrador.json(line) for line in tour.LINES]


def current(narrador):
    """Group to names."""
    groups = {
        f"options of {path}": {word for p in command.params for word in p.opts if word[0] == "-"}
        for path, command in leaves().items()
    }
    for kind, table in {"command": command_names(), **VALUES}.items():
        groups[f"{kind} names"] = {
            word for name, others in table.items() for word in (name, *others)
        }
    for document in documents(narrador):
        keys = groups.setdefault(f"keys of {document['kind']}", set())
        if document["kind"] == "auto":
            # Its dice are random, and so is what these lists hold.
            document |= dict.fromkeys(("special_offers", "lost_special_points", "pending"), ())
        keys.update(path[1:] for path in _key_paths(document, ""))
    jinja = render.built_in(dialects.Dialect())
    groups["templates"] = {path.name for path in render.BUILT_IN.iterdir()}
    groups["filters and globals"] = {*jinja.filters, *jinja.globals} - set(DEFAULT_FILTERS)
    parts = (render.BUILT_IN / "_parts.j2").read_text("utf-8")
    groups["macros"] = set(re.findall(r"macro (\w+)", parts))
    for path in render.BUILT_IN.glob("_*.j2"):
        names = set(re.findall(r"{%-? (?:macro|block) (\w+)", path.read_text("utf-8")))
        if names and path.name != "_parts.j2":
            groups[f"blocks and macros of {path.name}"] = names
    return groups


def _shown(group):
    """A name counts only on the pages for its kind, since many are everyday words."""
    if group.startswith("keys"):
        return named_in("json.md")
    if group == "templates":
        return named_in("templates.md") | {f"{kind}.j2" for kind in named_in("json.md")}
    if group.startswith("options") or group.endswith("names"):
        return named_in("commands.md", "rulings.md", "guia.md")
    return named_in("templates.md")


def documented(narrador):
    """Those of the current names that the manual shows, which are the ones promised."""
    groups = {}
    for group, names in current(narrador).items():
        shown = _shown(group)
        if kept := {name for name in names if {name, name.rpartition(".")[2]} & shown}:
            groups[group] = kept
    return groups
