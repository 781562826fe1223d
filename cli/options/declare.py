"""Declares Typer parameters with their aliases."""

from collections.abc import Callable
from typing import Any

import typer

from narrador.cli.parsing.aliases import OPTIONS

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
