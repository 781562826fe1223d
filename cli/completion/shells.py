"""Hooks tab completion into the narrator's shell.

Typer's own options for this answer in English, so its helpers are called directly.
PowerShell gets a script and an installer of our own. Typer's script leaves variables set, and its
installer loosens the execution policy, appends again each time and spoils a UTF-16 profile.
"""

import os

from typer import _completion_classes, _completion_shared
from typer.core import TyperGroup

from ...reading.errors import InputError, OutputError
from ...reading.words import listing
from ...service.press import Outcome
from . import powershell
from .powershell import REQUEST, REQUEST_VARIABLE, SCRIPT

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


def show(words: list[str]) -> Outcome:
    shell = _shell(words)
    if shell in _POWERSHELLS:
        return Outcome(text=SCRIPT)
    script = _completion_shared.get_completion_script(
        prog_name="narrador", complete_var=REQUEST_VARIABLE, shell=shell
    )
    return Outcome(text=script)


def install(words: list[str]) -> Outcome:
    shell = _shell(words)
    if shell in _POWERSHELLS:
        from . import powershell_install

        return powershell_install.install(shell)
    try:
        _, path = _completion_shared.install(shell, "narrador", REQUEST_VARIABLE)
    except FileNotFoundError as error:
        raise OutputError(f"Não encontrei o terminal {shell} neste computador.") from error
    return Outcome(message=f"Pronto: {path} foi atualizado. Feche o terminal e abra-o de novo.")
