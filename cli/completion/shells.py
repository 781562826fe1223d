"""Hooks tab completion into the narrator's shell.

Typer's own options for this answer in English, so its helpers are called directly.
PowerShell gets a script of our own, as Typer's leaves variables set and loosens the execution
policy.
"""

import os
import sys

from typer import _completion_classes, _completion_shared
from typer.core import TyperGroup

from narrador.cli.completion import powershell_tab
from narrador.cli.completion.powershell_script import REQUEST, REQUEST_VARIABLE, SCRIPT
from narrador.cli.console import terminal
from narrador.cli.console.front import Front
from narrador.reading.errors import InputError
from narrador.reading.words import listing

_POWERSHELLS = ("powershell", "pwsh")

register_shells = _completion_classes.completion_init


def answered_tab(root: TyperGroup, arguments: list[str]) -> bool:
    """Answers PowerShell. The other shells are left for Typer to answer, when `root` runs."""
    request = os.environ[REQUEST_VARIABLE]
    if request not in (REQUEST, powershell_tab.OLD_REQUEST):
        register_shells()
        return False
    if arguments or terminal.is_watched(sys.stdout):
        # No Tab, but a command, in a window where the old script left its request behind.
        del os.environ[REQUEST_VARIABLE]
        return False
    if request == REQUEST:
        powershell_tab.answer(root)
    else:
        powershell_tab.answer_old_script(root)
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
