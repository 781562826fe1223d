"""Sheets as xlsx or ods workbooks.

Calamine gives the values. It says nothing of what is hidden or struck, reads a formula's error as
an empty cell, and allocates whatever area a file claims, so one pass over the XML comes first.
openpyxl and odfpy tell more, but hold it all as objects: one merged column costs openpyxl 400 MB.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from ..errors import quoted
from ..files import MEGABYTE
from ..words import listing
from . import tables, vocabulary
from .draft import Draft, SheetError
from .tables import MAX_COLUMNS, Row, columns, is_header, on_one_row

MAX_UNPACKED = 10 * MEGABYTE
MAX_ROWS, MAX_CELLS = 5000, 50_000
_MAX_TEXT_IN_ALL_CELLS = 50 * MEGABYTE
_MAX_PARTS, _MAX_DEPTH, _MAX_ELEMENTS_HELD = 1000, 200, 250_000
_TRUE = ("1", "true")
# Row and column, counted from 1.
Place = tuple[int, int]


class _TooLargeError(Exception):
    pass


@dataclass
class Tab:
    """Its filled rows, and what it shows besides their values."""

    rows: list[Row] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    struck: set[Place] = field(default_factory=set)
    # The last row of a merge, by its first cell.
    merged_down: dict[Place, int] = field(default_factory=dict)
    # A formula's error, or what is left of a text that is partly struck.
    shown: dict[Place, str] = field(default_factory=dict)
    height: int = 0
    width: int = 0

    def hide_columns(self, first: int, last: int) -> None:
        self.hidden_columns.update(range(max(1, first), min(last, MAX_COLUMNS) + 1))


class _Survey:
    """A few bytes can unpack to gigabytes, or place one cell a million rows down."""

    def __init__(self, archive: ZipFile) -> None:
        sizes = [part.file_size for part in archive.infolist()]
        if len(sizes) > _MAX_PARTS or sum(sizes) > MAX_UNPACKED:
            raise _TooLargeError
        for part in archive.infolist():
            # zipfile stops at the declared size, and then fails the checksum of a part that lied.
            content = archive.open(part).read(MAX_UNPACKED)
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise _TooLargeError
        self.archive = archive
        self.cells = self.area = self.longest_text = 0

    def elements(self, part: str, *tags: str) -> Iterator[Element]:
        """Each whole and without namespaces. It is emptied after use, so memory stays small."""
        held = depth = 0
        for name in (name for name in self.archive.namelist() if name.lower() == part.lower()):
            for event, element in iterparse(self.archive.open(name), ("start", "end")):
                depth, held = (depth + 1, held + 1) if event == "start" else (depth - 1, held)
                if depth > _MAX_DEPTH or held > _MAX_ELEMENTS_HELD:
                    raise _TooLargeError
                if event == "start":
                    continue
                element.tag = element.tag.rpartition("}")[2]
                element.attrib = {key.rpartition("}")[2]: text for key, text in element.items()}
                if element.tag in tags:
                    held -= len(element.findall(".//*"))
                    yield element
                    element.clear()

    def measure(self, text: Element) -> None:
        """One long text may be shared by every cell, and ods gives a run of spaces as a count."""
        spaces = sum(abs(int(run.get("c", 1))) for run in text.iter("s"))
        size = spaces + sum(map(len, (*text.itertext(), *text.attrib.values())))
        self.longest_text = max(self.longest_text, size)

    def fill(self, tab: Tab, cell: Element, rows: range, columns: range) -> None:
        self.measure(cell)
        self.cells += len(rows) * len(columns)
        self.area -= tab.height * tab.width
        tab.height, tab.width = max(tab.height, rows[-1]), max(tab.width, columns[-1])
        self.area += tab.height * tab.width
        if (
            tab.height > MAX_ROWS
            or tab.width > MAX_COLUMNS
            or self.cells > MAX_CELLS
            or self.area > MAX_ROWS * MAX_COLUMNS
            or self.longest_text * self.cells >= _MAX_TEXT_IN_ALL_CELLS
        ):
            raise _TooLargeError


def _place(reference: str) -> Place:
    """Of `B7`."""
    letters, row = re.findall(r"([A-Z]{1,9})([0-9]+)", reference[:30].upper())[0]
    return int(row), sum((int(c, 36) - 9) * 26**n for n, c in enumerate(reversed(letters)))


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


def _xlsx_tab(survey: _Survey, part: str, struck: set[str], texts: dict[str, str | None]) -> Tab:
    tab, row = Tab(), 0
    # The worksheet comes last, with any cell that is in no row.
    for line in survey.elements(part, "col", "row", "worksheet"):
        is_hidden = line.get("hidden") in _TRUE
        if line.tag == "col":
            if is_hidden:
                tab.hide_columns(int(line.attrib["min"]), int(line.attrib["max"]))
            continue
        row, column = int(line.get("r", row + 1)), 0
        if is_hidden:
            tab.hidden_rows.add(row)
        for cell in line.iter("c"):
            row, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            if len(cell):
                survey.fill(tab, cell, range(row, row + 1), range(column, column + 1))
                if cell.get("s") in struck:
                    tab.struck.add((row, column))
                if (shown := _xlsx_shown(cell, texts)) is not None:
                    tab.shown[row, column] = shown
    return tab


def _xlsx(survey: _Survey) -> dict[str, Tab]:
    struck: set[str] = set()
    for styles in survey.elements("xl/styles.xml", "styleSheet"):
        fonts = {str(n) for n, font in enumerate(styles.findall("fonts//font")) if _strikes(font)}
        formats = enumerate(styles.findall("cellXfs//xf"))
        struck = {str(n) for n, style in formats if style.get("fontId") in fonts}
    texts: dict[str, str | None] = {}
    for text in survey.elements("xl/sharedStrings.xml", "si", "sst"):
        # Calamine makes room for as many texts as the list claims.
        if int(text.get("uniqueCount", 0)) > MAX_UNPACKED:
            raise _TooLargeError
        survey.measure(text)
        texts[str(len(texts))] = _unstruck(text)
    parts = {
        link.get("Id"): "xl/" + link.attrib["Target"].removeprefix("/").removeprefix("xl/")
        for link in survey.elements("xl/_rels/workbook.xml.rels", "Relationship")
    }
    return {
        tab.attrib["name"]: _xlsx_tab(survey, parts.pop(tab.get("id")), struck, texts)
        for tab in survey.elements("xl/workbook.xml", "sheet")
    }


def _ods_shown(cell: Element, struck: set[str]) -> str | None:
    spans = [span for span in cell.findall("p//span") if span.get("style-name") in struck]
    for blank in (*spans, *cell.iter("s")):
        blank.text, blank[:] = " ", []
    text = "".join(piece for line in cell.findall("p") for piece in line.itertext()).strip()
    is_error = cell.get("value-type") == "error" or ("formula" in cell.attrib and text[:1] == "#")
    return text if spans or is_error else None


def _span(element: Element, what: str, before: range) -> range:
    """The rows or columns that an element stands for, which come next after `before`."""
    return range(before.stop, before.stop + int(element.get(f"number-{what}-repeated", 1)))


def _ods_row(survey: _Survey, tab: Tab, cells: Element, rows: range, struck: set[str]) -> None:
    columns = range(1)
    for cell in (cell for cell in cells if cell.tag.endswith("table-cell")):
        columns = _span(cell, "columns", columns)
        if any(key.endswith(("value", "value-type", "formula")) for key in cell.attrib):
            survey.fill(tab, cell, rows, columns)
            if cell.get("style-name") in struck:
                tab.struck.update((rows.start, column) for column in columns)
        if span := cell.get("number-rows-spanned"):
            tab.merged_down[rows.start, columns.start] = rows.start + int(span) - 1
        if cell.tag == "table-cell" and (shown := _ods_shown(cell, struck)) is not None:
            tab.shown[rows.start, columns.start] = shown


def _ods(survey: _Survey) -> dict[str, Tab]:
    tabs: dict[str, Tab] = {}
    struck: set[str] = set()
    tab, rows, columns = Tab(), range(1), range(1)
    for element in survey.elements("content.xml", "style", "table-column", "table-row", "table"):
        is_hidden = element.get("visibility", "visible") != "visible"
        if element.tag == "style":
            if any(child.get("text-line-through-style", "none") != "none" for child in element):
                struck.add(element.get("name", ""))
        elif element.tag == "table-column":
            columns = _span(element, "columns", columns)
            if is_hidden:
                tab.hide_columns(columns.start, columns.stop - 1)
        elif element.tag == "table-row":
            rows = _span(element, "rows", rows)
            if is_hidden:
                tab.hidden_rows.update(range(max(1, rows.start), min(rows.stop, MAX_ROWS + 1)))
            _ods_row(survey, tab, element, rows, struck)
        else:
            # A table comes when it ends, after its rows.
            tabs[element.get("name", "")] = tab
            tab, rows, columns = Tab(), range(1), range(1)
    return tabs


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _visible_tabs(data: bytes) -> Iterator[tuple[str, Tab]]:
    with ZipFile(io.BytesIO(data)) as archive:
        survey = _Survey(archive)
        of_xlsx = _xlsx(survey)
        tabs = _ods(survey) | of_xlsx
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for name in (t.name for t in workbook.sheets_metadata if t.visible == SheetVisibleEnum.Visible):
        # Calamine knows the merges of an xlsx only.
        tab, is_xlsx = tabs.get(name, Tab()), name in of_xlsx
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=is_xlsx)
        for (top, left), (bottom, _) in sheet.merged_cell_ranges if is_xlsx else ():
            tab.merged_down[top + 1, left + 1] = bottom + 1
        for line, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
            if any(cell != "" for cell in row):
                tab.rows.append((line, [_text(cell) for cell in row]))
        yield name, tab


def _with_hidden_columns(rows: list[Row], hidden: set[int], draft: Draft) -> list[Row]:
    """One may be hidden only to save room, so it counts unless a visible one says the same."""
    titles = (
        next((cells for _, cells in on_one_row(rows) if is_header(cells)), ()) if hidden else ()
    )
    keys, left_out = dict(enumerate(columns(titles), 1)), set()
    for place in sorted(place for place in hidden if keys.get(place)):
        if any(key == keys[place] and other not in hidden for other, key in keys.items()):
            left_out.add(place)
        verb = "deixei de fora" if place in left_out else "li também"
        draft.doubt(f"{verb} a coluna {quoted(titles[place - 1])}, que está oculta")
    return [
        (line, ["" if place in left_out else cell for place, cell in enumerate(cells, 1)])
        for line, cells in rows
    ]


def _as_seen(tab: Tab, draft: Draft) -> list[Row]:
    """Fills merged cells down, and leaves out what is hidden or struck."""
    draft.check_length(len(tab.rows))
    seen: list[Row] = []
    merged: dict[int, tuple[int, str]] = {}
    for line, values in tab.rows:
        cells = [tab.shown.get((line, n), cell) for n, cell in enumerate(values, 1)]
        struck = [n for n, cell in enumerate(cells) if cell and (line, n + 1) in tab.struck]
        text = " ".join(filter(None, cells))[:200]
        is_out = 2 * len(struck) >= sum(map(bool, cells)) > 0
        for n, cell in enumerate(cells):
            if (line, n + 1) in tab.merged_down:
                merged[n] = tab.merged_down[line, n + 1], cell
            elif not cell and merged.get(n, (0, ""))[0] >= line:
                cells[n] = merged[n][1]
            if not is_out and (n in struck or (values[n] and cell != values[n])):
                draft.skip(f"o que está riscado em {quoted(values[n], 30)} (linha {line})")
                cells[n] = "" if n in struck else cell
        if line in tab.hidden_rows or is_out:
            draft.leave_out(line, text, "está riscada" if is_out else "está oculta")
        else:
            seen.append((line, cells))
    return _with_hidden_columns(seen, tab.hidden_columns, draft)


def _open(data: bytes, draft: Draft) -> dict[str, Tab]:
    try:
        return dict(_visible_tabs(data))
    except _TooLargeError as error:
        raise SheetError(
            f"{draft.path} é grande demais depois de aberta. O limite é de "
            f"{MAX_UNPACKED // MEGABYTE} MB, {MAX_ROWS} linhas, "
            f"{MAX_COLUMNS} colunas e {MAX_CELLS} células preenchidas. "
            "Copie só o time para uma planilha nova."
        ) from error
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A panic in the library's Rust is not an Exception.
        raise SheetError(
            f"{draft.path} não é uma planilha xlsx ou ods que eu consiga abrir. Pode estar "
            "danificada, ou ser outro tipo de documento; salve-a de novo, ou como CSV."
        ) from error


def read(data: bytes, draft: Draft) -> None:
    everything = _open(data, draft)
    tabs = {name: tab for name, tab in everything.items() if any(is_header(c) for _, c in tab.rows)}
    for name, tab in everything.items():
        if tab.rows and name not in tabs:
            draft.skip(f"a aba {quoted(name)}")
    benches = [name for name in tabs if (found := vocabulary.heading(name)) and found.reserve]
    squads = [name for name in tabs if name not in benches]
    if len(squads) > 1:
        raise SheetError(
            f"{draft.path} tem jogadores em mais de uma aba: {listing(squads)}. "
            "Deixe um time por arquivo."
        )
    if not tabs:
        draft.problem(None, "não achei o cabeçalho, uma linha com as colunas Nome e HA")
    for name in squads + benches:
        tables.read(_as_seen(tabs[name], draft), draft, reserve=name in benches)
