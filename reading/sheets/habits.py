"""Readings that no single line can settle, since they rest on how the whole sheet is written."""

from itertools import groupby

from narrador.reading.sheets import positions
from narrador.reading.sheets.draft import Draft, Fields
from narrador.reading.words import listing
from narrador.rules.team import Position

_LETTERS = frozenset("GLZDVMA")
_MOST_KEEPERS = 3
_NEWSPAPER_GROUPS = range(3, 7)


def _is_starter(fields: Fields) -> bool:
    return fields.get("status", fields.get("section")) != "reserva"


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
        if not heading or positions.position(heading) is not Position.KEEPER:
            continue
        unplaced = [fields for fields in group if "position" not in fields]
        most = _MOST_KEEPERS if positions.is_group(heading) else 1
        if sum(map(_is_starter, unplaced)) > most:
            for fields in unplaced[1:]:
                fields["heading"] = ""


def _read_newspaper_groups(rows: list[Fields], draft: Draft) -> None:
    """Semicolons part the keeper, the defence, the midfield and the attack."""
    groups: list[list[Fields]] = [[]]
    for fields in filter(_is_starter, rows):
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


def apply(draft: Draft) -> None:
    rows = [fields for _, fields in draft.rows]
    _read_letters(rows)
    _limit_keeper_heading(rows)
    _read_newspaper_groups(rows, draft)
    _doubt_rare_forms(rows, draft)
