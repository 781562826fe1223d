"""Makes a team of what a reader found.

What cannot be played is an error, and what looks misread gets a notice.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ...rules import emotion
from ...rules.field import Sector
from ...rules.state import take_field
from ...rules.team import DEFAULT_CE, HOME_SECTORS, MAX_STARTERS, Player, Position, Team
from ..errors import quoted
from ..text import fold, from_argument, one_line, spelling
from ..values import MAX_FIGURE, VALUES, look_up
from ..words import abridged, listing
from . import team_facts, vocabulary
from .draft import Draft, Fields, is_starter, lacks_ha
from .vocabulary import GENDERS, NAME_KEYS, NAME_PARTICLES, STATS, STATUS_LETTERS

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
_LETTERS = frozenset("GLZDVMA")
_MOST_KEEPERS = 3
_NEWSPAPER_GROUPS = range(3, 7)

_SHOWN_IN_A_NOTICE = 5
_USUAL_SPREAD = 5
_MOST_IN_ONE_POSITION = 7
_QUOTES = '"“”'
_NAME_SIGNS = f" .-'’‘`´{_QUOTES}"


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
        if self.has("name") and self.has("nickname"):
            self._add_nickname(one_line(fields["nickname"]).strip(f"{_QUOTES} "))

    def _add_nickname(self, nickname: str) -> None:
        if not nickname or f" {fold(nickname)} " in f" {fold(self.name)} ":
            return
        if len(both := f'{self.name} "{nickname}"') <= MAX_NAME:
            self.name = both
        else:
            self.draft.skip(f"o apelido de {self.shown}, que não cabe em {MAX_NAME} letras")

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
            found = vocabulary.heading(word[:MAX_NAME])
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


def _read_letters(rows: list[Fields]) -> None:
    """`A Caê` is a forward among `G Otávio` and `Z Pedrão`; alone, `A Muralha` is a name."""
    lettered = [
        fields
        for fields in rows
        if "position" not in fields
        and fields.get("name", "")[:1] in _LETTERS
        and fields["name"][1:2] == " "
    ]
    letters = {fields["name"][0] for fields in lettered}
    if len(letters) >= 3 or (len(letters) == 2 and 2 * len(lettered) > len(rows)):
        for fields in lettered:
            fields["position"], _, fields["name"] = fields["name"].partition(" ")


def _limit_keeper_heading(rows: list[Fields]) -> None:
    """`Goleiro:` at the top of a list heads the first player, and not all eleven."""
    for heading, group in groupby(rows, lambda fields: fields.get("heading", "")):
        if not heading or vocabulary.position(heading) is not Position.KEEPER:
            continue
        unplaced = [fields for fields in group if "position" not in fields]
        most = _MOST_KEEPERS if vocabulary.is_group(heading) else 1
        if sum(map(is_starter, unplaced)) > most:
            for fields in unplaced[1:]:
                fields["heading"] = ""


def _read_newspaper_groups(rows: list[Fields], draft: Draft) -> None:
    """Semicolons part the keeper, the defence, the midfield and the attack."""
    groups: list[list[Fields]] = [[]]
    for fields in filter(is_starter, rows):
        groups[-1].append(fields)
        groups += [[]] if "ends group" in fields else []
    groups = [group for group in groups if group]
    unplaced = [f for group in groups for f in group if not f.get("position", f.get("heading"))]
    if len(groups) not in _NEWSPAPER_GROUPS or len(groups[0]) > 1 or len(groups[1]) < 2:
        return
    if not unplaced:
        return
    # With only the keeper and two groups, nothing says where the midfield begins.
    codes = ["GO", "ZG", *["ME"] * (len(groups) - 3), "AT"] if len(groups) > 3 else ["GO"]
    told = []
    for code, group in zip(codes, groups, strict=False):
        names = [fields.get("name", "") for fields in group if fields in unplaced]
        told += [f"{listing(names)} como {code}"] if names else []
        for fields in group:
            fields["heading"] = fields.get("heading") or code
    draft.doubt(
        "li os grupos entre ponto e vírgula como no jornal (goleiro; defesa; meio-campo; ataque): "
        + "; ".join(told)
    )


def _doubt_rare_forms(rows: list[Fields], draft: Draft) -> None:
    trailing = [fields for fields in rows if "trailing" in fields]
    for fields in trailing if 4 * len(trailing) < len(rows) else ():
        draft.doubt(f"em {fields['trailing']}, li {fields['position']} como a posição")
    numbered = [fields for fields in rows if fields.get("number")]
    hashed = [fields for fields in numbered if fields["number"].startswith("#")]
    for fields in hashed if 3 * len(hashed) < len(numbered) else ():
        draft.doubt(
            f"li {fields['number']} como a camisa de {fields.get('name', 'um jogador')}; para "
            "tirar a linha da ficha, ponha um espaço depois do #"
        )


def _check_squad(entries: list[Entry], players: list[Player], draft: Draft) -> None:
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
    return abridged(items, _SHOWN_IN_A_NOTICE)


def _oddity(name: str) -> str:
    """What in a name suggests that it swallowed something else."""
    # In quotes, any words are a nickname. In brackets they may be a remark, and so are looked at.
    name = re.sub(r"\(([^()]+)\)", r"\1", re.sub('["“][^"“”]+["”]', "", name))
    words = name.split()
    if any(map(str.isnumeric, name)):
        return "um número"
    if any(fold(word) in STATS and word != "Cê" for word in words):
        return "o nome de um atributo"
    if len(words) > 1 and not name.isupper():
        if any(w.isupper() and vocabulary.is_surely_a_position(w) for w in words):
            return "a sigla de uma posição"
        if "e" in words:
            return 'um "e", como se fossem dois jogadores'
        if not name.islower() and any(w.islower() and w not in NAME_PARTICLES for w in words):
            return "uma palavra em minúsculas"
    signs = (c for c in name.replace(", Jr", "") if not c.isalpha())
    return "sinais estranhos" if any(sign not in _NAME_SIGNS for sign in signs) else ""


def _far_figures(players: Sequence[Player]) -> Iterator[str]:
    """A lost separator or a slip of the finger makes 42 of a 4."""
    middle = (len(players) - 1) // 2
    ha, pc = sorted(p.ha for p in players)[middle], sorted(p.pc for p in players)[middle]
    for player in players:
        if player.ha > ha + max(ha, _USUAL_SPREAD) or 4 * player.ha < ha:
            yield f"confira o HA de {player.name}: {player.ha} fica longe do HA dos outros"
        if player.pc > 3 * max(pc, 2 * _USUAL_SPREAD):
            yield f"confira o PC de {player.name}: {player.pc} fica longe do PC dos outros"


def _line_up_doubts(players: Sequence[Player]) -> Iterator[str]:
    unplaced = [player.name for player in players if player.position is None]
    if 0 < len(unplaced) < len(players):
        count = f"{len(unplaced)} jogadores: " if len(unplaced) > _SHOWN_IN_A_NOTICE else ""
        yield f"não achei a posição de {count}{_some(unplaced)}"
    starters = [player for player in players if not player.reserve]
    keepers = [player.name for player in starters if player.position is Position.KEEPER]
    if len(keepers) > 1:
        yield f"há {len(keepers)} goleiros entre os titulares: {_some(keepers)}"
    elif not keepers and len(starters) == MAX_STARTERS:
        yield "não achei o goleiro entre os titulares"
    position, most = Counter(player.position for player in starters).most_common(1)[0]
    if position and most > _MOST_IN_ONE_POSITION:
        yield f"confira as posições: há {most} titulares como {position}"
    if len(starters) < MAX_STARTERS:
        yield (
            f"a ficha tem só {len(starters)} dos {MAX_STARTERS} titulares, e o CE do time conta "
            "apenas quem está nela"
        )
    shirts = Counter(player.number for player in players if player.number is not None)
    if shared := [str(number) for number, count in shirts.items() if count > 1]:
        yield f"há número de camisa repetido: {_some(shared)}"


def _doubts(players: Sequence[Player]) -> Iterator[str]:
    yield from _line_up_doubts(players)
    yield from _far_figures(players)
    unnumbered = [player.name for player in players if player.number is None]
    for name in unnumbered if 3 * len(unnumbered) < len(players) else ():
        if name[1:2] in (".", " "):
            yield f"confira o nome de {quoted(name)}: há uma letra no lugar do número da camisa"
    odd: dict[str, list[str]] = {}
    for player in players:
        odd.setdefault(_oddity(player.name), []).append(quoted(player.name))
    yield from (f"confira o nome de {_some(names)}: há {why}" for why, names in odd.items() if why)


class Sheet(NamedTuple):
    """A team as it was read, and what the narrator should know about the reading."""

    team: Team
    path: Path
    notices: list[str]
    # The forum nickname on the coach's line.
    manager: str | None = None
    # The standing orders that were not understood, and why.
    unread: Sequence[tuple[str, str]] = ()
    # False if the team has only its file's name.
    is_named: bool = True


def _feminine(entries: list[Entry], draft: Draft) -> list[bool]:
    """A player's own mark comes first, then her position's gender, then the squad's."""
    marked = [entry.marked_gender() for entry in entries]
    worded = [entry.worded_genders() for entry in entries]
    by_title = not {"feminino", "feminina"}.isdisjoint(fold(draft.name or "").split())
    by_words = set().union(*worded) == {"feminine"} and "masculine" not in marked
    squad = draft.gender == "feminine" if draft.gender else by_title or by_words
    return [
        mark == "feminine" if mark else squad or "feminine" in words
        for mark, words in zip(marked, worded, strict=True)
    ]


