"""Checks what a reader found and makes a team of it."""

import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from narrador.reading.errors import quoted
from narrador.reading.sheets import vocabulary
from narrador.reading.sheets.draft import Draft, Fields
from narrador.reading.text import fold, from_argument, one_line, spelling
from narrador.reading.values import MAX_FIGURE, look_up
from narrador.rules import emotion
from narrador.rules.field import Sector
from narrador.rules.team import DEFAULT_CE, HOME_SECTORS, MAX_STARTERS, Player, Position, Team
from narrador.templates.spellings import VALUES
from narrador.templates.words import listing

MAX_NAME = 60
_RANGES = {
    "ha": ("o HA", 0, MAX_FIGURE),
    "ce": ("o CE", min(emotion.MODIFIER), max(emotion.MODIFIER)),
    "pc": ("o PC", 0, MAX_FIGURE),
    "number": ("o número da camisa", 0, MAX_FIGURE),
}
_YES = frozenset({"sim", "s", "x", "1", "1 0", "true", "verdadeiro", "v", "yes", "y", "ok"})
_NO = frozenset({"nao", "n", "0", "0 0", "false", "falso", "f", "no"})
_SHORT_MARKS = {"r": "reserva", "t": "titular"}
_SYMBOLS = dict.fromkeys("✓✔✅☑", "sim") | dict.fromkeys("✗✘❌", "nao")
_BLANK = frozenset({"", "-", "–", "—"})
_SHOWN_IN_A_NOTICE = 5


class Sheet(NamedTuple):
    """A team as it was read, and what the narrator should know about the reading."""

    team: Team
    path: Path
    notices: list[str]


def _mark(cell: str) -> str:
    """What a starter or reserve cell says, as a word. Empty for a symbol that we do not know."""
    word = fold(cell)
    return _SHORT_MARKS.get(word, word) or _SYMBOLS.get(cell[:1], "")


