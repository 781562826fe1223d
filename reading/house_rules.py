"""Reads house rules from a TOML table."""

from typing import Any

from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.rules.house import HouseRules

MAX_SETTING = 1_000_000


def read(table: dict[str, Any], where: str) -> HouseRules:
    # A rules file may keep the heading that the same keys have in narrador.toml.
    for heading in ("rules", "regras"):
        if list(table) == [heading] and isinstance(table[heading], dict):
            table = table[heading]
    chosen: dict[str, Any] = {}
    for key, value in table.items():
        name = values.choice(key, "house rule", f"{where}, regra da casa")
        if name in chosen:
            raise InputError(f"{where}: a regra {key} aparece duas vezes. Deixe uma só.")
        chosen[name] = _value(name, str(value), f"{where}, {key}")
    return HouseRules(**chosen)


def _value(name: str, text: str, where: str) -> str | int | bool:
    default = HouseRules._field_defaults[name]
    if type(default) is int:
        return values.integer(text, where, 1, MAX_SETTING)
    word = values.choice(text, f"house.{name}", where)
    return word == "true" if type(default) is bool else word
