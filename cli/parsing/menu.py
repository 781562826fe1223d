"""A Typer group that imports only the command that runs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from typer.core import TyperGroup, TyperOption

from ...reading.errors import InputError, closest, did_you_mean, quoted
from ...reading.text import from_argument
from ...reading.values import look_up
from ...service.press import Outcome
from ...service.workspace import Workspace
from . import command
from .command import Call
from .words import HELP_FLAGS

HELP = ("help", "ajuda")


class Switch(NamedTuple):
    """An option that stands in place of a command, such as `--version`."""

    portuguese: str
    help: str
    run: Callable[[list[str]], Outcome]


class Menu(TyperGroup):
    """`names` are its English one and then its Portuguese. `sections` are those of its help."""

    def __init__(
        self,
        names: str,
        text: str,
        sections: Mapping[str, Sequence["str | Menu"]],
        switches: Mapping[str, Switch] | None = None,
    ) -> None:
        self.names = names.split()
        super().__init__(name=self.names[0], help=text, add_help_option=False)
        self.switches = switches or {}
        self.sections: dict[str, list[str]] = {title: [] for title in sections}
        self.entries: dict[str, str | Menu] = {}
        self.aliases: dict[str, tuple[str, ...]] = {}
        for title, entries in sections.items():
            for entry in entries:
                place, *aliases = entry.names if isinstance(entry, Menu) else entry.split()
                function = place.rpartition(".")[2].removeprefix(f"{self.name}_")
                name = function.strip("_").replace("_", "-")
                self.sections[title].append(name)
                self.entries[name] = entry if isinstance(entry, Menu) else place
                self.aliases[name] = tuple(aliases)

    def read(self, words: Sequence[str], work: Workspace) -> Call:
        """What a line asks for, not yet done. Errors are left for the caller to word."""
        try:
            call: Call = self.main([*words], prog_name=self.name, standalone_mode=False, obj=work)
        except command.Answered as answered:
            return answered.call
        return call

    def help_for(self, words: Sequence[str], path: str = "narrador") -> str:
        """The page of the command that they start."""
        from .help import command_page

        found = self.get_command(None, words[0]) if words else None
        if found is None:
            return self._page(path)
        path = f"{path} {words[0]}"
        return (
            found.help_for(words[1:], path)
            if isinstance(found, Menu)
            else command_page(path, found)
        )

    def options(self) -> Iterator[list[str]]:
        """The spellings of every option of its commands."""
        for found in (self.get_command(None, name) for name in self.entries):
            own = (
                parameter.opts for parameter in found.params if isinstance(parameter, TyperOption)
            )
            yield from found.options() if isinstance(found, Menu) else own

    def _as_an_option(self, word: str) -> str:
        name = look_up(word, {own[0]: tuple(name[2:] for name in own) for own in self.options()})
        return f" Existe a opção {name}, que vai junto de um comando." if name else ""

    def list_commands(self, ctx: Any) -> list[str]:
        return [word for name, aliases in self.aliases.items() for word in (aliases[0], name)]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        name = look_up(from_argument(cmd_name), self.aliases)
        if name is None:
            return None
        entry = self.entries[name]
        if isinstance(entry, Menu):
            return entry
        module, function = entry.split(".")
        return command.build(
            name, getattr(import_module(f"..commands.{module}", __package__), function)
        )

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        if args and args[0] in HELP:
            args = [*args[1:], HELP_FLAGS[0]]
        if not args or args[0] in HELP_FLAGS:
            raise command.Answered(Call(Outcome, {"text": self._page(ctx.command_path)}))
        word = from_argument(args[0])
        if word.startswith("-"):
            self._switch(word, args[1:], ctx)
        if look_up(word, self.aliases) is None:
            portuguese = (aliases[0] for aliases in self.aliases.values())
            guesses = did_you_mean(
                closest(word, portuguese, 0.7) or closest(word, self.aliases, 0.7)
            )
            hint = self._elsewhere(word) or guesses or self._as_an_option(word)
            raise InputError(
                f"O comando {quoted(word)} não existe.{hint} "
                f"Veja a lista com: {ctx.command_path} --ajuda"
            )
        return super().parse_args(ctx, args)

    def _elsewhere(self, word: str) -> str:
        for name, entry in self.entries.items():
            if isinstance(entry, Menu) and look_up(word, entry.aliases):
                return did_you_mean([f"{self.aliases[name][0]} {word}"])
        return ""

    def _switch(self, word: str, rest: list[str], ctx: Any) -> None:
        name = look_up(word, {name: (switch.portuguese,) for name, switch in self.switches.items()})
        if name is None:
            raise InputError(
                f"Antes da opção {quoted(word)} falta o comando. "
                f"Veja a lista com: {ctx.command_path} --ajuda"
            )
        raise command.Answered(Call(partial(self.switches[name].run, rest), {}))

    def _page(self, path: str) -> str:
        from .help import help_page

        sections = {
            title: [
                (
                    f"{self.aliases[name][0]}, {name}",
                    self.get_command(None, name).help.split("\n")[0],
                )
                for name in part
            ]
            for title, part in self.sections.items()
        }
        if self.switches:
            sections["Opções"] = [
                (f"--{switch.portuguese}, --{name}", switch.help)
                for name, switch in self.switches.items()
            ]
        return help_page(f"{path} COMANDO ...", self.help or "", sections)
