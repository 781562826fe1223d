"""Reads a line with Typer, one command loaded at a time, with help and errors in Portuguese."""

import inspect
import re
import shutil
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple, get_type_hints

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from ...reading.errors import InputError, closest, did_you_mean, quoted
from ...reading.text import fold, from_argument
from ...reading.values import look_up
from ...service.press import Outcome
from ...service.workspace import Workspace
from ..console.dialogue import Reply

HELP = ("help", "ajuda")
_HELP_FLAGS = ("--help", "--ajuda", "-h", "/?")
# These take every word up to the next option.
_GREEDY = frozenset({"--against", "--dice", "--attack-dice", "--defense-dice"})
# File names keep their raw bytes, or they would not open.
_PATH_METAVARS = ("ARQUIVO", "PASTA", "FICHA")
_OPTION = re.compile(r"(?:--|[–—]-?)(?=[^\W\d])|-(?![dD]\d)(?=[^\W\d])")
Rows = list[tuple[str, str]]
_INDENT = 28
_HELP_ROW = ("--ajuda, --help, -h", "Mostra esta ajuda.")


class _Sorted(NamedTuple):
    """The words as Typer is to read them: each option with one value, and then the arguments."""

    words: list[str]
    # The greedy option that the next word would belong to.
    open_option: TyperOption | None = None
    wants_help: bool = False


def _repaired(word: str, metavar: str | None) -> str:
    return word if (metavar or "").startswith(_PATH_METAVARS) else from_argument(word)


class _Sorter:
    """Left to itself, Typer gives an option one word, and reads `-4` as an option."""

    def __init__(self, options: Iterable[TyperOption], command: str) -> None:
        self.known = {spelling: option for option in options for spelling in option.opts}
        self.command = command
        self.seen: dict[str, str] = {}
        self.notices: list[str] = []

    def sort(self, words: list[str]) -> _Sorted:
        options: list[str] = []
        arguments: list[str] = []
        greedy = None
        waiting = words[::-1]
        while waiting:
            word = waiting.pop()
            if word == "--":
                return _Sorted([*options, "--", *arguments, *waiting[::-1]])
            if word in _HELP_FLAGS:
                return _Sorted(["--"], wants_help=True)
            if _OPTION.match(word):
                option, value = self._take(word, waiting)
                options.append(self._spell(option, value))
                greedy = option if _GREEDY.intersection(option.opts) else None
            elif greedy:
                options.append(self._spell(greedy, word))
            else:
                arguments.append(word)
        return _Sorted([*options, "--", *arguments], greedy)

    def _find(self, spelling: str) -> TyperOption | None:
        if spelling in self.known or not _OPTION.match(spelling):
            return self.known.get(spelling)
        return self.known.get("--" + fold(from_argument(spelling)).replace(" ", "-"))

    def _take(self, word: str, waiting: list[str]) -> tuple[TyperOption, str | None]:
        spelling, equals, value = word.partition("=")
        option = self._find(spelling)
        if option is None:
            guesses = did_you_mean(closest(spelling, self.known, cutoff=0.7))
            raise InputError(
                f"A opção {quoted(spelling)} não existe neste comando.{guesses} "
                f"Veja as opções com: {self.command} --ajuda"
            )
        if option.is_flag:
            if equals:
                raise InputError(f"A opção {spelling} não leva valor. Escreva só {spelling}.")
            return option, None
        if equals:
            return option, value
        if not waiting or self._find(waiting[-1].partition("=")[0]):
            raise InputError(f"Falta o valor de {spelling}. Escreva {spelling} {option.metavar}.")
        return option, waiting.pop()

    def _spell(self, option: TyperOption, value: str | None) -> str:
        name = option.opts[0]
        if value is None:
            return name
        if not option.multiple and self.seen.setdefault(name, value) != value:
            self.notices.append(
                f"{name} apareceu mais de uma vez; valeu a última, {quoted(value)}."
            )
        return f"{name}={_repaired(value, option.metavar)}"


def _width() -> int:
    return max(60, min(100, shutil.get_terminal_size().columns - 1))


def _row(name: str, text: str) -> str:
    margin = " " * _INDENT
    lines = textwrap.fill(
        text, _width(), initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False
    )
    start = f"  {name}  "
    return start + lines[len(start) :] if len(start) <= _INDENT else f"  {name}\n{lines}"


def _paragraphs(text: str) -> Iterable[str]:
    for paragraph in text.split("\n\n"):
        # Examples stay on their lines, ready to copy.
        keep = paragraph.startswith("Exemplo")
        yield paragraph if keep else textwrap.fill(paragraph, _width(), break_on_hyphens=False)


def help_page(usage: str, text: str, sections: Mapping[str, Rows]) -> str:
    tables = (
        "\n".join([f"{title}:", *(_row(*row) for row in rows)]) for title, rows in sections.items()
    )
    return "\n\n".join([f"Uso: {usage}", *_paragraphs(text), *tables])


def _command_page(path: str, command: TyperCommand) -> str:
    usage = [path]
    sections: dict[str, Rows] = {}
    for parameter in command.params:
        if isinstance(parameter, TyperArgument):
            name = f"{parameter.metavar}{'...' if parameter.nargs == -1 else ''}"
            usage.append(name if parameter.required else f"[{name}]")
            sections.setdefault("Argumentos", []).append((name, parameter.help or ""))
        elif isinstance(parameter, TyperOption):
            if parameter.required:
                usage.append(f"{parameter.opts[0]} {parameter.metavar}")
            name = f"{', '.join(parameter.opts)} {parameter.metavar}".strip()
            rows = sections.setdefault(parameter.rich_help_panel or "", [])
            rows.append((name, parameter.help or ""))
    sections["Ajuda"] = [_HELP_ROW]
    return help_page(" ".join([*usage, "[OPÇÕES]"]), command.help or "", sections)


