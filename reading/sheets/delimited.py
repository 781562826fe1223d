"""CSV, TSV, and the tables that people draw in plain text."""

import csv
import io
import re

from narrador.reading.sheets import table_header
from narrador.reading.sheets.draft import Draft, Line
from narrador.reading.sheets.table_header import Row, is_header

_DELIMITERS = ";\t,"
_BARS = re.compile("[|│┃║]")
_LINES_TO_SEARCH = 50
_LONGEST_HEADER = 5000


def _drawn_cells(line: str, by_bars: bool) -> list[str]:
    if by_bars:
        return [cell.strip() for cell in _BARS.split(line)]
    return re.split(r"\t|\s\s+", line.strip())


def _csv_rows(text: str, delimiter: str, width: int, draft: Draft) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            # An unclosed quote would swallow the players after it.
            swallows = any(c.partition("\n")[2].count(delimiter) >= width - 1 for c in cells)
            # With the empty titles gone, the half of an unquoted `4,5` that spills over shows.
            while delimiter == "," and cells and not cells[-1]:
                cells.pop()
            if swallows:
                draft.problem(line, "há aspas abertas que não se fecham na mesma linha")
            elif any(cells) and not cells[0].lower().startswith("sep="):
                rows.append((line, cells))
                draft.check_length(len(rows))
            line = reader.line_num + 1
    except csv.Error:
        draft.problem(line, "há um valor comprido demais, ou aspas que não se fecham")
    return rows


def _heads_a_table(cells: list[str], separators: str, lines: list[Line], draft: Draft) -> bool:
    """In a text sheet, `HA, CE, PC` is a legend, and so is a header over rows of another form."""
    if not is_header(cells):
        return False
    if draft.path.suffix.lower() in (".csv", ".tsv"):
        return True
    rows = sum(any(separator in line for separator in separators) for _, line in lines)
    return table_header.names_players(cells) and (rows > 1 or len(lines) <= 2)


def _only(lines: list[Line], text: str) -> str:
    """Blanks what lies outside `lines`, such as a post's header, and keeps the numbering."""
    first, last = lines[0][0], lines[-1][0]
    return "\n" * (first - 1) + "\n".join(text.split("\n")[first - 1 : last])


def find_table(text: str, lines: list[Line], draft: Draft) -> list[Row] | None:
    """None if no line near the top is a header. `lines` is `text` without its BBCode."""
    raw_lines = set(text.split("\n"))
    for _, line in lines[:_LINES_TO_SEARCH]:
        header = line[:_LONGEST_HEADER]
        for delimiter in _DELIMITERS if line in raw_lines else "":
            cells = next(csv.reader([header], delimiter=delimiter, skipinitialspace=True))
            if _heads_a_table(cells, delimiter, lines, draft):
                return _csv_rows(_only(lines, text), delimiter, len(cells), draft)
        if re.search(r"\d", header):
            continue
        if _heads_a_table(header.split("\t"), "\t", lines, draft):
            return [(number, row.split("\t")) for number, row in lines]
        by_bars = bool(_BARS.search(header))
        titles = _drawn_cells(header, by_bars)
        if _heads_a_table(titles, "|│┃║" if by_bars else " ", lines, draft):
            rows: list[Row] = [(n, _drawn_cells(row, by_bars)) for n, row in lines]
            return rows if by_bars else _whole_rows(rows, len(titles), draft)
    return None


def _whole_rows(rows: list[Row], width: int, draft: Draft) -> list[Row]:
    """Aligned by spaces, an empty cell is invisible and would shift the others."""
    for line, cells in rows:
        if 1 < len(cells) < width:
            draft.problem(line, "falta algum valor, ou dois espaços entre um valor e outro")
    return [row for row in rows if not 1 < len(row[1]) < width]
