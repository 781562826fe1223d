"""A Typer command whose usage errors and help are in Portuguese."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperOption

from narrador.cli.console.dialogue import Reply
from narrador.cli.parsing.groups import Call, flatten
from narrador.cli.parsing.words import Sorter, repaired
from narrador.reading.errors import InputError, quoted
from narrador.service.press import Outcome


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
            from narrador.cli.parsing.help import command_page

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
