"""Reads the rows of a sheet that is a table, whatever file it came from."""

import re
from collections.abc import Sequence

from narrador.reading.errors import quoted
from narrador.reading.sheets import (
    headings,
    instructions,
    positions,
    prose,
    table_header,
    team_facts,
    vocabulary,
)
from narrador.reading.sheets.draft import Draft, Fields
from narrador.reading.sheets.marks import Marks
from narrador.reading.sheets.table_header import LONGEST_TITLE, MAX_COLUMNS, Row, is_header
from narrador.reading.sheets.tokens import tokenise
from narrador.reading.text import fold, one_line

_GROUP_TITLES = vocabulary.terms(
    "dados,atributos,identificacao,informacoes,info,stats,estatisticas,caracteristicas,valores,"
    "dados do jogador,dados pessoais,ficha,notas,geral,pontos,numeros"
)
_FORMULA_ERROR = re.compile(r"#(?:N/[AD]|[A-ZÚÇÃ_/0]{3,12}[!?])|Err:\d{3}")


class _Reader:
    def __init__(self, draft: Draft, *, reserve: bool) -> None:
        self.draft = draft
        self.section = headings.Section(reserve=reserve)
        self.columns: list[str | None] = []
        self.titles: list[str] = []
        self.spotter = instructions.Spotter(draft)

    def _is_an_instruction(self, line: int, cells: list[str]) -> bool:
        """`Pênaltis | Paulo | Mateus`, or all of it in one cell."""
        first, *others = (cell[:1000] for cell in cells if cell)
        if is_header(cells) or (others[1:] and any(cell[0].isdigit() for cell in others)):
            self.spotter.interrupt()
            return False
        link = ", " if ":" in first.rstrip(":") else ": "
        text = f"{first.rstrip(':')}{link}{', '.join(others)}" if others else first
        return self.spotter.takes(line, text)

    def read(self, line: int, cells: list[str]) -> None:
        filled = [cell for cell in cells if cell]
        if not any(character.isalnum() for cell in filled for character in cell):
            return
        if self._is_an_instruction(line, cells):
            return
        # Below the header, `Técnico | Atleta` or a player with an HA is not another one.
        if is_header(cells) and not (self.columns and any(map(str.isdigit, filled))):
            self._read_header(line, cells)
        elif len(filled) == 1 and (found := headings.heading(filled[0][:LONGEST_TITLE])):
            self.section.enter(found)
        elif not self.columns:
            self._read_title(line, filled)
        else:
            self._read_player(line, cells, filled)

    def _read_header(self, line: int, cells: list[str]) -> None:
        self.columns, self.titles = table_header.columns(cells), cells
        if any(positions.gender(cell) == "feminine" for cell in cells):
            self.section.feminine = True
        if {"name", "nickname"} <= set(self.columns):
            self.draft.doubt("há colunas de nome e de apelido; o apelido só vale onde falta o nome")
        for needed, title in (("name", "nome"), ("ha", "HA")):
            if needed not in table_header.keys_of(cells):
                self.draft.problem(line, f"falta a coluna {title} no cabeçalho")
        for place, (cell, key) in enumerate(zip(cells, self.columns, strict=True)):
            if key and key != "detail" and key in self.columns[:place]:
                twin = cells[self.columns.index(key)]
                cause = f"as colunas {quoted(twin)} e {quoted(cell)} dizem a mesma coisa"
                self.draft.problem(line, f"{cause}; deixe uma só")
            elif cell and not key:
                self.draft.skip(f"a coluna {quoted(cell)}")
        if not {"name", "ha"} <= table_header.keys_of(cells):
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
                self.draft.skip(f"{quoted(fact)} (linha {line})")
        return True

    def _read_title(self, line: int, filled: list[str]) -> None:
        if len(filled) > 1 and vocabulary.column(filled[0][:1000]) == "name":
            if fold(filled[1]) not in _GROUP_TITLES:
                self.draft.name = filled[1]
            return
        filled = [cell for cell in filled if fold(cell) not in _GROUP_TITLES]
        if not filled or (len(filled) == 1 and table_header.column(filled[0][:1000]) == "name"):
            return
        if self._read_fact(line, filled):
            return
        if sum(cell.isdigit() for cell in filled) > 1:
            self.draft.problem(line, "parece um jogador, mas está acima do cabeçalho")
        elif self.draft.name is None and not prose.is_greeting(filled[0][:1000]):
            self.draft.name = team_facts.title(filled[0][:1000])
            if filled[1:] and not self._read_fact(line, filled[1:]):
                self.draft.skip(f"{quoted(filled[1])} (linha {line})")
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
        elif len(filled) == 1 and (prose.is_chatter(first) or prose.is_greeting(first)):
            self.draft.skip_line(line, first)
        elif any(cells[len(self.columns) :]):
            self.draft.problem(
                line,
                "há mais valores do que colunas. Se uma vírgula faz parte de um valor, como em "
                '4,0, ponha-o entre aspas: "4,0"',
            )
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
    for line, cells in table_header.on_one_row(rows):
        if any(cells[MAX_COLUMNS:]):
            draft.problem(line, f"a linha passa de {MAX_COLUMNS} colunas")
        else:
            reader.read(line, [one_line(cell) if cell else "" for cell in cells[:MAX_COLUMNS]])
