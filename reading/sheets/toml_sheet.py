"""Sheets as TOML."""

import re
from typing import Any

from .. import files
from ..errors import quoted
from ..text import fold, one_line
from . import team_facts, vocabulary
from .draft import Draft, Fields

_LISTS = {"jogadores": "", "jogador": "", "players": "", "player": "", "titulares": ""}
_LISTS |= {"jogadoras": "", "jogadora": "", "suplentes": "reserva"}
_LISTS |= {"reservas": "reserva", "reserves": "reserva", "banco": "reserva"}


def _lines_of_texts(text: str) -> dict[str, list[int]]:
    """TOML parsers give no positions, so a player's line is found by his quoted name."""
    places: dict[str, list[int]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for found in re.finditer(r"""= ?(?:"([^"]{1,99})"|'([^']{1,99})')""", line):
            places.setdefault(one_line(found[1] or found[2]), []).append(number)
    return places


def _fields(entry: dict[str, Any], draft: Draft) -> Fields:
    fields: Fields = {}
    for key, value in entry.items():
        column = vocabulary.column(key[:100])
        if column is None:
            draft.skip(f"a chave {quoted(key)}")
        elif column in fields:
            draft.problem(None, f"a chave {quoted(key)} repete outra do mesmo jogador")
        else:
            fields[column] = "(lista)" if isinstance(value, list | dict) else one_line(str(value))
    return fields


def _read_team_key(key: str, value: str, draft: Draft) -> bool:
    column = vocabulary.column(key[:100])
    if column in ("name", "team"):
        draft.name = one_line(value)
    elif column == "manager":
        team_facts.set_manager(value, None, draft)
    elif column == "feminine" and fold(value) in ("true", "sim", "false", "nao"):
        draft.gender = "feminine" if fold(value) in ("true", "sim") else "mixed"
    elif (column == "gender" or fold(key) == "categoria") and fold(value) in vocabulary.GENDERS:
        draft.gender = vocabulary.GENDERS[fold(value)]
    else:
        return False
    return True


def _as_text(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _read_instructions(key: str, value: Any, draft: Draft) -> None:
    """`estilo = "cauteloso"`, or a list or table under `instrucoes`."""
    if fold(key) not in team_facts.INSTRUCTION_HEADINGS:
        if not team_facts.InstructionSpotter(draft).takes(f"{key}: {_as_text(value)}"):
            draft.skip(f"a chave {quoted(key)}")
    elif isinstance(value, dict):
        draft.instructions += (f"{name}: {_as_text(text)}" for name, text in value.items())
    else:
        lines = value if isinstance(value, list) else str(value).splitlines()
        draft.instructions += (str(text) for text in lines if text)


def read(text: str, draft: Draft) -> None:
    document = files.parse_toml(text, draft.path)
    for key in ("time", "team"):
        if isinstance(document.get(key), dict):
            document = document.pop(key) | document
    lines = _lines_of_texts(text)
    for key, value in document.items():
        if fold(key) in _LISTS:
            if not isinstance(value, list) or not all(isinstance(v, dict) for v in value):
                draft.problem(None, f"escreva cada jogador em um bloco [[{key}]], com nome e ha")
                continue
            for entry in value:
                fields = _fields(entry, draft) | {"section": _LISTS[fold(key)]}
                fields["called"] = "feminine" if fold(key).startswith("jogadora") else ""
                places = lines.get(fields.get("name", ""))
                draft.add(places.pop(0) if places else None, fields)
        elif isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
            draft.problem(None, f"não conheço a lista {quoted(key)}; use jogadores ou reservas")
        elif not (isinstance(value, str | int) and _read_team_key(key, str(value), draft)):
            _read_instructions(key, value, draft)
