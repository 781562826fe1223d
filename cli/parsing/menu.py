"""A Typer group that imports only the command that runs."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

import typer
from typer.core import TyperGroup

from narrador.cli.context.workspace import Workspace
from narrador.cli.parsing import command
from narrador.cli.parsing.aliases import COMMANDS, OPTIONS
from narrador.cli.parsing.words import HELP_FLAGS
from narrador.reading.errors import InputError, closest, did_you_mean, quoted
from narrador.reading.text import from_argument
from narrador.reading.values import look_up


class Switch(NamedTuple):
    """An option that stands in place of a command, such as `--version`."""

    help: str
    run: Callable[[Workspace, list[str]], None]


def _as_an_option(word: str) -> str:
    name = look_up(word, OPTIONS)
    return f" Existe a opção --{OPTIONS[name][0]}, que vai junto de um comando." if name else ""


class Menu(TyperGroup):
    """`sections` maps each heading of the help to its commands: a module's name, or a menu."""

    def __init__(
        self,
        name: str,
        text: str,
        sections: Mapping[str, Mapping[str, "str | Menu"]],
        switches: Mapping[str, Switch] | None = None,
    ) -> None:
        super().__init__(name=name, help=text, add_help_option=False)
        self.sections = sections
        self.switches = switches or {}
        self.entries = {word: entry for part in sections.values() for word, entry in part.items()}
        self.aliases = {word: COMMANDS[word] for word in self.entries}

    def list_commands(self, ctx: Any) -> list[str]:
        return [word for name, aliases in self.aliases.items() for word in (aliases[0], name)]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        name = look_up(from_argument(cmd_name), self.aliases)
        if name is None:
            return None
        entry = self.entries[name]
        if isinstance(entry, Menu):
            return entry
        return command.build(name, import_module(f"narrador.cli.commands.{entry}").command)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        if args and args[0] in ("help", *COMMANDS["help"]):
            args = [*args[1:], HELP_FLAGS[0]]
        if not args or args[0] in HELP_FLAGS:
            ctx.obj.front.write(self._page(ctx))
            raise typer.Exit
        word = from_argument(args[0])
        if word.startswith("-"):
            self._switch(word, args[1:], ctx)
        if look_up(word, self.aliases) is None:
            portuguese = (aliases[0] for aliases in self.aliases.values())
            guesses = did_you_mean(
                closest(word, portuguese, 0.7) or closest(word, self.aliases, 0.7)
            )
            hint = self._elsewhere(word) or guesses or _as_an_option(word)
            raise InputError(
                f"O comando {quoted(word)} não existe.{hint} "
                f"Veja a lista com: {ctx.command_path} --ajuda"
            )
        return super().parse_args(ctx, args)

    def _elsewhere(self, word: str) -> str:
        for name, entry in self.entries.items():
            if isinstance(entry, Menu) and look_up(word, entry.aliases):
                return did_you_mean([f"{COMMANDS[name][0]} {word}"])
        return ""

    def _switch(self, word: str, rest: list[str], ctx: Any) -> None:
        name = look_up(word, {name: OPTIONS[name] for name in self.switches})
        if name is None:
            raise InputError(
                f"Antes da opção {quoted(word)} falta o comando. "
                f"Veja a lista com: {ctx.command_path} --ajuda"
            )
        self.switches[name].run(ctx.obj, rest)
        raise typer.Exit

    def _page(self, ctx: Any) -> str:
        from narrador.cli.parsing.help import page

        sections = {
            title: [
                (f"{COMMANDS[name][0]}, {name}", self.get_command(ctx, name).help.split("\n")[0])
                for name in part
            ]
            for title, part in self.sections.items()
        }
        if self.switches:
            sections["Opções"] = [
                (f"--{OPTIONS[name][0]}, --{name}", switch.help)
                for name, switch in self.switches.items()
            ]
        return page(f"{ctx.command_path} COMANDO ...", self.help or "", sections)
