"""Why a match's or a league's file cannot be used. `noun` is `partida` or `liga`."""

from enum import Enum, auto
from pathlib import Path

from ...reading.errors import InputError


class UnreadableFileError(InputError):
    def __init__(self, path: Path, error: OSError, noun: str) -> None:
        self.path, self.error, self.noun = path, error, noun


class ForeignFileError(InputError):
    def __init__(self, path: Path, noun: str) -> None:
        self.path, self.noun = path, noun


class NewerFileError(InputError):
    def __init__(self, path: Path, found: int, known: int) -> None:
        self.path, self.found, self.known = path, found, known


class DamagedError(InputError):
    def __init__(self, path: Path | None, noun: str = "partida") -> None:
        self.path, self.noun = path, noun


class TakenPathError(InputError):
    def __init__(self, path: Path, noun: str) -> None:
        self.path, self.noun = path, noun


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