def _written_name(entries: list[Entry], draft: Draft) -> str | None:
    clubs = sorted({entry.fields["team"] for entry in entries if entry.has("team")})
    if len(clubs) > 1:
        draft.problem(None, f"há jogadores de mais de um time: {_some(clubs)}")
    name = draft.name or next(iter(clubs), "") or draft.topic
    if name and len(name := one_line(name)) > 2 * MAX_NAME:
        draft.problem(None, f"o nome do time, {quoted(name, 20)}, passa de {2 * MAX_NAME} letras")
    return name


def _notices(entries: list[Entry], team: Team, draft: Draft, starting_pc: int) -> list[str]:
    notices = list(draft.doubts)
    for key, default in (("ce", DEFAULT_CE), ("pc", starting_pc)):
        if lacking := [entry.name for entry in entries if not entry.has(key)]:
            notices.append(f"sem {key.upper()} na ficha, vale {default} para {_some(lacking)}")
    notices += _doubts(team.players)
    if draft.skipped:
        notices.append(f"não usei {_some(draft.skipped)}")
    return [f"{draft.path.name}: {notice}." for notice in notices]


def _with_plan(team: Team, draft: Draft) -> tuple[Team, Sequence[tuple[str, str]]]:
    from .. import plans

    read, unread = plans.read(map(one_line, draft.instructions), take_field(team))
    for text, cause in unread:
        draft.doubt(f"não entendi a instrução {quoted(text, 60)}: {cause}")
    return team._replace(plan=read), unread


