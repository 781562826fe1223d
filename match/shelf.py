"""The matches in a folder."""

from pathlib import Path
from typing import NamedTuple

from ..rules.field import Side
from .entries import Undo
from .journal import History
from .store import database

SUFFIX = ".narrador"


class Mark(NamedTuple):
    path: Path
    writes: int
    # The clock of some disks is too coarse to be enough.
    modified: int

    def follows(self, earlier: "Mark") -> bool:
        """By a single write."""
        return (self.path, self.writes) == (earlier.path, earlier.writes + 1)


def mark(path: Path) -> Mark:
    """Changes whenever the match does. Taking it costs no lock."""
    return Mark(path, database.write_count(path), path.stat().st_mtime_ns)


def match_files(folder: Path) -> list[Path]:
    """Those named as matches, sound or not, and those of any other name that are."""
    files = (path for path in sorted(folder.iterdir()) if path.is_file())
    visible = (path for path in files if not path.name.startswith("."))
    return [path for path in visible if path.suffix.lower() == SUFFIX or database.is_ours(path)]


def check_free(path: Path) -> None:
    """Refuses at once a path that a match could not be saved at later."""
    database.refuse_existing(path)


def covered(path: Path) -> list[Side]:
    """A side for each command in which the stand-in played for it, and that still stands."""
    with database.FileDatabase(path).transaction(writing=False) as connection:
        history = History(connection, path)
        last = history.last()
        entries = history.standing(last.parent or 1 if isinstance(last.deed, Undo) else last.number)
    runs = {(e.facts.run or e.number, side) for e in entries for side in e.facts.telling.stand_in}
    return [side for _, side in runs]