class Call(NamedTuple):
    function: Callable[..., Reply]
    arguments: dict[str, Any]

    def run(self) -> Reply:
        return self.function(**self.arguments)


def _is_group(annotation: object) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, tuple)


@cache
def _members(target: Callable[..., object]) -> list[inspect.Parameter]:
    hints = get_type_hints(target, include_extras=True)
    members = inspect.signature(target).parameters.values()
    return [m.replace(annotation=hints[m.name], kind=m.KEYWORD_ONLY) for m in members]


def _leaves(target: Callable[..., object]) -> Iterator[inspect.Parameter]:
    for member in _members(target):
        if _is_group(member.annotation):
            yield from _leaves(member.annotation)
        elif member.annotation is not Workspace:
            yield member


def _arguments(
    target: Callable[..., object], values: dict[str, Any], work: Workspace
) -> dict[str, Any]:
    def value(member: inspect.Parameter) -> Any:
        if _is_group(member.annotation):
            return member.annotation(**_arguments(member.annotation, values, work))
        return work if member.annotation is Workspace else values[member.name]

    return {member.name: value(member) for member in _members(target)}


class _Answered(Exception):  # noqa: N818
    """Ends the parsing of a line that asks for no command, such as one for help."""

    def __init__(self, call: Call) -> None:
        self.call = call


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = [parameter for parameter in self.params if isinstance(parameter, TyperOption)]
        sorter = _Sorter(options, ctx.command_path)
        if ctx.resilient_parsing:
            return self._parse_for_completion(ctx, sorter, args)

        line = sorter.sort(args)
        ctx.obj.notify(*sorter.notices)
        if line.wants_help:
            raise _Answered(Call(Outcome, {"text": _command_page(ctx.command_path, self)}))
        values, extra, _ = self.make_parser(ctx).parse_args(line.words)
        if extra:
            raise InputError(
                f"Sobrou {quoted(' '.join(extra))} no comando. Ponha entre aspas os nomes e "
                f"textos com espaço. Veja um exemplo com: {ctx.command_path} --ajuda"
            )
        # Every value stays text until `values` reads it, with a Portuguese error. That leaves
        # nothing for Typer's own conversion, and skipping it spares the import of pydantic.
        ctx.params = {
            parameter.name: self._value(ctx, parameter, values.get(parameter.name))
            for parameter in self.params
        }
        return []

    def _value(self, ctx: Any, parameter: Any, value: Any) -> Any:
        is_argument = isinstance(parameter, TyperArgument)
        if value in (None, ()):
            if not parameter.required:
                return parameter.default
            what = parameter.metavar if is_argument else f"a opção {parameter.opts[0]}"
            raise InputError(
                f"Falta {what}. {parameter.help} Veja um exemplo com: {ctx.command_path} --ajuda"
            )
        if is_argument and parameter.nargs == -1:
            return [_repaired(word, parameter.metavar) for word in value]
        return _repaired(value, parameter.metavar) if is_argument else value

    def _parse_for_completion(self, ctx: Any, sorter: _Sorter, args: list[str]) -> list[str]:
        # The line is half typed: its last word may be an option that still lacks its value.
        for typed in (args, args[:-1]):
            with suppress(InputError):
                line = sorter.sort(typed)
                ctx.meta["open_option"] = line.open_option if typed is args else None
                return super().parse_args(ctx, line.words)
        return super().parse_args(ctx, [])


@cache
def _build(name: str, function: Callable[..., Reply]) -> Any:
    """Shows Typer the fields of each group, and gives back the call with the tuples."""

    def flat(ctx: typer.Context, **values: Any) -> Call:
        return Call(function, _arguments(function, values, ctx.obj))

    context = inspect.Parameter("ctx", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context)
    parameters = [context, *_leaves(function)]
    flat.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    flat.__doc__ = function.__doc__
    app = typer.Typer(add_completion=False)
    app.command(name, cls=_Command, add_help_option=False)(flat)
    return typer.main.get_command(app)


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
        except _Answered as answered:
            return answered.call
        return call

    def help_for(self, words: Sequence[str], path: str = "narrador") -> str:
        """The page of the command that they start."""
        found = self.get_command(None, words[0]) if words else None
        if found is None:
            return self._page(path)
        path = f"{path} {words[0]}"
        if isinstance(found, Menu):
            return found.help_for(words[1:], path)
        return _command_page(path, found)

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
        return _build(name, getattr(import_module(f"..commands.{module}", __package__), function))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        if args and args[0] in HELP:
            args = [*args[1:], _HELP_FLAGS[0]]
        if not args or args[0] in _HELP_FLAGS:
            raise _Answered(Call(Outcome, {"text": self._page(ctx.command_path)}))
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
        raise _Answered(Call(partial(self.switches[name].run, rest), {}))

    def _page(self, path: str) -> str:
        def row(name: str) -> tuple[str, str]:
            summary = self.get_command(None, name).help.split("\n")[0]
            return f"{self.aliases[name][0]}, {name}", summary

        sections = {title: list(map(row, part)) for title, part in self.sections.items()}
        if self.switches:
            sections["Opções"] = [
                (f"--{switch.portuguese}, --{name}", switch.help)
                for name, switch in self.switches.items()
            ]
        return help_page(f"{path} COMANDO ...", self.help or "", sections)
