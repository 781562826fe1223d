"""Measures a workbook before it is opened.

A few bytes can unpack to gigabytes, or place one cell a million rows down, and the workbook
library would try to hold all of it.
"""

import io
import re
import zipfile
from xml.parsers import expat

from narrador.reading.files import MEGABYTE
from narrador.reading.sheets.tables import MAX_COLUMNS

MAX_UNPACKED = 10 * MEGABYTE
MAX_ROWS = 5000
MAX_CELLS = 50_000
# One long text may be shared by every cell.
_MAX_TEXT_IN_ALL_CELLS = 50 * MEGABYTE
_MAX_PARTS = 1000


class TooLargeError(Exception):
    pass


class _Survey:
    """Follows the cell positions of xlsx (`r="B7"`) and ods (repeated rows and columns)."""

    def __init__(self) -> None:
        self.cells = self.longest_text = self.text = self.area = 0
        self.new_sheet()

    def new_sheet(self) -> None:
        self.row = self.column = self.sheet_area = self.width = 0
        self.row_span = self.column_span = 1

    def start(self, element: str, attributes: dict[str, str]) -> None:
        name = element.rpartition(":")[2]
        values = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if name in ("sheetData", "table"):
            self.new_sheet()
        elif name in ("row", "table-row"):
            self.row_span = _count(values.get("number-rows-repeated", "1"))
            self.row = _count(values["r"]) if "r" in values else self.row + self.row_span
            self.column = 0
        elif name in ("c", "table-cell", "covered-table-cell", "si"):
            self._enter_cell(values)
        elif name in ("v", "is"):
            self._fill()
        elif name == "s":
            self.characters(" " * min(_count(values.get("c", "1")), _MAX_TEXT_IN_ALL_CELLS))
        elif name == "sst" and _count(values.get("uniqueCount", "0")) > MAX_UNPACKED:
            raise TooLargeError

    def _enter_cell(self, values: dict[str, str]) -> None:
        self.text = sum(map(len, values.values()))
        self.column_span = _count(values.get("number-columns-repeated", "1"))
        self.column += self.column_span
        if place := re.fullmatch(r"([A-Za-z]{1,9})([0-9]{1,12})", values.get("r", "")):
            self.row, self.column = int(place[2]), 0
            for letter in place[1].upper():
                self.column = self.column * 26 + ord(letter) - ord("A") + 1
        if any(key.endswith(("value", "value-type", "formula")) for key in values):
            self._fill()

    def _fill(self) -> None:
        self.cells += self.row_span * self.column_span
        self.width = max(self.width, self.column)
        area = max(self.sheet_area, self.row * self.width)
        self.area += area - self.sheet_area
        self.sheet_area = area
        too_far = self.row > MAX_ROWS or self.column > MAX_COLUMNS
        if too_far or self.cells > MAX_CELLS or self.area > MAX_ROWS * MAX_COLUMNS:
            raise TooLargeError
        self.characters("")

    def characters(self, text: str) -> None:
        self.text += len(text)
        self.longest_text = max(self.longest_text, self.text)
        if self.longest_text * max(1, self.cells) >= _MAX_TEXT_IN_ALL_CELLS:
            raise TooLargeError


def _count(text: str) -> int:
    number = int(text)
    if number < 0:
        raise ValueError(text)
    return number


def _refuse_doctype(*_details: object) -> None:
    raise ValueError("a workbook has no DOCTYPE")


def check(data: bytes) -> None:
    """Raises TooLargeError, or whatever a damaged archive does."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise TooLargeError
        survey = _Survey()
        for part in parts:
            # zipfile stops at the declared size, and then fails the checksum of a part that lied.
            with archive.open(part) as file:
                content = file.read(MAX_UNPACKED)
            if part.filename.lower().endswith(".xml") and content:
                parser = expat.ParserCreate()
                parser.StartDoctypeDeclHandler = _refuse_doctype
                parser.StartElementHandler = survey.start
                parser.CharacterDataHandler = survey.characters
                survey.text = 0
                parser.Parse(content, True)
