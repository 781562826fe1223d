"""The table as CSV, the way a Brazilian Excel opens it."""

import csv
import io
from collections.abc import Sequence

from narrador.templates.documents.frame import Document

_COLUMNS = {
    "position": "posição",
    "team": "time",
    "points": "pontos",
    "played": "jogos",
    "wins": "vitórias",
    "draws": "empates",
    "losses": "derrotas",
    "goals_for": "gols pró",
    "goals_against": "gols contra",
    "goal_difference": "saldo",
    "form": "últimos",
    "group": "grupo",
}
_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value


def as_csv(rows: Sequence[Document]) -> str:
    text = io.StringIO()
    # Quoted, so that a program that splits on commas finds no formula inside a name either.
    writer = csv.writer(text, delimiter=";", lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS.values())
    writer.writerows([_cell(dict(row)[key]) for key in _COLUMNS] for row in rows)
    return "\ufeff" + text.getvalue()
