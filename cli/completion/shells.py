"""Hooks tab completion into the narrator's shell.

Typer's own options for this answer in English, so its helpers are called directly.
"""

from typer import _completion_classes, _completion_shared

from narrador.cli.console import terminal
from narrador.reading.errors import InputError
from narrador.templates.words import listing

register_shells = _completion_classes.completion_init


def _shell(words: list[str]) -> str:
    known = [shell.value for shell in _completion_shared.Shells]
    name = words[0].lower() if words else _completion_shared._get_shell_name()
    if name is None or name not in known:
        raise InputError(f"Diga, depois da opção, qual é o seu terminal: {listing(known, 'ou')}.")
    return name


def show(words: list[str]) -> None:
    script = _completion_shared.get_completion_script(
        prog_name="narrador", complete_var="_NARRADOR_COMPLETE", shell=_shell(words)
    )
    terminal.write(script)


def install(words: list[str]) -> None:
    shell = _shell(words)
    try:
        _, path = _completion_shared.install(shell, "narrador", "_NARRADOR_COMPLETE")
    except FileNotFoundError as error:
        raise terminal.OutputError(f"Não encontrei o terminal {shell} neste computador.") from error
    terminal.tell(f"Pronto: {path} foi atualizado. Feche o terminal e abra-o de novo.")
