"""Gives the terminal over to the desk, and takes it back."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ...match import shelf
from ...service import workspace
from ...service.workspace import Workspace
from ..console import terminal
from ..console.dialogue import Sitting
from . import windows
from .app import Desk


@contextmanager
def _replaced(name: str, stream: object) -> Iterator[None]:
    original = getattr(sys, name)
    setattr(sys, name, stream)
    try:
        yield
    finally:
        setattr(sys, name, original)


def run(sitting: Sitting, work: Workspace) -> int:
    # With several matches it opens on the inbox, unless one was named.
    find = work.named if shelf.match_files(Path())[1:] else work.find
    match = find(workspace.MATCH, sitting.chosen.get("match"))
    # Unlike a command, it runs for hours.
    gc.freeze()
    gc.set_threshold(5_000)
    # The screen and the clerk take turns, and neither should wait 5 ms for the other.
    sys.setswitchinterval(0.0002)
    desk = Desk({**sitting.chosen, "theme": sitting.theme, "match": str(match or "")})
    with ExitStack() as stack:
        # A command that read `-` would take the keyboard from Textual.
        stack.enter_context(_replaced("stdin", None))
        if sys.platform == "win32":
            windows.keep_characters_whole()
        else:
            # The clipboard lends descriptors 1 and 2 to its helpers, so Textual draws on copies.
            for name, descriptor in (("__stdout__", 1), ("__stderr__", 2)):
                copy = stack.enter_context(os.fdopen(os.dup(descriptor), "w", encoding="utf-8"))
                stack.enter_context(_replaced(name, copy))
        desk.run()
    if unused := desk.desk.prose.text.strip():
        terminal.tell(f"Fica guardada esta narração, que não entrou em nenhum post:\n\n{unused}")
    return desk.return_code or 0
