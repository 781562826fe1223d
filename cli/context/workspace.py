"""One command's view of the narrator's folder."""

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from narrador.cli.console.front import Front
from narrador.cli.context import settings
from narrador.reading import files, house_rules
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.reading.spellings import VALUES
from narrador.rules.house import HouseRules
from narrador.rules.state import Game

if TYPE_CHECKING:
    from narrador.match.match import Match
    from narrador.reading.sheets.builder import Sheet

T = TypeVar("T")


class Workspace:
    """A command that declares a parameter of this type is handed the one of its run."""

    def __init__(
        self, front: Front | None = None, environment: Mapping[str, str] = os.environ
    ) -> None:
        self.front, self.environment = front or Front(), environment
        # Held back so that a refused command prints its one error and nothing else.
        self.notices: list[str] = []
        # The command's inputs, which its output must not overwrite.
        self.in_use: set[Path] = set()

    def notify(self, *notices: str) -> None:
        self.notices = list(dict.fromkeys([*self.notices, *notices]))

    def naming(self, game: Game, read: Callable[[Names], T]) -> T:
        """Looks names up, and keeps what the narrator should know of how they were read."""
        names = Names(game)
        found = read(names)
        self.notify(*names.notices)
        return found

    def read_text(self, path: Path, what: str, limit: int = files.MEGABYTE) -> str:
        self.in_use.add(path)
        return files.read_text(path, what, limit)

    def check_writable(self, path: Path) -> None:
        """Also reserves the path."""
        from narrador.cli.context import saving

        saving.check(path, self.in_use)
        self.in_use.add(path)

    @cached_property
    def _settings(self) -> dict[str, Any]:
        if not settings.SETTINGS_FILE.is_file():
            return {}
        return settings.parse(self.read_text(settings.SETTINGS_FILE, "a configuração"))

    def setting(self, name: str, option: str | None) -> tuple[Any, str]:
        """The option, else the environment, else the file, else None; and where it was set."""
        variable = settings.variable(name)
        if option is not None:
            return option, f"--{VALUES['setting'][name][0]}"
        if self.environment.get(variable):
            return self.environment[variable], variable
        return self._settings.get(name), str(settings.SETTINGS_FILE)

    def named(self, file: settings.FileSetting, option: str | None) -> Path | None:
        if option is not None and not option.strip():
            raise InputError(f"{file.option} veio sem o nome do arquivo.")
        name = option or self.environment.get(file.variable)
        return Path(name) if name else None

    def find(self, file: settings.FileSetting, option: str | None) -> Path | None:
        return self.named(file, option) or (file.default if file.default.exists() else None)

    def require(self, file: settings.FileSetting, option: str | None) -> Path:
        path = self.find(file, option)
        if path is None:
            raise InputError(file.if_missing)
        return path

    def reserve(self, file: settings.FileSetting, option: str | None) -> Path:
        """Where a new match or league is to be."""
        path = self.named(file, option) or file.default
        self.in_use.add(path)
        return path

    def house_rules(self, option: str | None) -> HouseRules:
        table, where = self.setting("rules", option)
        if isinstance(table, str):
            path = Path(table)
            table = files.parse_toml(self.read_text(path, "o arquivo de regras"), path)
            where = str(path)
        return house_rules.read(table or {}, where)

    def sheet(self, name: str, house: HouseRules) -> "Sheet":
        from narrador.reading.sheets.load import load

        sheet = load(name, house.starting_pc)
        self.in_use.add(sheet.path)
        self.notify(*sheet.notices)
        return sheet

    def match(self, option: str | None) -> "Match":
        from narrador.match.match import Match
        from narrador.templates.teller import Teller

        return Match.open(self.require(settings.MATCH, option), Teller())
