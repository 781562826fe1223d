"""Sheets that are tables: finds one in CSV or drawn in text, and reads its rows from any file."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from ..errors import quoted
from ..text import fold, one_line
from . import team_facts, vocabulary
from .draft import Draft, Fields, Line
from .lexer import tokenise
from .player_line import Marks

Row = tuple[int, Sequence[str]]
MAX_COLUMNS = 200
LONGEST_TITLE = 60

_DELIMITERS = ";\t,"
_BARS = re.compile("[|│┃║]")
_LINES_TO_SEARCH = 50
_LONGEST_HEADER = 5000

_GROUP_TITLES = vocabulary.terms(
    "dados,atributos,identificacao,informacoes,info,stats,estatisticas,caracteristicas,valores,"
    "dados do jogador,dados pessoais,ficha,notas,geral,pontos,numeros"
)
_FORMULA_ERROR = re.compile(r"#(?:N/[AD]|[A-ZÚÇÃ_/0]{3,12}[!?])|Err:\d{3}")


def _column(title: str) -> str | None:
    """A column of several stats, `HA/CE/PC`, has their keys with spaces between."""
    keys = [vocabulary.STATS.get(fold(part), "") for part in re.split(r"[/,;|-]", title)]
    if all(keys) and len(set(keys)) == len(keys) > 1:
        return " ".join(keys)
    return vocabulary.column(title)


def columns(cells: Sequence[str]) -> list[str | None]:
    return [_column(c) if 0 < len(c) <= LONGEST_TITLE else None for c in cells]


def _keys_of(cells: Sequence[str]) -> set[str]:
    keys = {key or "" for key in columns(cells[:MAX_COLUMNS])} - {""}
    stats = {part for key in keys for part in key.split() if part in vocabulary.STAT_KEYS}
    return keys | stats | ({"name"} if keys.intersection(vocabulary.NAME_KEYS) else set())


def is_header(cells: Sequence[str]) -> bool:
    """Two known titles, one of them the name or the HA: the other may be the mistake to report."""
    if not 2 <= len(cells) <= MAX_COLUMNS:
        return False
    known = set(columns(cells)) - {None}
    return len(known) >= 2 and bool(_keys_of(cells) & {"name", "ha"})


def on_one_row(rows: Sequence[Row]) -> list[Row]:
    """`Nome | Atributos` above `HA | CE | PC` is one header on two rows."""
    for place, ((_, upper), (line, lower)) in enumerate(pairwise(rows[:50])):
        if {"name", "ha"} <= _keys_of(upper):
            break
        both = [below or above for above, below in zip_longest(upper, lower, fillvalue="")]
        splits = is_header(upper) or "name" not in _keys_of(lower)
        if splits and "ha" in _keys_of(lower) and "name" in _keys_of(both):
            return [*rows[:place], (line, both), *rows[place + 2 :]]
    return list(rows)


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
    return "name" in _keys_of(cells) and (rows > 1 or len(lines) <= 2)


def find_table(text: str, lines: list[Line], draft: Draft) -> list[Row] | None:
    """None if no line near the top is a header. `lines` is `text` without its BBCode."""
    raw_lines = set(text.split("\n"))
    for _, line in lines[:_LINES_TO_SEARCH]:
        header = line[:_LONGEST_HEADER]
        for delimiter in _DELIMITERS if line in raw_lines else "":
            cells = next(csv.reader([header], delimiter=delimiter, skipinitialspace=True))
            if _heads_a_table(cells, delimiter, lines, draft):
                # Without what lies around the lines, such as a post's header.
                above, last = lines[0][0] - 1, lines[-1][0]
                body = "\n" * above + "\n".join(text.split("\n")[above:last])
                return _csv_rows(body, delimiter, len(cells), draft)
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


class _Reader:
    def __init__(self, draft: Draft, *, reserve: bool) -> None:
        self.draft = draft
        self.section = vocabulary.Section(reserve=reserve)
        self.columns: list[str | None] = []
        self.titles: list[str] = []
        self.spotter = team_facts.InstructionSpotter(draft)

    def _is_an_instruction(self, cells: list[str]) -> bool:
        """`Pênaltis | Paulo | Mateus`, or all of it in one cell."""
        first, *others = (cell[:1000] for cell in cells if cell)
        if is_header(cells) or (others[1:] and any(cell[0].isdigit() for cell in others)):
            self.spotter.interrupt()
            return False
        link = ", " if ":" in first.rstrip(":") else ": "
        text = f"{first.rstrip(':')}{link}{', '.join(others)}" if others else first
        return self.spotter.takes(text)

    def read(self, line: int, cells: list[str]) -> None:
        filled = [cell for cell in cells if cell]
        if not any(character.isalnum() for cell in filled for character in cell):
            return
        if self._is_an_instruction(cells):
            return
        # Below the header, `Técnico | Atleta` or a player with an HA is not another one.
        if is_header(cells) and not (self.columns and any(map(str.isdigit, filled))):
            self._read_header(line, cells)
        elif len(filled) == 1 and (found := vocabulary.heading(filled[0][:LONGEST_TITLE])):
            self.section.enter(found)
        elif not self.columns:
            self._read_title(line, filled)
        else:
            self._read_player(line, cells, filled)

    def _read_header(self, line: int, cells: list[str]) -> None:
        self.columns, self.titles = columns(cells), cells
        if any(vocabulary.gender(cell) == "feminine" for cell in cells):
            self.section.feminine = True
        for needed, title in (("name", "nome"), ("ha", "HA")):
            if needed not in _keys_of(cells):
                self.draft.problem(line, f"falta a coluna {title} no cabeçalho")
        for place, (cell, key) in enumerate(zip(cells, self.columns, strict=True)):
            if key and key != "detail" and key in self.columns[:place]:
                twin = cells[self.columns.index(key)]
                cause = f"as colunas {quoted(twin)} e {quoted(cell)} dizem a mesma coisa"
                self.draft.problem(line, f"{cause}; deixe uma só")
            elif cell and not key:
                self.draft.skip(f"a coluna {quoted(cell)}")
        if not {"name", "ha"} <= _keys_of(cells):
            self.draft.raise_problems()

    def _read_fact(self, line: int, filled: list[str]) -> bool:
        """`Técnico | Marcão`, or two such pairs on one row."""
        texts = [cell[:1000] for cell in filled[:8]]
        facts: list[str] = []
        for text in texts:
            is_label = team_facts.is_staff(text) or team_facts.is_label(text.partition(":")[0])
            if facts and not is_label and not facts[-1].partition(":")[2]:
                facts[-1] = f"{facts[-1].rstrip(':')}: {text}"
            else:
                facts.append(text)
        if not team_facts.read(facts[0], line, self.draft):
            return False
        for fact in facts[1:]:
            if not team_facts.read(fact, line, self.draft):
                self.draft.skip_words(line, fact)
        return True

    def _read_title(self, line: int, filled: list[str]) -> None:
        if len(filled) > 1 and vocabulary.column(filled[0][:1000]) == "name":
            if fold(filled[1]) not in _GROUP_TITLES:
                self.draft.name = filled[1]
            return
        filled = [cell for cell in filled if fold(cell) not in _GROUP_TITLES]
        if not filled or (len(filled) == 1 and _column(filled[0][:1000]) == "name"):
            return
        if self._read_fact(line, filled):
            return
        if sum(cell.isdigit() for cell in filled) > 1:
            self.draft.problem(line, "parece um jogador, mas está acima do cabeçalho")
        elif self.draft.name is None and not vocabulary.is_greeting(filled[0][:1000]):
            self.draft.name = team_facts.title(filled[0][:1000])
            if filled[1:] and not self._read_fact(line, filled[1:]):
                self.draft.skip_words(line, filled[1])
        else:
            self.draft.skip_line(line, filled[0])

    def _fields(self, line: int, cells: list[str]) -> Fields:
        fields: Fields = {"starter": ""} if "starter" in self.columns else {}
        for key, title, cell in zip(self.columns, self.titles, cells, strict=False):
            if cell and not title:
                self.draft.skip(f"{quoted(cell)} (linha {line}), em uma coluna sem título")
            elif not key or key in ("age", "detail") or not cell:
                continue
            elif _FORMULA_ERROR.fullmatch(cell):
                whose = dict(zip(self.columns, cells, strict=False)).get("name", "um jogador")
                self.draft.problem(
                    line, f"a célula {quoted(title)} de {whose[:60]} tem um erro de fórmula, {cell}"
                )
            elif key not in vocabulary.COLUMNS.values():
                keys, values = key.split(), re.split(r" ?[/,;|-] ?| ", cell)
                fields |= zip(keys, values if len(values) == len(keys) else [cell], strict=False)
            else:
                fields[key] = cell
        return _with_marks(fields)

    def _read_player(self, line: int, cells: list[str], filled: list[str]) -> None:
        named = dict(zip(self.columns, cells, strict=False))
        first = filled[0][:LONGEST_TITLE]
        has_ha = any(cell for key, cell in named.items() if key and "ha" in key.split())
        if re.match(r"# ?[^\d\s]|# \d|//", cells[0]) and not _FORMULA_ERROR.match(first):
            self.draft.leave_out(line, " ".join(filled), "está comentada")
        elif self.section.absent:
            self.draft.leave_out(line, " ".join(filled), "está entre os que não jogam")
        elif vocabulary.column(named.get("position", "")[:LONGEST_TITLE]) == "manager":
            team_facts.set_manager(named.get("name", named.get("nickname", "")), line, self.draft)
        elif fold(named.get("name") or first) in vocabulary.TOTALS:
            self.draft.skip_line(line, first)
        elif (not has_ha or len(filled) == 2) and self._read_fact(line, filled):
            return
        elif len(filled) == 1 and (vocabulary.is_chatter(first) or vocabulary.is_greeting(first)):
            self.draft.skip_line(line, first)
        elif any(cells[len(self.columns) :]):
            self.draft.problem(
                line,
                "há mais valores do que colunas. Se uma vírgula faz parte de um valor, como em "
                '4,0, ponha-o entre aspas: "4,0"',
            )
        elif not any(cell for key, cell in zip(self.columns, cells, strict=False) if key):
            self.draft.skip_line(line, first)
        else:
            self.draft.add(line, self.section.apply(self._fields(line, cells)))


def _with_marks(fields: Fields) -> Fields:
    """Takes the `(C)` or the `(reserva)` off a name."""
    for key in vocabulary.NAME_KEYS:
        found = re.fullmatch(
            r"(.{1,60}?) ?(?:[(\[]([^()\[\]]{1,30})[)\]]|[©Ⓒ])", fields.get(key, "")
        )
        marks = Marks()
        tokens = tokenise(found[2] or "C") if found else []
        is_mark = found and tokens and marks.take_whole(tokens, numbers=False)
        if found and is_mark and marks.fields.keys().isdisjoint(fields):
            fields |= marks.fields | {key: found[1]}
    return fields


def read(rows: Sequence[Row], draft: Draft, *, reserve: bool = False) -> None:
    draft.check_length(len(rows))
    reader = _Reader(draft, reserve=reserve)
    for line, cells in on_one_row(rows):
        if any(cells[MAX_COLUMNS:]):
            draft.problem(line, f"a linha passa de {MAX_COLUMNS} colunas")
        else:
            reader.read(line, [one_line(cell) if cell else "" for cell in cells[:MAX_COLUMNS]])
