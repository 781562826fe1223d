"""The tree of commands, flattened."""

from narrador.cli.commands.menu import HELP, Menu
from narrador.cli.commands.tree import ROOT


def leaves(menu=ROOT, prefix=""):
    """English path to command, as in `match new`."""
    found = {}
    for name in menu.entries:
        command = menu.get_command(None, name)
        is_menu = isinstance(command, Menu)
        found |= leaves(command, f"{name} ") if is_menu else {prefix + name: command}
    return found


def command_names():
    """English name to Portuguese names."""
    menus = [ROOT, *(entry for entry in ROOT.entries.values() if isinstance(entry, Menu))]
    return {HELP[0]: HELP[1:]} | {name: own for menu in menus for name, own in menu.aliases.items()}


def option_names():
    """The spellings of each option: the Portuguese one, the English one, and any others."""
    switches = {(f"--{own.portuguese}", f"--{name}") for name, own in ROOT.switches.items()}
    return {("--ajuda", "--help"), *switches, *map(tuple, ROOT.options())}
