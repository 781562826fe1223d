"""Sheets as xlsx or ods workbooks."""

import io

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from narrador.reading.files import MEGABYTE
from narrador.reading.sheets import grid, vocabulary, workbook_limits
from narrador.reading.sheets.draft import Draft, SheetError
from narrador.templates.words import listing


def _tabs(data: bytes) -> dict[str, list[grid.Row]]:
    workbook_limits.check(data)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    tabs: dict[str, list[grid.Row]] = {}
    for tab in workbook.sheets_metadata:
        if tab.visible == SheetVisibleEnum.Visible:
            rows = workbook.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            tabs[tab.name] = [
                (line, [str(cell) for cell in row])
                for line, row in enumerate(rows, 1)
                if any(cell != "" for cell in row)
            ]
    return tabs


def _open(data: bytes, draft: Draft) -> dict[str, list[grid.Row]]:
    try:
        return _tabs(data)
    except workbook_limits.TooLargeError as error:
        raise SheetError(
            f"{draft.path} é grande demais depois de aberta. O limite é de "
            f"{workbook_limits.MAX_UNPACKED // MEGABYTE} MB, {workbook_limits.MAX_ROWS} linhas, "
            f"{grid.MAX_COLUMNS} colunas e {workbook_limits.MAX_CELLS} células preenchidas. "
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
    tabs = {
        name: rows
        for name, rows in _open(data, draft).items()
        if any(grid.is_header(cells) for _, cells in rows)
    }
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
        grid.read(tabs[name], draft, reserve=name in benches)
