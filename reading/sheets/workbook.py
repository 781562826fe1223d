"""Sheets as xlsx or ods workbooks."""

import io
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from ..errors import quoted
from ..files import MEGABYTE
from ..words import listing
from . import tables, vocabulary, workbook_xml
from .draft import Draft, SheetError
from .tables import MAX_COLUMNS, Row, columns, is_header, on_one_row
from .workbook_xml import Looks

Tab = tuple[list[Row], Looks]


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _tabs(data: bytes) -> dict[str, Tab]:
    with ZipFile(io.BytesIO(data)) as archive:
        workbook_xml.check_size(archive)
        looks_by_tab = workbook_xml.looks_of(archive)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    tabs: dict[str, Tab] = {}
    for tab in workbook.sheets_metadata:
        if tab.visible == SheetVisibleEnum.Visible:
            sheet, looks = workbook.get_sheet_by_name(tab.name), looks_by_tab.get(tab.name, Looks())
            for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
                looks.merged_down[top + 1, left + 1] = bottom + 1
            filled: list[Row] = [
                (line, [_text(cell) for cell in row])
                for line, row in enumerate(sheet.to_python(skip_empty_area=False), 1)
                if any(cell != "" for cell in row)
            ]
            tabs[tab.name] = filled, looks
    return tabs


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


def _as_seen(rows: list[Row], looks: Looks, draft: Draft) -> list[Row]:
    """Fills merged cells down, and leaves out what is hidden or struck."""
    draft.check_length(len(rows))
    seen: list[Row] = []
    merged: dict[int, tuple[int, str]] = {}
    for line, values in rows:
        cells = [looks.shown.get((line, n), cell) for n, cell in enumerate(values, 1)]
        struck = [n for n, cell in enumerate(cells) if cell and (line, n + 1) in looks.struck]
        text = " ".join(filter(None, cells))[:200]
        is_out = 2 * len(struck) >= sum(map(bool, cells)) > 0
        for n, cell in enumerate(cells):
            if (line, n + 1) in looks.merged_down:
                merged[n] = looks.merged_down[line, n + 1], cell
            elif not cell and merged.get(n, (0, ""))[0] >= line:
                cells[n] = merged[n][1]
            if not is_out and (n in struck or (values[n] and cell != values[n])):
                draft.skip(f"o que está riscado em {quoted(values[n], 30)} (linha {line})")
                cells[n] = "" if n in struck else cell
        if line in looks.hidden_rows or is_out:
            draft.leave_out(line, text, "está riscada" if is_out else "está oculta")
        else:
            seen.append((line, cells))
    return _with_hidden_columns(seen, looks.hidden_columns, draft)


def _open(data: bytes, draft: Draft) -> dict[str, Tab]:
    try:
        return _tabs(data)
    except workbook_xml.TooLargeError as error:
        raise SheetError(
            f"{draft.path} é grande demais depois de aberta. O limite é de "
            f"{workbook_xml.MAX_UNPACKED // MEGABYTE} MB, {workbook_xml.MAX_ROWS} linhas, "
            f"{MAX_COLUMNS} colunas e {workbook_xml.MAX_CELLS} células preenchidas. "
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
    tabs = {name: tab for name, tab in everything.items() if any(is_header(c) for _, c in tab[0])}
    for name, (rows, _) in everything.items():
        if rows and name not in tabs:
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
        tables.read(_as_seen(*tabs[name], draft), draft, reserve=name in benches)
