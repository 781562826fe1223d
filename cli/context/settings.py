"""What a narrator sets once: his settings file, and which file is the match."""

import os
from pathlib import Path
from typing import Any

from narrador.reading import files, values
from narrador.reading.errors import InputError

SETTINGS_FILE = Path("narrador.toml")
DEFAULT_MATCH = Path("partida.narrador")


def parse(text: str) -> dict[str, Any]:
    table = files.parse_toml(text, SETTINGS_FILE)
    settings = {}
    for key, value in table.items():
        name = values.choice(key, "setting", f"{SETTINGS_FILE}, chave")
        if not isinstance(value, (str, dict) if name == "rules" else str):
            raise InputError(f"{SETTINGS_FILE}: o valor de {key} deve ser um texto entre aspas.")
        settings[name] = value
    return settings


def named_match(option: str | None) -> Path | None:
    if option is not None and not option.strip():
        raise InputError("--partida veio sem o nome do arquivo.")
    name = option or os.environ.get("NARRADOR_MATCH")
    return Path(name) if name else None


def find_match(option: str | None) -> Path | None:
    return named_match(option) or (DEFAULT_MATCH if DEFAULT_MATCH.exists() else None)


def require_match(option: str | None) -> Path:
    path = find_match(option)
    if path is None:
        raise InputError(
            "Não há partida nesta pasta. Abra uma com: narrador partida nova CASA FORA. "
            "Se ela já existe, aponte o arquivo com --partida."
        )
    return path
