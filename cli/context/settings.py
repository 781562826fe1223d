"""What a narrator sets once: his settings file, and which files are the match and the league."""

import os
from pathlib import Path
from typing import Any

from narrador.reading import files, values
from narrador.reading.errors import InputError

SETTINGS_FILE = Path("narrador.toml")
DEFAULT_MATCH = Path("partida.narrador")
DEFAULT_LEAGUE = Path("campeonato.liga")


def parse(text: str) -> dict[str, Any]:
    table = files.parse_toml(text, SETTINGS_FILE)
    settings = {}
    for key, value in table.items():
        name = values.choice(key, "setting", f"{SETTINGS_FILE}, chave")
        if not isinstance(value, (str, dict) if name == "rules" else str):
            raise InputError(f"{SETTINGS_FILE}: o valor de {key} deve ser um texto entre aspas.")
        settings[name] = value
    return settings


def _named(option: str | None, flag: str, variable: str) -> Path | None:
    if option is not None and not option.strip():
        raise InputError(f"{flag} veio sem o nome do arquivo.")
    name = option or os.environ.get(variable)
    return Path(name) if name else None


def named_match(option: str | None) -> Path | None:
    return _named(option, "--partida", "NARRADOR_MATCH")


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


def named_league(option: str | None) -> Path | None:
    return _named(option, "--liga", "NARRADOR_LEAGUE")


def find_league(option: str | None) -> Path | None:
    return named_league(option) or (DEFAULT_LEAGUE if DEFAULT_LEAGUE.exists() else None)


def require_league(option: str | None) -> Path:
    path = find_league(option)
    if path is None:
        raise InputError(
            "Não há liga nesta pasta. Abra uma com: narrador liga nova NOME FICHA FICHA. "
            "Se ela já existe, aponte o arquivo com --liga."
        )
    return path
