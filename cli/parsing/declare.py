"""Declares Typer parameters with their aliases, alone or in groups that commands share."""

import inspect
from collections.abc import Callable
from typing import Any, get_type_hints

import typer

from narrador.cli.aliases import OPTIONS

_SHORT = {"team": ("-t",), "opponent": ("-o",)}


def _completer(kind: str) -> Callable[[typer.Context, str], list[str]] | None:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        from narrador.cli.completion import offer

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


def flatten(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Shows Typer the fields of each NamedTuple parameter, and hands the command the tuples."""
    parameters: list[inspect.Parameter] = []
    groups: dict[str, Any] = {}
    for parameter in inspect.signature(command).parameters.values():
        group = parameter.annotation
        if not (isinstance(group, type) and issubclass(group, tuple)):
            parameters.append(parameter)
            continue
        groups[parameter.name] = group
        hints = get_type_hints(group, include_extras=True)
        fields = inspect.signature(group).parameters.values()
        parameters += [field.replace(annotation=hints[field.name]) for field in fields]

    def flat(**values: Any) -> int | None:
        for name, group in groups.items():
            values[name] = group(*(values.pop(field) for field in group._fields))
        return command(**values)

    keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    flat.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    flat.__doc__ = command.__doc__
    return flat
