"""The matches in a folder."""

from pathlib import Path

from narrador.match.store import database

SUFFIX = ".narrador"


def match_files(folder: Path) -> list[Path]:
    """Those named as matches, sound or not, and those of any other name that are."""
    files = (path for path in sorted(folder.iterdir()) if path.is_file())
    visible = (path for path in files if not path.name.startswith("."))
    return [path for path in visible if path.suffix.lower() == SUFFIX or database.is_ours(path)]
