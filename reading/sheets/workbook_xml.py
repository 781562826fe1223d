"""What no library tells of a workbook within our limits, read from its XML.

Calamine gives the values, and the merges of xlsx. It says nothing of what is hidden or struck,
reads a formula's error as an empty cell, and allocates whatever area a file claims. openpyxl and
odfpy hold the whole file as objects: one merged column costs openpyxl 400 MB.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from xml.parsers import expat
from zipfile import ZipFile

from ..files import MEGABYTE
from .tables import MAX_COLUMNS

MAX_UNPACKED = 10 * MEGABYTE
MAX_ROWS = 5000
MAX_CELLS = 50_000
# One long text may be shared by every cell.
_MAX_TEXT_IN_ALL_CELLS = 50 * MEGABYTE
_MAX_PARTS = 1000
_MAX_DEPTH = 200
_MAX_ELEMENTS_HELD = 250_000
_REFERENCE = re.compile(r"([A-Za-z]{1,9})([0-9]{1,12})")
_ODS_CELLS = ("table-cell", "covered-table-cell")
_TRUE = ("1", "true")
# Row and column, counted from 1.
Place = tuple[int, int]


class TooLargeError(Exception):
    pass


class _Survey:
    """Follows the cell positions of xlsx (`r="B7"`) and ods (repeated rows and columns)."""

    def __init__(self) -> None:
        self.cells = self.longest_text = self.text = self.area = self.depth = 0
        self.new_sheet()

    def new_sheet(self) -> None:
        self.row = self.column = self.sheet_area = self.width = 0
        self.row_span = self.column_span = 1

    def start(self, element: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise TooLargeError
        name = element.rpartition(":")[2]
        values = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if name in ("sheetData", "table"):
            self.new_sheet()
        elif name in ("row", "table-row"):
            self.row_span = _count(values.get("number-rows-repeated", "1"))
            self.row = _count(values["r"]) if "r" in values else self.row + self.row_span
            self.column = 0
        elif name in ("c", "si", *_ODS_CELLS):
            self._enter_cell(values)
        elif name in ("v", "is"):
            self._fill()
        elif name == "s":
            self.characters(" " * min(_count(values.get("c", "1")), _MAX_TEXT_IN_ALL_CELLS))
        elif name == "sst" and _count(values.get("uniqueCount", "0")) > MAX_UNPACKED:
            raise TooLargeError

    def end(self, _element: str) -> None:
        self.depth -= 1

    def _enter_cell(self, values: dict[str, str]) -> None:
        self.text = sum(map(len, values.values()))
        self.column_span = _count(values.get("number-columns-repeated", "1"))
        self.column += self.column_span
        self.row, self.column = _place(values.get("r", "")) or (self.row, self.column)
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


def _place(reference: str) -> Place | None:
    """Of `B7`."""
    found = _REFERENCE.fullmatch(reference)
    if not found:
        return None
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def _count(text: str) -> int:
    number = int(text)
    if number < 0:
        raise ValueError(text)
    return number


def _refuse_doctype(*_details: object) -> None:
    raise ValueError("a workbook has no DOCTYPE")


def check_size(archive: ZipFile) -> None:
    """Raises TooLargeError, or whatever a damaged archive does.

    A few bytes can unpack to gigabytes, or place one cell a million rows down.
    """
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
            parser.EndElementHandler = survey.end
            parser.CharacterDataHandler = survey.characters
            survey.text = 0
            parser.Parse(content, True)


class Looks:
    """What a tab shows besides its values."""

    def __init__(self) -> None:
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.struck: set[Place] = set()
        # The last row of a merge, by its first cell.
        self.merged_down: dict[Place, int] = {}
        # A formula's error, or what is left of a text that is partly struck.
        self.shown: dict[Place, str] = {}

    def hide_columns(self, first: int, last: int) -> None:
        self.hidden_columns.update(range(max(1, first), min(last, MAX_COLUMNS) + 1))


def _elements(archive: ZipFile, part: str, *tags: str) -> Iterator[Element]:
    """Each whole and without namespaces. It is emptied after use, so memory stays small."""
    if part not in archive.namelist():
        return
    held = 0
    with archive.open(part) as file:
        for _, element in iterparse(file):
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
            held += 1
            if held > _MAX_ELEMENTS_HELD:
                raise TooLargeError
            if element.tag in tags:
                size = len(element.findall(".//*"))
                yield element
                element.clear()
                held -= size


def _strikes(font: Element) -> bool:
    return any(strike.get("val", "1") in _TRUE for strike in font.iter("strike"))


def _unstruck(text: Element) -> str | None:
    """None if no run of a rich text is struck."""
    if not _strikes(text):
        return None
    runs = text.findall("r")
    return "".join(" " if _strikes(run) else run.findtext("t", "") for run in runs).strip()


def _xlsx_shown(cell: Element, texts: dict[str, str | None]) -> str | None:
    kind, value = cell.get("t"), cell.findtext("v")
    if value:
        return value if kind == "e" else texts.get(value) if kind == "s" else None
    if (inline := cell.find("is")) is not None:
        return _unstruck(inline)
    # A formula that was never worked out.
    return "#N/D" if cell.find("f") is not None and kind != "str" else None


def _xlsx_tab(lines: Iterator[Element], struck: set[str], texts: dict[str, str | None]) -> Looks:
    looks, row = Looks(), 0
    for line in lines:
        is_hidden = line.get("hidden") in _TRUE
        if line.tag == "col":
            if is_hidden:
                looks.hide_columns(int(line.attrib["min"]), int(line.attrib["max"]))
            continue
        row, column = int(line.get("r", row + 1)), 0
        if is_hidden:
            looks.hidden_rows.add(row)
        for cell in line.findall("c"):
            _, column = _place(cell.get("r", "")) or (row, column + 1)
            if cell.get("s") in struck and len(cell):
                looks.struck.add((row, column))
            if (shown := _xlsx_shown(cell, texts)) is not None:
                looks.shown[row, column] = shown
    return looks


def _xlsx(archive: ZipFile) -> dict[str, Looks]:
    struck: set[str] = set()
    for styles in _elements(archive, "xl/styles.xml", "styleSheet"):
        fonts = {str(n) for n, font in enumerate(styles.findall("fonts//font")) if _strikes(font)}
        formats = enumerate(styles.findall("cellXfs//xf"))
        struck = {str(n) for n, style in formats if style.get("fontId") in fonts}
    shared = _elements(archive, "xl/sharedStrings.xml", "si")
    texts = {str(n): _unstruck(text) for n, text in enumerate(shared)}
    parts = {
        link.get("Id"): "xl/" + link.attrib["Target"].removeprefix("/").removeprefix("xl/")
        for link in _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    }
    return {
        tab.attrib["name"]: _xlsx_tab(
            _elements(archive, parts.pop(tab.get("id")), "col", "row"), struck, texts
        )
        for tab in _elements(archive, "xl/workbook.xml", "sheet")
    }


def _ods_shown(cell: Element, struck: set[str]) -> str | None:
    spans = [span for span in cell.findall("p//span") if span.get("style-name") in struck]
    for blank in (*spans, *cell.iter("s")):
        blank.text, blank[:] = " ", []
    text = "".join(piece for line in cell.findall("p") for piece in line.itertext()).strip()
    is_error = cell.get("value-type") == "error" or ("formula" in cell.attrib and text[:1] == "#")
    return text if spans or is_error else None


def _ods_row(cells: Element, row: int, struck: set[str], looks: Looks) -> None:
    column = 1
    for cell in (cell for cell in cells if cell.tag in _ODS_CELLS):
        repeats = int(cell.get("number-columns-repeated", 1))
        if "value-type" in cell.attrib and cell.get("style-name") in struck:
            looks.struck.update((row, column + n) for n in range(repeats))
        if span := cell.get("number-rows-spanned"):
            looks.merged_down[row, column] = row + int(span) - 1
        if cell.tag == "table-cell" and (shown := _ods_shown(cell, struck)) is not None:
            looks.shown[row, column] = shown
        column += repeats


def _ods(archive: ZipFile) -> dict[str, Looks]:
    tabs: dict[str, Looks] = {}
    struck: set[str] = set()
    looks, row, column = Looks(), 1, 1
    for element in _elements(archive, "content.xml", "style", "table-column", "table-row", "table"):
        is_hidden = element.get("visibility", "visible") != "visible"
        if element.tag == "style":
            if any(child.get("text-line-through-style", "none") != "none" for child in element):
                struck.add(element.get("name", ""))
        elif element.tag == "table-column":
            first, column = column, column + int(element.get("number-columns-repeated", 1))
            if is_hidden:
                looks.hide_columns(first, column - 1)
        elif element.tag == "table-row":
            first, row = row, row + int(element.get("number-rows-repeated", 1))
            if is_hidden:
                looks.hidden_rows.update(range(first, min(row, MAX_ROWS + 1)))
            _ods_row(element, first, struck, looks)
        else:
            # A table comes when it ends, after its rows.
            tabs[element.get("name", "")] = looks
            looks, row, column = Looks(), 1, 1
    return tabs


def looks_of(archive: ZipFile) -> dict[str, Looks]:
    """By the name of the tab. The workbook must have passed `check_size`."""
    return _ods(archive) if "content.xml" in archive.namelist() else _xlsx(archive)
