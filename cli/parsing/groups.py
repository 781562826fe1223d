"""Lets commands share groups of parameters, as named tuples."""

import inspect
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple, get_type_hints

import typer

from narrador.cli.console.dialogue import Reply
from narrador.service.workspace import Workspace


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
