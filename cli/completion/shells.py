"""Hooks tab completion into the narrator's shell.

Typer's own options for this answer in English, so its helpers are called directly.
PowerShell gets a script and an installer of our own. Typer's script leaves variables set, and its
installer loosens the execution policy, appends again each time and spoils a UTF-16 profile.
"""

import os

from typer import _completion_classes, _completion_shared
from typer.core import TyperGroup

from narrador.cli.completion import powershell
from narrador.cli.completion.powershell import REQUEST, REQUEST_VARIABLE, SCRIPT
from narrador.cli.console import terminal
from narrador.cli.console.front import Front
from narrador.reading.errors import InputError
from narrador.reading.words import listing

_POWERSHELLS = ("powershell", "pwsh")


def answered_tab(root: TyperGroup, arguments: list[str]) -> bool:
    """Answers PowerShell. The other shells are left for Typer to answer, when `root` runs."""
    if arguments:
        # No shell's Tab passes any: this is a command, in a window that has the variable set.
        del os.environ[REQUEST_VARIABLE]
        return False
    if os.environ[REQUEST_VARIABLE] != REQUEST:
        _completion_classes.completion_init()
        return False
    powershell.answer(root)
    return True


def _shell(words: list[str]) -> str:
    known = [shell.value for shell in _completion_shared.Shells]
    name = words[0].lower() if words else _completion_shared._get_shell_name()
    if name is None or name not in known:
        raise InputError(f"Diga, depois da opção, qual é o seu terminal: {listing(known, 'ou')}.")
    return name


def show(front: Front, words: list[str]) -> None:
    shell = _shell(words)
    if shell in _POWERSHELLS:
        front.write(SCRIPT)
        return
    script = _completion_shared.get_completion_script(
        prog_name="narrador", complete_var=REQUEST_VARIABLE, shell=shell
    )
    front.write(script)


def install(front: Front, words: list[str]) -> None:
    shell = _shell(words)
    if shell in _POWERSHELLS:
        from narrador.cli.completion import powershell_install

        powershell_install.install(front, shell)
        return
    try:
        _, path = _completion_shared.install(shell, "narrador", REQUEST_VARIABLE)
    except FileNotFoundError as error:
        raise terminal.OutputError(f"Não encontrei o terminal {shell} neste computador.") from error
    front.tell(f"Pronto: {path} foi atualizado. Feche o terminal e abra-o de novo.")
