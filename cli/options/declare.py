"""Declares Typer parameters with their aliases, alone or in groups that commands share."""

import inspect
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, get_type_hints

import typer

from narrador.cli.parsing.aliases import OPTIONS

T = TypeVar("T")
_SHORT = {"team": ("-t",), "opponent": ("-o",)}


def _completer(kind: str) -> Callable[[typer.Context, str], list[str]] | None:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        from narrador.cli.completion.offers import offer

        return offer(kind, ctx, incomplete)

    return complete if kind else None


def option(name: str, metavar: str, text: str, section: str = "Opções", offer: str = "") -> Any:
    """`offer` is what the shell completes: a kind from the alias table or from `completion`."""
    spellings = dict.fromkeys(f"--{word}" for word in (OPTIONS[name][0], name, *OPTIONS[name]))
    return typer.Option(
        *spellings,
        *_SHORT.get(name, ()),
        metavar=metavar,
        help=text,
        rich_help_panel=section,
        autocompletion=_completer(offer),
    )


def flag(name: str, text: str, section: str = "Opções") -> Any:
    return option(name, "", text, section)


def argument(metavar: str, text: str, offer: str = "") -> Any:
    return typer.Argument(metavar=metavar, help=text, autocompletion=_completer(offer))


def _is_group(annotation: object) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, tuple)


def _members(target: Callable[..., object]) -> list[inspect.Parameter]:
    hints = get_type_hints(target, include_extras=True)
    members = inspect.signature(target).parameters.values()
    return [m.replace(annotation=hints[m.name], kind=m.KEYWORD_ONLY) for m in members]


def _leaves(target: Callable[..., object]) -> Iterator[inspect.Parameter]:
    for member in _members(target):
        yield from _leaves(member.annotation) if _is_group(member.annotation) else [member]


def _call(target: Callable[..., T], values: dict[str, Any]) -> T:
    arguments = {
        m.name: _call(m.annotation, values) if _is_group(m.annotation) else values[m.name]
        for m in _members(target)
    }
    return target(**arguments)


def flatten(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Shows Typer the fields of each NamedTuple parameter, and hands the command the tuples."""

    def flat(**values: Any) -> int | None:
        return _call(command, values)

    parameters = list(_leaves(command))
    flat.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    flat.__doc__ = command.__doc__
    return flat
