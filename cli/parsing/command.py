"""A Typer command with shared groups of parameters, and with its errors in Portuguese."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, get_type_hints

import typer
from typer.core import TyperArgument, TyperCommand, TyperOption

from ...reading.errors import InputError, quoted
from ...service.press import Outcome
from ...service.workspace import Workspace
from ..console.dialogue import Reply
from .words import Sorter, repaired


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


def flatten(command: Callable[..., Reply]) -> Callable[..., Call]:
    """Shows Typer the fields of each group, and gives back the call with the tuples."""

    def flat(ctx: typer.Context, **values: Any) -> Call:
        return Call(command, _arguments(command, values, ctx.obj))

    context = inspect.Parameter("ctx", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context)
    parameters = [context, *_leaves(command)]
    flat.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    flat.__doc__ = command.__doc__
    return flat


class Answered(Exception):  # noqa: N818
    """Ends the parsing of a line that asks for no command, such as one for help."""

    def __init__(self, call: Call) -> None:
        self.call = call


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = [parameter for parameter in self.params if isinstance(parameter, TyperOption)]
        sorter = Sorter(options, ctx.command_path)
        if ctx.resilient_parsing:
            return self._parse_for_completion(ctx, sorter, args)

        words = sorter.sort(args)
        ctx.obj.notify(*sorter.notices)
        if words.wants_help:
            from .help import command_page

            raise Answered(Call(Outcome, {"text": command_page(ctx.command_path, self)}))
        values, extra, _ = self.make_parser(ctx).parse_args(
            [*words.options, "--", *words.arguments]
        )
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
            return [repaired(word, parameter.metavar) for word in value]
        return repaired(value, parameter.metavar) if is_argument else value

    def _parse_for_completion(self, ctx: Any, sorter: Sorter, args: list[str]) -> list[str]:
        # The line is half typed: its last word may be an option that still lacks its value.
        for typed in (args, args[:-1]):
            with suppress(InputError):
                words = sorter.sort(typed)
                ctx.meta["open_option"] = words.open_option if typed is args else None
                return super().parse_args(ctx, [*words.options, "--", *words.arguments])
        return super().parse_args(ctx, [])


@cache
def build(name: str, function: Callable[..., Reply]) -> Any:
    app = typer.Typer(add_completion=False)
    app.command(name, cls=Command, add_help_option=False)(flatten(function))
    return typer.main.get_command(app)
