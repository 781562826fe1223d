"""Reads one line of a text sheet, such as `10 ME Paulo (HA 4, CE 3)`, into fields."""

import re
import unicodedata
from itertools import pairwise

from narrador.reading.errors import quoted
from narrador.reading.sheets import vocabulary
from narrador.reading.sheets.draft import Fields
from narrador.reading.text import fold

_LABELS = "|".join(
    r"\.? ?".join(word.replace("c", "[cç]").replace("o", "[oô]") for word in label.split())
    for label in sorted([*vocabulary.STATS, "h a", "c e", "p c"], key=len, reverse=True)
)
_STAT = re.compile(
    rf"(?<![^\W\d])(?P<label>{_LABELS})(?![^\W\d])\.?(?: ?\((?:ha|ce|pc)\))?"
    r"(?P<link> ?[:=] ?| [-–—] |[ \t]?\((?=\d+\))|[ \t]?)"
    r"(?P<value>[-+]?\d+(?:[.,]\d+)?(?:(?!(?:ha|ce|pc)[\d :=])[^\W_])*"
    rf"|(?!(?:{_LABELS})[ :=]*\d)[^\s,;/|()\[\]–—-]*|)",
    re.IGNORECASE,
)
_KEYS = {label.replace(" ", ""): key for label, key in vocabulary.STATS.items()}
_SECTOR = re.compile(r"\b(?:setor(?: de origem)?|origem) ?[:=]? ?([^\W\d][\w-]*)", re.IGNORECASE)
_AGE = re.compile(r"\bidade ?[:=]? ?\d+(?: anos)?|\b\d+ anos\b", re.IGNORECASE)
_SEPARATOR = re.compile(r"(\([^()]*\))|[\t|│┃║/,;:=()•·–—]| -+ |^-+|-+$| -+|-+ |\.{3,}")
_NUMBER = re.compile(r"(?:#|n[º°o.]{1,2} ?|camisa )?(\d{1,3})(?:[º°.)-]+ ?|$| )", re.IGNORECASE)
_BRACKETED = re.compile(r"\[(\d{1,3}|[A-Za-z]{2,3})\]")
# Of `ZG/VO`, the first is where he plays.
_SECOND_POSITION = re.compile(r"\b(\w{2,12})/(\w{2,12})\b")
_VALUE_FIRST = re.compile(r"\b(\d+) ?(?:de )?(ha|ce|pc)\b", re.IGNORECASE)
_CAPTAIN = frozenset({"c", "cap", "capitao", "capita"})
_CANONICAL = frozenset({"go", "zg", "lt", "vo", "me", "at"})


class UnreadableError(Exception):
    """Its text completes the sentence of a sheet's error."""


def _is_numeric(stat: re.Match[str]) -> bool:
    return stat["value"].lstrip("+-")[:1].isdigit()


def _key(stat: re.Match[str]) -> str:
    return _KEYS.get(fold(stat["label"]).replace(" ", ""), "")


def _stats(line: str) -> list[re.Match[str]]:
    """A label with no number after it is a mistyped stat, unless it reads as a name: `PC Caju`."""
    labelled = [stat for stat in _STAT.finditer(line) if _key(stat)]
    numeric = [stat for stat in labelled if _is_numeric(stat)]
    given = {_key(stat) for stat in numeric}
    if not numeric and "ha" not in map(_key, labelled):
        return []

    def is_stat(stat: re.Match[str]) -> bool:
        before = line[: stat.start()]
        if _is_numeric(stat) or before.count("(") > before.count(")"):
            return True
        if _key(stat) in given:
            return False
        starts_name = not vocabulary.undecorated(_without_prefix(before, {}))
        after_a_stat = bool(numeric) and numeric[0].start() < stat.start()
        return after_a_stat or (bool(stat["value"]) and not starts_name)

    return [stat for stat in labelled if is_stat(stat)]


def labels_first(line: str) -> str:
    """Turns `4 HA, 2 CE` round, when every label has a number before it and the last none after."""
    labels = re.findall(r"(?i)(?<![^\W\d])(?:ha|ce|pc)\b(\W*\d)?", line)
    if labels and not labels[-1] and len(labels) == len(_VALUE_FIRST.findall(line)):
        return _VALUE_FIRST.sub(r"\2 \1", line)
    return line


def has_stats(line: str) -> bool:
    return bool(_stats(line))


def split_players(line: str) -> list[str]:
    """The book itself writes `ME Paulo (HA 4), ME Jorge (HA 3) e AT Mateus (HA 6)`."""
    pieces = re.split(r"(?<=\))(?: ?[,;]| e\b)", line)
    each_has_ha = all("ha" in map(_key, _stats(piece)) for piece in pieces)
    return pieces if len(pieces) > 1 and each_has_ha else [line]


def _is_position(words: list[str], *, trailing: bool = False) -> bool:
    """`Lê` and `Pé` are names, and so is the `Le` of `Le Tissier`."""
    text = " ".join(words)
    if not vocabulary.position(text) or not all(map(fold, words)):
        return False
    if len(text.rstrip(".")) > 3 or fold(text) == "ala":
        return True
    plain = text == unicodedata.normalize("NFD", text) and len(text.rstrip(".")) > 1
    return plain and (
        text.isupper() or (not trailing and (len(text) > 2 or fold(text) in _CANONICAL))
    )


