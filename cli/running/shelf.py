"""A folder's matches, with a notice for each that does not open."""

from pathlib import Path

from narrador.cli.console.errors import describe
from narrador.cli.context.workspace import Workspace
from narrador.match import shelf
from narrador.match.match import last_entry
from narrador.match.store.errors import StorageError
from narrador.reading.errors import InputError
from narrador.templates.documents import matches
from narrador.templates.documents.frame import Document


def listed(folder: Path, work: Workspace) -> list[Document]:
    found = []
    for path in shelf.match_files(folder):
        try:
            found.append(matches.listed(str(path), last_entry(path).state.game))
        except (InputError, StorageError) as error:
            work.notify(describe(error)[0])
    return found
