"""The entry point, and the one place where errors become messages and exit codes."""

import gc
import os
import sys


def run(arguments: list[str]) -> int:
    from narrador.cli.app import ROOT
    from narrador.cli.console import terminal
    from narrador.reading import files
    from narrador.reading.errors import BAD_PATH, CommandError, InputError, os_cause
    from narrador.rules.referee import IllegalOrderError

    files.in_use.clear()
    try:
        if "_NARRADOR_COMPLETE" in os.environ:
            from narrador.cli.completion.shells import register_shells

            register_shells()
        status: int | None = ROOT.main(arguments, prog_name="narrador", standalone_mode=False)
    except IllegalOrderError as error:
        from narrador.templates.documents.breaches import refusal

        return terminal.fail(refusal(error), InputError.exit_code)
    except CommandError as error:
        return terminal.fail(str(error), error.exit_code)
    except OSError as error:
        kind = InputError if error.errno in BAD_PATH else CommandError
        return terminal.fail(f"{error.filename or 'Falha'}: {os_cause(error)}.", kind.exit_code)
    except Exception as error:
        if os.environ.get("NARRADOR_DEBUG"):
            raise
        return terminal.fail(
            f"Defeito do programa, e não seu ({type(error).__name__}: {error}). Para relatá-lo, "
            "repita o comando com a variável de ambiente NARRADOR_DEBUG=1.",
            1,
        )
    terminal.flush_notices()
    return status or 0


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
