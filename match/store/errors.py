"""Why a match file cannot be used."""

from enum import Enum, auto
from pathlib import Path

from narrador.reading.errors import InputError


class UnreadableFileError(InputError):
    def __init__(self, path: Path, error: OSError) -> None:
        self.path, self.error = path, error


class ForeignFileError(InputError):
    def __init__(self, path: Path) -> None:
        self.path = path


class NewerFileError(InputError):
    def __init__(self, path: Path, found: int, known: int) -> None:
        self.path, self.found, self.known = path, found, known


class DamagedError(InputError):
    def __init__(self, path: Path | None) -> None:
        self.path = path


class TakenPathError(InputError):
    def __init__(self, path: Path) -> None:
        self.path = path


class MissingFolderError(InputError):
    def __init__(self, path: Path) -> None:
        self.path = path


class Obstacle(Enum):
    BUSY = auto()
    DISK = auto()
    PERMISSION = auto()


class StorageError(Exception):
    """Not the narrator's mistake, and worth trying again. Nothing was stored."""

    def __init__(self, path: Path, obstacle: Obstacle) -> None:
        self.path, self.obstacle = path, obstacle
