"""The entry point: runs one command, then gives its notices or its one error."""

import gc
import os
import sys


def _fail(error: Exception) -> int:
    from narrador.cli.console import errors, terminal

    if os.environ.get("NARRADOR_DEBUG") and errors.explain(error) is None:
        raise error
    message, exit_code = errors.describe(error)
    terminal.tell(f"Erro: {message}")
    return exit_code


def run(arguments: list[str]) -> int:
    from narrador.cli.app import ROOT, run_command
    from narrador.cli.console import terminal
    from narrador.cli.context.workspace import Workspace

    work = Workspace()
    try:
        if "_NARRADOR_COMPLETE" in os.environ:
            from narrador.cli.completion.shells import answered_tab

            if answered_tab(ROOT, arguments):
                return 0
        status = run_command(arguments, work)
    except Exception as error:
        return _fail(error)
    for notice in work.notices:
        terminal.tell(f"Aviso: {notice}")
    return status


def main() -> None:
    # The process is short and mostly imports, which the collector would scan over and over.
    gc.disable()
    try:
        from narrador.cli.console import terminal

        terminal.configure_streams()
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    gc.freeze()
    sys.exit(status)
