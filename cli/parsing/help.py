"""Help pages, in Portuguese."""

import shutil
import textwrap
from collections.abc import Iterable, Mapping

from typer.core import TyperArgument, TyperCommand, TyperOption

Rows = list[tuple[str, str]]
_INDENT = 28
_HELP_ROW = ("--ajuda, --help, -h", "Mostra esta ajuda.")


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


def command_page(path: str, command: TyperCommand) -> str:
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
