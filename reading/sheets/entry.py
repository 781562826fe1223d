"""Turns one player's fields into a `Player`, and reports every value that will not do."""

import re

from ...rules import emotion
from ...rules.field import Sector
from ...rules.team import DEFAULT_CE, HOME_SECTORS, Player, Position
from ..errors import quoted
from ..spellings import VALUES
from ..text import fold, one_line
from ..values import MAX_FIGURE, look_up
from ..words import listing
from . import headings, vocabulary
from .draft import Draft, Fields, lacks_ha
from .vocabulary import GENDERS, NAME_KEYS, STATUS_LETTERS

MAX_NAME = 60
_RANGES = {
    "ha": ("o HA", 0, MAX_FIGURE),
    "ce": ("o CE", min(emotion.MODIFIER), max(emotion.MODIFIER)),
    "pc": ("o PC", 0, MAX_FIGURE),
    "number": ("o número da camisa", 0, MAX_FIGURE),
}
_YES = frozenset({"sim", "s", "x", "1", "1 0", "true", "verdadeiro", "v", "yes", "y", "ok"})
_NO = frozenset({"nao", "n", "0", "0 0", "false", "falso", "f", "no"})
_SYMBOLS = dict.fromkeys("✓✔✅☑", "sim") | dict.fromkeys("✗✘❌", "nao")
_BLANK = frozenset({"", "-", "–", "—"})


def _mark(cell: str) -> str:
    """What a starter or reserve cell says, as a word. Empty for a symbol that we do not know."""
    word = fold(cell)
    return STATUS_LETTERS.get(word, word) or _SYMBOLS.get(cell[:1], "")


def _whole(text: str) -> int | None:
    """Also as a spreadsheet may write it: `4,00`, or `1.5E+01`."""
    if text.isdecimal() and len(text) <= 9:
        return int(text)
    if re.fullmatch(r"[+-]?\d(?:[.,]\d{1,15})?[eE][+-]?0{0,2}\d", text):
        value = float(text.replace(",", "."))
        return int(value) if value.is_integer() else None
    # Three zeros after the mark could be a thousand, so they are not taken for decimals.
    found = re.fullmatch(r"['#]?([+-]?\d{1,9})(?:[.,]0{1,2})?", text)
    return int(found[1]) if found else None


class Entry:
    """One player's fields, read with every mistake reported to the draft."""

    def __init__(self, draft: Draft, line: int | None, fields: Fields) -> None:
        self.draft, self.line, self.fields = draft, line, fields
        self.name = one_line(next((fields[key] for key in NAME_KEYS if self.has(key)), ""))
        self.shown = self.name[:MAX_NAME] or "um jogador sem nome"

    def problem(self, cause: str, key: str = "") -> None:
        self.draft.problem(self.draft.field_lines.get((self.line, key), self.line), cause)

    def has(self, key: str) -> bool:
        return self.fields.get(key, "") not in _BLANK

    def whole(self, key: str) -> int | None:
        if not self.has(key):
            return None
        what, low, high = _RANGES[key]
        old, arrow, text = self.fields[key].replace("−", "-").rpartition("→")
        if arrow:
            self.draft.doubt(f"{what} de {self.shown} tem dois valores; vale {text}, e não {old}")
        if (value := _whole(text)) is None:
            self.problem(
                f"{what} de {self.shown} deve ser um número inteiro, e não {quoted(text)}", key
            )
        elif not low <= value <= high:
            self.problem(f"{what} de {self.shown} deve ser de {low} a {high}, e não {value}", key)
        return value

    def position(self) -> Position | None:
        if not self.has("position"):
            return vocabulary.position(self.fields.get("heading", ""))
        # Of `ZG/VO`, the first is where he plays.
        first, _, others = self.fields["position"].partition("/")
        position = vocabulary.position(first)
        if others and vocabulary.position(others) is not position:
            self.draft.doubt(f"{self.shown} tem mais de uma posição; vale {quoted(first.strip())}")
        if position is None:
            self.problem(
                f"não conheço a posição {quoted(self.fields['position'])}, de {self.shown}. "
                f"Use {listing(Position, 'ou')}",
                "position",
            )
        return position

    def sector(self) -> Sector | None:
        if not self.has("sector"):
            return None
        found = look_up(self.fields["sector"], VALUES["sector"])
        if found is None:
            self.problem(
                f"não conheço o setor {quoted(self.fields['sector'])}, de {self.shown}. "
                f"Use {listing(Sector, 'ou')}"
            )
        return Sector(found) if found else None

    def is_reserve(self, *, blank_starter_is_reserve: bool) -> bool:
        for key in filter(self.has, ("status", "reserve", "starter")):
            text = self.fields[key]
            word = _mark(text)
            found = headings.heading(word[:MAX_NAME])
            if found and found.reserve is not None:
                return found.reserve
            if key != "status" and word in _YES | _NO:
                return (word in _YES) == (key == "reserve")
            self.problem(
                f"não sei se {self.shown} é titular ou reserva: está escrito {quoted(text)}"
            )
        return self.has("section") or ("starter" in self.fields and blank_starter_is_reserve)

    def marked_gender(self) -> str:
        """What a `Sexo` column or the like says of this one player."""
        if self.has("feminine") and _mark(self.fields["feminine"]) in _YES | _NO:
            return "feminine" if _mark(self.fields["feminine"]) in _YES else "masculine"
        text = self.fields.get("gender", self.fields.get("feminine", ""))
        if text not in _BLANK and fold(text) not in GENDERS:
            self.draft.skip(f"o gênero {quoted(text)}, de {self.shown}")
        return GENDERS.get(fold(text), "") if text else ""

    def worded_genders(self) -> set[str]:
        """The genders of the words for her position, and of the headings above her."""
        words = f"{self.fields.get('position', '')} {self.fields.get('heading', '')}"
        return {vocabulary.gender(words), self.fields.get("called", "")} - {""}

    def player(self, starting_pc: int, *, blank_starter_is_reserve: bool) -> Player:
        if not self.name:
            self.problem("falta o nome do jogador")
        elif len(self.name) > MAX_NAME:
            self.problem(f"o nome {quoted(self.name, 20)} passa de {MAX_NAME} letras")
        if not self.has("ha"):
            self.problem(lacks_ha(self.shown))
        position, ce, pc = self.position(), self.whole("ce"), self.whole("pc")
        return Player(
            self.name,
            self.whole("number"),
            position,
            self.whole("ha") or 0,
            DEFAULT_CE if ce is None else ce,
            starting_pc if pc is None else pc,
            self.sector() or HOME_SECTORS[position],
            self.is_reserve(blank_starter_is_reserve=blank_starter_is_reserve),
        )


def ticks_starters(entries: list[Entry]) -> bool:
    """A `Titular` column either ticks the starters, or only says `não` for the others."""
    marks = {_mark(entry.fields["starter"]) for entry in entries if entry.has("starter")}
    return bool(marks - _NO - {"reserva"})
