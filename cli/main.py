"""The entry point: runs one command, then gives its notices or its one error."""

import atexit
import gc
import os
import sys
from collections.abc import Generator


def _fail(error: Exception) -> int:
    from ..service import errors
    from .console import terminal

    if os.environ.get("NARRADOR_DEBUG") and errors.explain(error) is None:
        raise error
    message, exit_code = errors.describe(error)
    terminal.tell(f"Erro: {message}")
    return exit_code


def _answer(arguments: list[str]) -> int:
    # In here, so that a Ctrl+C while they load is taken as one.
    from ..service.press import Outcome
    from ..service.workspace import Workspace
    from .commands.tree import ROOT
    from .console import dialogue, front

    if "_NARRADOR_COMPLETE" in os.environ:
        from .completion.shells import answered_tab

        if answered_tab(ROOT, arguments):
            return 0
    work = Workspace(front.as_it_is())
    reply = ROOT.read(arguments, work).run()
    while isinstance(reply, Generator):
        from .console import screens

        finish = screens.converse(reply)
        reply = finish(work.front) if finish else Outcome(message=dialogue.NOTHING_RECORDED)
    if isinstance(reply, dialogue.Sitting):
        from .desk import launch

        return launch.run(reply, work)
    return front.deliver(reply, work)


def run(arguments: list[str]) -> int:
    try:
        return _answer(arguments)
    except Exception as error:
        return _fail(error)


def main() -> None:
    # Most commands are all imports, which the collector would scan over and over.
    # Only a long one makes this many objects.
    gc.set_threshold(100_000)
    # The tagger's matrices are too small for threads, and starting them slows numpy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from .console import terminal

        terminal.configure_streams()
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    # Each write was flushed. Tearing the modules down one by one would only add to the wait.
    atexit._run_exitfuncs()
    os._exit(status)
