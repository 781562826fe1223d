"""What a narrator sets once. An option wins over the environment, and that over the file."""

import os
from pathlib import Path
from typing import Any

from narrador.cli.parsing.aliases import VALUES
from narrador.reading import files, values
from narrador.reading.errors import InputError

SETTINGS_FILE = Path("narrador.toml")
DEFAULT_MATCH = Path("partida.narrador")


def _from_file() -> dict[str, Any]:
    if not SETTINGS_FILE.is_file():
        return {}
    table = files.parse_toml(files.read_text(SETTINGS_FILE, "a configuração"), SETTINGS_FILE)
    settings = {}
    for key, value in table.items():
        name = values.choice(key, "setting", f"{SETTINGS_FILE}, chave")
        if not isinstance(value, (str, dict) if name == "rules" else str):
            raise InputError(f"{SETTINGS_FILE}: o valor de {key} deve ser um texto entre aspas.")
        settings[name] = value
    return settings


def setting(name: str, option: str | None) -> tuple[Any, str]:
    """The value, or None, and where it was set, for errors."""
    variable = f"NARRADOR_{name.upper()}"
    if option is not None:
        return option, f"--{VALUES['setting'][name][0]}"
    if os.environ.get(variable):
        return os.environ[variable], variable
    return _from_file().get(name), str(SETTINGS_FILE)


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
