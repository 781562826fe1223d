"""What a narrator sets once: his settings file, and which files are the match and the league."""

from pathlib import Path
from typing import Any, NamedTuple

from ..reading import files, values
from ..reading.errors import InputError

SETTINGS_FILE = Path("narrador.toml")


class FileSetting(NamedTuple):
    """A file is named by its option, else as any setting is, else it is the default."""

    option: str
    name: str
    default: Path
    if_missing: str


MATCH = FileSetting(
    "--partida",
    "match",
    Path("partida.narrador"),
    "Não há partida.narrador nesta pasta. Abra uma partida com: narrador partida nova CASA FORA. "
    "Se ela já existe, aponte o arquivo com --partida ou, na mesa, tecle F6.",
)
LEAGUE = FileSetting(
    "--liga",
    "league",
    Path("campeonato.liga"),
    "Não há liga nesta pasta. Abra uma com: narrador liga nova NOME FICHA FICHA. "
    "Se ela já existe, aponte o arquivo com --liga.",
)


def leagues_in_the_folder() -> list[Path]:
    return sorted(Path().glob(f"*{LEAGUE.default.suffix}"))


def variable(name: str) -> str:
    return f"NARRADOR_{name.upper()}"


def parse(text: str) -> dict[str, Any]:
    table = files.parse_toml(text, SETTINGS_FILE)
    settings = {}
    for key, value in table.items():
        name = values.choice(key, "setting", f"{SETTINGS_FILE}, chave")
        if not isinstance(value, (str, dict) if name == "rules" else str):
            raise InputError(f"{SETTINGS_FILE}: o valor de {key} deve ser um texto entre aspas.")
        settings[name] = value
    return settings
