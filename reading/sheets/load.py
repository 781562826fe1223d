"""Finds a sheet, and picks its reader by what the file holds."""

import errno
import os
import re
from contextlib import suppress
from pathlib import Path

from ... import sample_teams
from .. import files
from ..errors import closest, did_you_mean, quoted
from ..text import fold
from ..words import listing
from . import builder, markup, team_facts, vocabulary
from .draft import Draft, Fields, Line, SheetError

_PLAIN_PLAYER = re.compile(
    r"(?:(?P<number>[0-9]{1,2}) )?(?P<position>GO|ZG|LT|VO|ME|AT) (?P<name>[^(]{2,60}) "
    r"\(HA (?P<ha>[0-9]{1,2})(?:, CE (?P<ce>[0-9]))?(?:, PC (?P<pc>[0-9]{1,2}))?\)"
)
_BENCH = "Reservas"


def _is_only_a_name(text: str) -> bool:
    """Capitalised words, none of which is a label, a position or a mark."""
    return vocabulary.heading(text) is None and all(
        word.isalpha()
        and word.istitle()
        and max(word) <= "ÿ"
        and fold(word) not in vocabulary.KEYWORDS
        and fold(word) not in vocabulary.STATUS_WORDS
        for word in text.split(" ")
    )


def _is_only_a_title(text: str, draft: Draft) -> bool:
    return (
        len(text) <= 60
        and _is_only_a_name(text)
        and not vocabulary.is_greeting(text)
        and not team_facts.read(text, 0, Draft(draft.path))
        and team_facts.title(text) == text
    )


def read_plain(lines: list[Line], draft: Draft) -> bool:
    """A short cut for the samples' form, since `forum_text` is a twentieth of a whole command.

    False, with the draft untouched, for any sheet on which the two could differ.
    """
    section = vocabulary.Section()
    rows: list[tuple[int, Fields]] = []
    for number, text in lines[1:]:
        if text == _BENCH:
            section.reserve = True
        elif (player := _PLAIN_PLAYER.fullmatch(text)) and _is_only_a_name(player["name"]):
            rows.append((number, section.apply(player.groupdict(""))))
        else:
            return False
    if not rows or not _is_only_a_title(lines[0][1], draft):
        return False
    draft.name = lines[0][1]
    for row in rows:
        draft.add(*row)
    return True


SUFFIXES = (".txt", ".csv", ".tsv", ".toml", ".xlsx", ".ods")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# Code fences, which come along when text is copied from a chat.
_WRAPPING = re.compile(r"^```\w{0,20}$", re.MULTILINE)
_TOML_PLAYERS = re.compile(r"^(?:\[\[\w+\]\] *$|\w+ ?= ?\[)", re.MULTILINE)
_LONGEST_FILE_NAME = 255


def sheets_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in SUFFIXES)


def samples() -> dict[str, Path]:
    folder = Path(sample_teams.__file__).parent
    return {path.stem: path for path in sheets_in(folder)}


def locate(name: str) -> Path:
    """The narrator's file wins over a sample. Windows hides extensions, so it may lack one."""
    path = Path(name)
    # Windows and Python 3.14 would only say that there is no such file.
    if any(len(part) > _LONGEST_FILE_NAME for part in path.parts):
        raise OSError(errno.ENAMETOOLONG, os.strerror(errno.ENAMETOOLONG), name)
    if path.exists() and not path.is_dir():
        return path
    nearby = sheets_in(path.parent)
    own = [file for file in nearby if file.stem.casefold() == path.name.casefold()]
    if len(own) > 1:
        raise SheetError(f"{quoted(name)} pode ser {listing(own, 'ou')}. Escreva o nome inteiro.")
    if own:
        return own[0]
    bundled = samples()
    if fold(name) in bundled and name == path.name:
        return bundled[fold(name)]
    if path.is_dir():
        raise SheetError(f"{quoted(name)} é uma pasta. Aponte o arquivo da ficha.")
    guesses = closest(path.name, [*(file.name for file in nearby), *bundled])
    raise SheetError(
        f"Não achei a ficha {quoted(name, 300)}.{did_you_mean(guesses)} Confira o nome e a pasta, "
        f"ou use um time de exemplo: {listing(bundled, 'ou')}."
    )


def parse(data: bytes, path: Path, starting_pc: int) -> builder.Sheet:
    draft = Draft(path)
    if data.startswith(_OLD_OFFICE):
        raise SheetError(f"{path} é do Office antigo ou tem senha. Salve como .xlsx, sem senha.")
    if data.startswith(_ZIP):
        from . import workbook

        workbook.read(data, draft)
    else:
        _parse_text(files.text_of(data, path), draft)
    return builder.build(draft, starting_pc)


def _may_be_a_header(line: str) -> bool:
    """Spares a list of players with a figure after each HA the import of the table readers."""
    start = line[:5000].lower()
    return not re.search(r"\bha \d", start) and (
        any(c in start for c in ";,\t|│┃║") or "  " in start
    )


def _parse_text(text: str, draft: Draft) -> None:
    text = _WRAPPING.sub("", text)
    suffix = draft.path.suffix.lower()
    if suffix == ".toml" or _TOML_PLAYERS.search(text):
        from . import toml_sheet

        toml_sheet.read(text, draft)
        return
    text, lines = markup.read(text, draft)
    if suffix in (".csv", ".tsv") or any(_may_be_a_header(line) for _, line in lines[:50]):
        from . import tables

        if (rows := tables.find_table(text, lines, draft)) is not None:
            tables.read(rows, draft)
            return
    draft.check_length(len(lines))
    lines = team_facts.without_instructions(lines, draft)
    if not read_plain(lines, draft):
        from . import forum_text

        forum_text.read(lines, draft)
    if suffix in (".csv", ".tsv") and not draft.has_players:
        raise SheetError(
            f"{draft.path}: não achei jogadores nem o cabeçalho, como nome,posicao,ha,ce,pc."
        )


def has_players(text: str, path: Path) -> bool:
    """Whether it is meant as a sheet, whatever its faults."""
    draft = Draft(path)
    with suppress(SheetError):
        _parse_text(text, draft)
    return draft.has_players


def load(name: str, starting_pc: int) -> builder.Sheet:
    path = locate(name)
    return parse(files.read_bytes(path, "a ficha"), path, starting_pc)