class _Entry:
    """One player's fields, read with every mistake reported to the draft."""

    def __init__(self, draft: Draft, line: int | None, fields: Fields) -> None:
        self.draft, self.line, self.fields = draft, line, fields
        self.name = one_line(fields.get("name", ""))
        self.shown = self.name[:MAX_NAME] or "um jogador sem nome"

    def problem(self, cause: str) -> None:
        self.draft.problem(self.line, cause)

    def has(self, key: str) -> bool:
        return self.fields.get(key, "") not in _BLANK

    def whole(self, key: str) -> int | None:
        if not self.has(key):
            return None
        what, low, high = _RANGES[key]
        text = unicodedata.normalize("NFKC", self.fields[key])
        # Three zeros after the mark could be a thousand, so they are not taken for decimals.
        found = re.fullmatch(r"['#]?([+-]?[0-9]{1,9})(?:[.,]0{1,2})?", text)
        if not found:
            self.problem(f"{what} de {self.shown} deve ser um número inteiro, e não {quoted(text)}")
        elif not low <= int(found[1]) <= high:
            self.problem(f"{what} de {self.shown} deve ser de {low} a {high}, e não {found[1]}")
        return int(found[1]) if found else None

    def position(self) -> Position | None:
        if not self.has("position"):
            return None
        # Of `ZG/VO`, the first is where he plays.
        position = vocabulary.position(self.fields["position"].partition("/")[0])
        if position is None:
            self.problem(
                f"não conheço a posição {quoted(self.fields['position'])}, de {self.shown}. "
                f"Use {listing(Position, 'ou')}"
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
            found = vocabulary.heading(word[:MAX_NAME])
            if found and found.reserve is not None:
                return found.reserve
            if key != "status" and word in _YES | _NO:
                return (word in _YES) == (key == "reserve")
            self.problem(
                f"não sei se {self.shown} é titular ou reserva: está escrito {quoted(text)}"
            )
        return self.has("section") or ("starter" in self.fields and blank_starter_is_reserve)

    def player(self, starting_pc: int, *, blank_starter_is_reserve: bool) -> Player:
        if not self.name:
            self.problem("falta o nome do jogador")
        elif len(self.name) > MAX_NAME:
            self.problem(f"o nome {quoted(self.name, 20)} passa de {MAX_NAME} letras")
        if not self.has("ha"):
            self.problem(f"{self.shown} está sem HA. Todo jogador precisa de um, como em HA 4")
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


def _check_squad(entries: list[_Entry], players: list[Player], draft: Draft) -> None:
    starters = sum(not player.reserve for player in players)
    if not players and not draft.problems:
        draft.problem(None, "não há nenhum jogador. Escreva um por linha, como ME Paulo (HA 4)")
    elif starters > MAX_STARTERS:
        draft.problem(
            None,
            f"há {starters} titulares, e o máximo é {MAX_STARTERS}. Ponha os reservas abaixo de "
            'uma linha "Reservas" ou, em tabela, escreva "sim" em uma coluna "reserva"',
        )
    elif players and not starters:
        draft.problem(None, "todos os jogadores estão como reservas; falta marcar os titulares")
    numbers: dict[str, list[int | None]] = {}
    for entry, player in zip(entries, players, strict=True):
        taken = numbers.setdefault(spelling(player.name), [])
        if player.name and taken and (player.number in taken or None in (*taken, player.number)):
            entry.problem(f"há outro {entry.shown} na ficha. Dê a cada um o seu número de camisa")
        taken.append(player.number)


def _some(items: list[str]) -> str:
    extra = len(items) - _SHOWN_IN_A_NOTICE
    return listing([*items[:_SHOWN_IN_A_NOTICE], f"mais {extra}"] if extra > 0 else items)


def _notices(entries: list[_Entry], team: Team, draft: Draft, starting_pc: int) -> list[str]:
    notices = []
    for key, default in (("ce", DEFAULT_CE), ("pc", starting_pc)):
        if lacking := [entry.name for entry in entries if not entry.has(key)]:
            notices.append(f"sem {key.upper()} na ficha, vale {default} para {_some(lacking)}")
    unplaced = [player.name for player in team.players if player.position is None]
    if 0 < len(unplaced) < len(team.players):
        notices.append(f"não achei a posição de {_some(unplaced)}")
    starters = sum(not player.reserve for player in team.players)
    if starters < MAX_STARTERS:
        notices.append(
            f"a ficha tem só {starters} dos {MAX_STARTERS} titulares, e o CE do time conta apenas "
            "quem está nela"
        )
    shirts = Counter(player.number for player in team.players if player.number is not None)
    if shared := [str(number) for number, count in shirts.items() if count > 1]:
        notices.append(f"há número de camisa repetido: {_some(shared)}")
    if draft.skipped:
        notices.append(f"não usei {_some(draft.skipped)}")
    return [f"{draft.path.name}: {notice}." for notice in notices]


def build(draft: Draft, starting_pc: int) -> Sheet:
    entries = [_Entry(draft, line, fields) for line, fields in draft.rows]
    # A `Titular` column either ticks the starters, or only says `não` for the others.
    marks = {_mark(entry.fields["starter"]) for entry in entries if entry.has("starter")}
    ticked = bool(marks - _NO - {"reserva"})
    players = [entry.player(starting_pc, blank_starter_is_reserve=ticked) for entry in entries]
    _check_squad(entries, players, draft)
    clubs = sorted({entry.fields["team"] for entry in entries if entry.has("team")})
    if len(clubs) > 1:
        draft.problem(None, f"há jogadores de mais de um time: {_some(clubs)}")
    name = one_line(draft.name or next(iter(clubs), "") or from_argument(draft.path.stem))
    if len(name) > 2 * MAX_NAME:
        draft.problem(None, f"o nome do time, {quoted(name, 20)}, passa de {2 * MAX_NAME} letras")
    draft.raise_problems()
    team = Team(name, tuple(players))
    return Sheet(team, draft.path, _notices(entries, team, draft, starting_pc))
