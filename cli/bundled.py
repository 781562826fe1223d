"""The entry point of the folder that runs without Python. A double click opens the desk."""

import multiprocessing
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path

FOLDER = "Narrador"


def _at_the_desk() -> int:
    from platformdirs import user_documents_path

    from .console import terminal
    from .main import run

    terminal.configure_streams()
    folder = Path(user_documents_path(), FOLDER)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
    except OSError as error:
        from ..reading.errors import os_cause

        terminal.tell(f"Erro: não consegui abrir a pasta {folder}: {os_cause(error)}.")
        return 1
    return run(["mesa"])


def main() -> None:
    # A worker of `simulate` is this same program.
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        # The clipboard's helper and the browser must load the system's libraries, and not ours.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if sys.argv[1:] or "_NARRADOR_COMPLETE" in os.environ:
        from . import main as commands

        commands.main()
    try:
        status = _at_the_desk()
    except Exception:
        traceback.print_exc()
        print("\nErro: o programa não abriu. Descompacte o zip inteiro de novo.", file=sys.stderr)
        status = 1
    if status:
        # A window that a double click opened would close before the message could be read.
        with suppress(EOFError, OSError, RuntimeError, KeyboardInterrupt):
            input("Tecle Enter para fechar. ")
    sys.exit(status)
