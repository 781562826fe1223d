"""Sheets as rows and columns, whatever file they came from."""

from collections.abc import Sequence

from narrador.reading.errors import quoted
from narrador.reading.sheets import vocabulary
from narrador.reading.sheets.draft import Draft
from narrador.reading.text import fold, one_line

Row = tuple[int, Sequence[str]]
MAX_COLUMNS = 200
_LONGEST_TITLE = 60


def _columns(cells: Sequence[str]) -> list[str | None]:
    return [vocabulary.column(c) if 0 < len(c) <= _LONGEST_TITLE else None for c in cells]


def is_header(cells: Sequence[str]) -> bool:
    """Two known titles, one of them the name or the HA: the other may be the mistake to report."""
    if not 2 <= len(cells) <= MAX_COLUMNS:
        return False
    keys = set(_columns(cells)) - {None}
    return len(keys) >= 2 and bool(keys & {"name", "ha"})


class _Reader:
    def __init__(self, draft: Draft, *, reserve: bool) -> None:
        self.draft = draft
        self.section = vocabulary.Section(reserve=reserve)
        self.columns: list[str | None] = []

    def read(self, line: int, cells: list[str]) -> None:
        filled = [cell for cell in cells if cell]
        if not any(character.isalnum() for cell in filled for character in cell):
            return
        if is_header(cells):
            self._read_header(line, cells)
        elif len(filled) == 1 and (found := vocabulary.heading(filled[0][:_LONGEST_TITLE])):
            self.section.enter(found)
        elif not self.columns:
            self._read_title(line, filled)
        else:
            self._read_player(line, cells, filled)

    def _read_header(self, line: int, cells: list[str]) -> None:
        self.columns = _columns(cells)
        for needed, title in (("name", "nome"), ("ha", "HA")):
            if needed not in self.columns:
                self.draft.problem(line, f"falta a coluna {title} no cabeçalho")
        for place, (cell, key) in enumerate(zip(cells, self.columns, strict=True)):
            if key and key in self.columns[:place]:
                twin = cells[self.columns.index(key)]
                cause = f"as colunas {quoted(twin)} e {quoted(cell)} dizem a mesma coisa"
                self.draft.problem(line, f"{cause}; deixe uma só")
            elif cell and not key:
                self.draft.skip(f"a coluna {quoted(cell)}")
        if not {"name", "ha"} <= set(self.columns):
            self.draft.raise_problems()

    def _read_title(self, line: int, filled: list[str]) -> None:
        text = " ".join(filled)[:1000]
        if len(filled) > 1 and vocabulary.column(filled[0]) in ("team", "name"):
            self.draft.name = filled[1]
        elif vocabulary.is_labelled_title(text):
            self.draft.name = vocabulary.title(filled[0][:1000]) or vocabulary.title(text)
        elif vocabulary.is_about_the_team(text):
            return
        elif sum(cell.isdigit() for cell in filled) > 1:
            self.draft.problem(line, "parece um jogador, mas está acima do cabeçalho")
        elif self.draft.name is None:
            self.draft.name = vocabulary.title(filled[0][:1000])

    def _read_player(self, line: int, cells: list[str], filled: list[str]) -> None:
        fields = {key: cell for key, cell in zip(self.columns, cells, strict=False) if key}
        if "starter" in self.columns:
            fields.setdefault("starter", "")
        first = filled[0][:_LONGEST_TITLE]
        is_total = fold(fields.get("name") or first) in vocabulary.TOTALS
        is_remark = not fields.get("ha") and (
            any(
                vocabulary.is_about_the_team(cell[:_LONGEST_TITLE])
                for cell in filled
                if cell[0].isalpha()
            )
            or (len(filled) == 1 and first.startswith("#"))
        )
        if is_total or is_remark:
            self.draft.skip_line(line, first)
        elif any(cells[len(self.columns) :]):
            self.draft.problem(
                line,
                "há mais valores do que colunas. Se uma vírgula faz parte de um valor, como em "
                '4,0, ponha-o entre aspas: "4,0"',
            )
        else:
            self.draft.add(line, self.section.apply(fields))


def read(rows: Sequence[Row], draft: Draft, *, reserve: bool = False) -> None:
    draft.check_length(len(rows))
    reader = _Reader(draft, reserve=reserve)
    for line, cells in rows:
        if any(cells[MAX_COLUMNS:]):
            draft.problem(line, f"a linha passa de {MAX_COLUMNS} colunas")
        else:
            reader.read(line, [one_line(cell) if cell else "" for cell in cells[:MAX_COLUMNS]])