def build(draft: Draft, starting_pc: int) -> Sheet:
    # Readings that no single line can settle: they rest on how the whole sheet is written.
    rows = [fields for _, fields in draft.rows]
    _read_letters(rows)
    _limit_keeper_heading(rows)
    _read_newspaper_groups(rows, draft)
    _doubt_rare_forms(rows, draft)
    entries = [Entry(draft, line, fields) for line, fields in draft.rows]
    # A `Titular` column either ticks the starters, or only says `não` for the others.
    marks = {_mark(entry.fields["starter"]) for entry in entries if entry.has("starter")}
    ticked = bool(marks - _NO - {"reserva"})
    players = [
        entry.player(starting_pc, blank_starter_is_reserve=ticked)._replace(feminine=feminine)
        for entry, feminine in zip(entries, _feminine(entries, draft), strict=True)
    ]
    for entry in entries:
        if entry.has("manager"):
            team_facts.set_manager(entry.fields["manager"], entry.line, draft)
    _check_squad(entries, players, draft)
    written = _written_name(entries, draft)
    team = Team(written or one_line(from_argument(draft.path.stem))[: 2 * MAX_NAME], tuple(players))
    draft.raise_problems()
    team, unread = _with_plan(team, draft) if draft.instructions else (team, ())
    notices = _notices(entries, team, draft, starting_pc)
    return Sheet(team, draft.path, notices, draft.manager, unread, bool(written))
