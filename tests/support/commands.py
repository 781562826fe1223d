"""The tree of commands, flattened."""

from narrador.cli.app import ROOT
from narrador.cli.parsing.menu import Menu


def leaves(menu=ROOT, prefix=""):
    """English path to command, as in `match new`."""
    found = {}
    for name in menu.entries:
        command = menu.get_command(None, name)
        is_menu = isinstance(command, Menu)
        found |= leaves(command, f"{name} ") if is_menu else {prefix + name: command}
    return found
