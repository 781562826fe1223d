"""The sheets in the narrator's folder, and one that he pastes."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..reading import files
from ..reading.errors import InputError
from ..reading.sheets import load
from .workspace import Workspace

_PASTED = Path("O texto colado")


def in_folder(work: Workspace) -> Iterator[Path]:
    """Those that have players, even with a fault, which choosing one then names."""
    for path in load.sheets_in(Path()):
        with suppress(InputError, OSError):
            data = files.read_bytes(path, "a ficha")
            if path.suffix.lower() in (".xlsx", ".ods"):
                load.parse(data, path, work.house_rules(None).starting_pc)
            elif not load.has_players(files.decode(data, path), path):
                continue
            yield path


def team_in(text: str, work: Workspace) -> str | None:
    """The name that a pasted sheet gives its team. Raises if it is no sound sheet."""
    if len(data := text.encode(errors="replace")) > files.MEGABYTE:
        raise InputError("O texto colado passa de 1 MB. Copie só a ficha.")
    sheet = load.parse(data, _PASTED, work.house_rules(None).starting_pc)
    return sheet.team.name if sheet.is_named else None


def keep(text: str, work: Workspace) -> tuple[str, bool]:
    """The file of a pasted sheet, and whether it had to be made."""
    data = f"{text}\n".encode(errors="replace")
    if same := next((path for path in in_folder(work) if path.read_bytes() == data), None):
        return str(same), False
    files.create(path := files.free_name(team_in(text, work) or "", ".txt"), data)
    return str(path), True
