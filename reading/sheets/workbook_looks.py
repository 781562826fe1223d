"""What a workbook shows besides its values: what is hidden, struck text, merges and errors.

The XML is streamed. openpyxl would make an object of every cell in a merged range, however vast.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.parsers import expat

from narrador.reading.sheets.tables import MAX_COLUMNS
from narrador.reading.sheets.workbook_limits import MAX_ROWS

# Row and column, counted from 1.
Place = tuple[int, int]
# An element's name (`/name` for its end, and nothing for text), its attributes, and the text.
Event = tuple[str, dict[str, str], str]
_TRUE = ("1", "true")


class Looks:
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


def _events(archive: zipfile.ZipFile, part: str) -> Iterator[Event]:
    if part not in archive.namelist():
        return
    found: list[Event] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda name, values: found.append(
        (name.rpartition(":")[2], {k.rpartition(":")[2]: v for k, v in values.items()}, "")
    )
    parser.EndElementHandler = lambda name: found.append(("/" + name.rpartition(":")[2], {}, ""))
    parser.CharacterDataHandler = lambda text: found.append(("", {}, text))
    with archive.open(part) as file:
        while chunk := file.read(65536):
            parser.Parse(chunk)
            yield from found
            found.clear()


def _place(reference: str) -> Place:
    letters = re.sub("[^A-Z]", "", reference.upper()[:12])
    column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(letters)))
    return int(re.sub(r"\D", "", reference[:12]) or 0), column


def _strikes(event: Event) -> bool:
    return event[0] == "strike" and event[1].get("val", "1") in _TRUE


def _struck_styles(archive: zipfile.ZipFile) -> set[str]:
    fonts, styles, within = set(), set(), ""
    font = style = -1
    for event in _events(archive, "xl/styles.xml"):
        name, values, _ = event
        within = name if name.lstrip("/") in ("fonts", "cellXfs") else within
        font += within == "fonts" and name == "font"
        if within == "fonts" and _strikes(event):
            fonts.add(str(font))
        elif within == "cellXfs" and name == "xf":
            style += 1
            styles |= {str(style)} if values.get("fontId") in fonts else set()
    return styles


def _unstruck_text(events: Iterator[Event], end: str) -> str | None:
    """Reads a rich text up to `end`. None if no run of it is struck."""
    kept, struck, any_struck = [], False, False
    for event in events:
        if event[0] == end:
            break
        struck = _strikes(event) or (struck and event[0] != "/r")
        any_struck = any_struck or struck
        if event[2]:
            kept.append(" " if struck else event[2])
    return "".join(kept).strip() if any_struck else None


def _xlsx_tab(events: Iterator[Event], styles: set[str], texts: dict[str, str]) -> Looks:
    looks, row, column, kind = Looks(), 0, 0, ""
    for name, values, text in events:
        if name == "row":
            row, column = int(values.get("r", row + 1)), 0
            looks.hidden_rows |= {row} if values.get("hidden") in _TRUE else set()
        elif name == "col" and values.get("hidden") in _TRUE:
            looks.hide_columns(int(values["min"]), int(values["max"]))
        elif name == "c":
            column, kind = (
                _place(values["r"])[1] if "r" in values else column + 1,
                values.get("t", ""),
            )
            looks.struck |= {(row, column)} if values.get("s") in styles else set()
        elif name == "f" and kind != "str":
            # Replaced below if the formula has a result.
            looks.shown[row, column] = "#N/D"
        elif name == "v" and (text := next(events)[2]):
            looks.shown.pop((row, column), None)
            if kind == "e" or (kind == "s" and text in texts):
                looks.shown[row, column] = text if kind == "e" else texts[text]
        elif name == "is" and (left := _unstruck_text(events, "/is")) is not None:
            looks.shown[row, column] = left
        elif name == "mergeCell":
            first, _, last = values.get("ref", "").partition(":")
            looks.merged_down[_place(first)] = _place(last)[0]
    return looks


def _xlsx(archive: zipfile.ZipFile) -> dict[str, Looks]:
    targets = {
        values["Id"]: values["Target"].removeprefix("/").removeprefix("xl/")
        for name, values, _ in _events(archive, "xl/_rels/workbook.xml.rels")
        if name == "Relationship"
    }
    events = _events(archive, "xl/sharedStrings.xml")
    shared = (_unstruck_text(events, "/si") for name, _, _ in events if name == "si")
    texts = {str(n): text for n, text in enumerate(shared) if text is not None}
    styles = _struck_styles(archive)
    return {
        values["name"]: _xlsx_tab(
            _events(archive, f"xl/{targets.pop(values['id'])}"), styles, texts
        )
        for name, values, _ in _events(archive, "xl/workbook.xml")
        if name == "sheet"
    }


def _ods_cell(events: Iterator[Event], values: dict[str, str], styles: set[str]) -> str | None:
    """The text to show in place of the cell's value, if there is one."""
    kept, struck, any_struck = [], False, False
    for name, inner, text in events:
        if name == "/table-cell":
            break
        struck = inner.get("style-name") in styles if name == "span" else struck and name != "/span"
        any_struck = any_struck or struck
        kept.append(" " if struck or name == "s" else text)
    shown = "".join(kept).strip()
    is_error = values.get("value-type") == "error" or ("formula" in values and shown[:1] == "#")
    return shown if any_struck or is_error else None


def _ods_marks(
    looks: Looks, row: int, column: int, values: dict[str, str], styles: set[str]
) -> int:
    """Notes whether a cell is struck or merged, and gives how many columns it stands for."""
    repeats = int(values.get("number-columns-repeated", 1))
    if "value-type" in values and values.get("style-name") in styles:
        looks.struck.update((row, column + n) for n in range(repeats))
    if "number-rows-spanned" in values:
        looks.merged_down[row, column] = row + int(values["number-rows-spanned"]) - 1
    return repeats


def _ods(archive: zipfile.ZipFile) -> dict[str, Looks]:
    tabs: dict[str, Looks] = {}
    styles: set[str] = set()
    looks, style, row, next_row, column = Looks(), "", 0, 1, 1
    events = _events(archive, "content.xml")
    for name, values, _ in events:
        if name == "style":
            style = values.get("name", "")
        elif values.get("text-line-through-style", "none") != "none":
            styles.add(style)
        elif name == "table":
            looks, next_row, column = tabs.setdefault(values.get("name", ""), Looks()), 1, 1
        elif name == "table-column":
            first, column = column, column + int(values.get("number-columns-repeated", 1))
            if values.get("visibility", "visible") != "visible":
                looks.hide_columns(first, column - 1)
        elif name == "table-row":
            row, column = next_row, 1
            next_row += int(values.get("number-rows-repeated", 1))
            if values.get("visibility", "visible") != "visible":
                looks.hidden_rows.update(range(row, min(next_row, MAX_ROWS + 1)))
        elif name in ("table-cell", "covered-table-cell"):
            if name == "table-cell" and (shown := _ods_cell(events, values, styles)) is not None:
                looks.shown[row, column] = shown
            column += _ods_marks(looks, row, column, values, styles)
    return tabs


def read(data: bytes) -> dict[str, Looks]:
    """By the name of the tab. The workbook must have passed `workbook_limits.check`."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return _ods(archive) if "content.xml" in archive.namelist() else _xlsx(archive)
