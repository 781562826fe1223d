"""One call's view of the narrator's folder: his settings, and which files it is about."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ..reading import files, values
from ..reading.errors import InputError, closest, did_you_mean
from ..reading.names import Names
from ..reading.values import VALUES
from ..reading.words import listing
from ..rules.house import PRESETS, HouseRules
from ..rules.state import Game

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


def _variable(name: str) -> str:
    return f"NARRADOR_{name.upper()}"


def _parsed_settings(text: str) -> dict[str, Any]:
    table = files.parse_toml(text, SETTINGS_FILE)
    settings = {}
    for key, value in table.items():
        name = values.choice(key, "setting", f"{SETTINGS_FILE}, chave")
        if not isinstance(value, (str, dict) if name == "rules" else str):
            raise InputError(f"{SETTINGS_FILE}: o valor de {key} deve ser um texto entre aspas.")
        settings[name] = value
    return settings


if TYPE_CHECKING:
    from ..reading.sheets.builder import Sheet


T = TypeVar("T")


# Given a title and a total, it gives a function to tell of each advance. That may raise, to stop.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], object]]]


class Front(NamedTuple):
    """What a call may know of whoever makes it."""

    has_screen: bool = False
    can_ask: bool = False
    progress: Progress = lambda _title, _total: nullcontext(lambda _done: None)
    # Prose that was written ahead for the next entry.
    draft: str = ""
    # Settings that were chosen for a whole sitting, by name. They come before the environment.
    chosen: Mapping[str, str] = {}
    # It serves a whole folder: a new match gets a file of its own name, and no league is the usual.
    is_a_desk: bool = False
    league_in_view: Path | None = None


class Workspace:
    """A command that declares a parameter of this type is handed the one of its run."""

    def __init__(self, front: Front | None = None) -> None:
        self.front = front or Front()
        # Held back so that a refused call gives its one error and nothing else.
        self.notices: list[str] = []
        # The call's inputs, which its output must not overwrite.
        self.in_use: set[Path] = set()

    def notify(self, *notices: str) -> None:
        self.notices = list(dict.fromkeys([*self.notices, *notices]))

    def naming(self, game: Game, read: Callable[[Names], T]) -> T:
        """Looks names up, and keeps what the narrator should know of how they were read."""
        names = Names(game)
        found = read(names)
        self.notify(*names.notices)
        return found

    @staticmethod
    def expanded(names: Sequence[str]) -> list[str]:
        """Windows' shells leave `*.txt` for the program to expand."""
        paths = map(Path, names)
        found = (sorted(map(str, p.parent.glob(p.name))) if "*" in p.name else [] for p in paths)
        return [path for name, own in zip(names, found, strict=True) for path in own or [name]]

    def read_text(self, path: Path, what: str, limit: int = files.MEGABYTE) -> str:
        self.in_use.add(path)
        return files.read_text(path, what, limit)

    @cached_property
    def _settings(self) -> dict[str, Any]:
        if not SETTINGS_FILE.is_file():
            return {}
        return _parsed_settings(self.read_text(SETTINGS_FILE, "a configuração"))

    def setting(self, name: str, option: str | None) -> tuple[Any, str]:
        """The option, else the environment, else the file, else None; and where it was set."""
        variable = _variable(name)
        if option is not None:
            return option, f"--{VALUES['setting'][name][0]}"
        if value := self.front.chosen.get(name) or os.environ.get(variable):
            return value, variable
        return self._settings.get(name), str(SETTINGS_FILE)

    def named(self, file: FileSetting, option: str | None) -> Path | None:
        if option is not None and not option.strip():
            raise InputError(f"{file.option} veio sem o nome do arquivo.")
        name = option or self.front.chosen.get(file.name) or os.environ.get(_variable(file.name))
        return Path(name) if name else None

    def find(self, file: FileSetting, option: str | None) -> Path | None:
        if named := self.named(file, option):
            return named
        if file is LEAGUE and self.front.is_a_desk:
            found = leagues_in_the_folder()
            return self.front.league_in_view or (found[0] if len(found) == 1 else None)
        return file.default if file.default.exists() else None

    def require(self, file: FileSetting, option: str | None) -> Path:
        path = self.find(file, option)
        if path is None and file is LEAGUE and (found := leagues_in_the_folder()):
            names = listing((f"--liga {league}" for league in found), "ou")
            raise InputError(f"Não sei de que liga se trata. Acrescente {names}.")
        if path is None:
            raise InputError(file.if_missing)
        return path

    def reserve(self, file: FileSetting, option: str | None) -> Path:
        """Where a new match or league is to be."""
        path = self.named(file, option) or file.default
        self.in_use.add(path)
        return path

    def house_rules(self, option: str | None) -> HouseRules:
        table, where = self.setting("rules", option)
        if isinstance(table, str):
            path, name = Path(table), table.lower()
            if name in PRESETS and not path.is_file():
                return PRESETS[name]
            if not path.exists() and (alike := closest(name, PRESETS)):
                raise InputError(f"{where}: não há o arquivo {table}.{did_you_mean(alike)}")
            table = files.parse_toml(self.read_text(path, "o arquivo de regras"), path)
            where = str(path)
        return values.house_rules_in(table or {}, where)

    def sheet(self, name: str, house: HouseRules) -> "Sheet":
        from ..reading.sheets.load import load

        sheet = load(name, house.starting_pc)
        self.in_use.add(sheet.path)
        self.notify(*sheet.notices)
        return sheet

    def new_match(self, option: str | None, title: str) -> Path:
        """Where a new match is to be, refused at once if it is taken."""
        from ..match import shelf

        if option is None and self.front.is_a_desk:
            is_alone = not (MATCH.default.exists() or LEAGUE.default.exists())
            option = str(MATCH.default if is_alone else files.free_name(title, shelf.SUFFIX))
        path = self.reserve(MATCH, option)
        shelf.check_free(path)
        return path

    def game(self, option: str | None) -> Game:
        """The match's, as it stands."""
        from ..match.match import last_entry

        return last_entry(self.require(MATCH, option)).state.game