def _without_prefix(text: str, fields: Fields) -> str:
    """Takes a leading shirt number and position, in either order, into `fields`."""
    for _ in range(2):
        text = vocabulary.undecorated(text)
        if "number" not in fields and (number := _NUMBER.match(text)):
            fields["number"] = number[1]
            text = text[number.end() :]
        words = text.split()
        size = next((n for n in (3, 2, 1) if len(words) >= n and _is_position(words[:n])), 0)
        if size and "position" not in fields:
            fields["position"] = " ".join(words[:size])
            text = " ".join(words[size:])
    return text


def _without_suffix(text: str, fields: Fields) -> str:
    words = text.split()
    for size in (3, 2, 1):
        name, last = words[:-size], words[-size:]
        if name and "position" not in fields and _is_position(last, trailing=True):
            fields["position"] = " ".join(last)
            return " ".join(name)
    return text


def _take_mark(segment: str, fields: Fields, *, numbers: bool) -> bool:
    """Reads a segment that is all a number, a position or a mark such as `reserva`."""
    found = vocabulary.heading(segment)
    number = _NUMBER.fullmatch(segment)
    if number and "number" not in fields and (numbers or not segment[0].isdigit()):
        fields["number"] = number[1]
    elif found and not segment[0].isdigit():
        if found.position:
            fields.setdefault("position", found.position)
        if found.reserve is not None:
            fields["status"] = "reserva" if found.reserve else "titular"
    else:
        return fold(segment) in _CAPTAIN or fold(segment) in ("posicao", "pos", "nome", "jogador")
    return True


def _segments(text: str) -> list[str]:
    pieces = (piece.strip(" *_~") for piece in _SEPARATOR.split(text) if piece)
    return [piece for piece in pieces if any(character.isalnum() for character in piece)]


def _unmarked(text: str, fields: Fields, *, numbers: bool) -> list[str]:
    left = []
    for segment in _segments(text):
        inner = _segments(segment[1:-1]) if segment.startswith("(") else [segment]
        unknown = [part for part in inner if not _take_mark(part, fields, numbers=numbers)]
        left += [segment] if unknown and unknown == inner else unknown
    return left


def identify(text: str, fields: Fields) -> None:
    """Reads the name, and the number and position around it."""
    text = _BRACKETED.sub(
        lambda m: f"({m[1]})" if m[1].isdigit() or _is_position([m[1]]) else m[0], text
    )
    text = _SECOND_POSITION.sub(
        lambda m: m[1] if all(map(vocabulary.position, m.groups())) else m[0], text
    )
    text = re.sub(r"(?<=\w )(#\d{1,3}|n[º°] ?\d{1,3})\b", r"(\1)", text)
    text = re.sub(r"^(\W*\d{1,3})[.)-](?=[^\d])", r"\1 - ", text)
    names = [_without_prefix(part, fields) for part in _unmarked(text, fields, numbers=True)]
    names = [name for name in names if name]
    # A nickname in brackets is part of the name.
    if len([name for name in names if not name.startswith("(")]) > 1:
        raise UnreadableError(
            f"não sei qual destes é o nome: {', '.join(map(quoted, names))}. Se um deles é a "
            "posição, use GO, ZG, LT, VO, ME ou AT"
        )
    fields["name"] = vocabulary.undecorated(_without_suffix(" ".join(names), fields))


def read(line: str) -> tuple[Fields, list[str]]:
    """The player's fields, and the remarks after his stats that mean nothing to us."""
    fields: Fields = {}
    line = re.sub(r"\[([^\[\]]*\d[^\[\]]*)\]", r"(\1)", _AGE.sub("|", line))
    if sector := _SECTOR.search(line):
        fields["sector"] = sector[1]
        line = line.replace(sector[0], "|")
    stats = _stats(line)
    # HA is never negative, so `HA-4` shows that this line's hyphens only link.
    hyphens_link = any(_key(s) == "ha" and not s["link"] and s["value"][:1] == "-" for s in stats)
    for stat in stats:
        if _key(stat) in fields:
            raise UnreadableError(
                f"{_key(stat).upper()} aparece duas vezes; vai um jogador por linha"
            )
        value = stat["value"].removeprefix("-") if hyphens_link else stat["value"]
        fields[_key(stat)] = value or "(vazio)"

    head = line[: stats[0].start()] if stats else line
    gaps = [line[a.end() : b.start()] for a, b in pairwise(stats)]
    tail = "|".join([*gaps, line[stats[-1].end() :]]) if stats else ""
    if len(_segments(head)) == 0:
        head, tail = tail, ""
    remarks = [r for r in _unmarked(tail, fields, numbers=False) if fold(r) != "e"]
    identify(head, fields)
    complete = {"ha", "ce", "pc"} <= fields.keys()
    for remark in remarks:
        if re.search(r"\d", remark) and not (complete and remark[0].isalpha()):
            raise UnreadableError(f"não entendi {quoted(remark)} na linha de {fields['name']}")
    return fields, remarks
