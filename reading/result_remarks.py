"""All that may stand before or after a game on its line, and what each piece tells.

The list is closed on purpose: words that are not here may mean that the score is not final.
So `hoje` (a game to come) and a bare `prorrogação` (one under way) stay out.
"""

import re
from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple

Score = tuple[int, int]


class Stage(Enum):
    """A round of a cup stands for how many come after it."""

    GROUPS = "groups"
    CUP = "cup"
    FINAL = 0
    SEMIFINAL = 1
    QUARTER_FINAL = 2
    LAST_SIXTEEN = 3


class Told(NamedTuple):
    round: int | None = None
    stage: Stage | None = None
    shootout: Score | None = None
    # The line speaks of a shoot-out, with or without its score.
    went_to_kicks: bool = False
    walkover: bool = False
    is_double: bool = False
    # Whom a walkover is for, as typed.
    winner: str | None = None

    def joined(self, other: "Told") -> "Told | None":
        """None if they contradict each other."""
        pairs = list(zip(self, other, strict=True))
        if any(a and b and a != b for a, b in pairs):
            return None
        return Told._make(a or b for a, b in pairs)


BY = r" ?(?:[x×:–—-]|\ba\b) ?"
_DAY, _MONTH, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:0?[1-9]|1[0-2])", r"(?:\d\d){1,2}"
_MONTHS = (
    "jan(?:eiro)?|fev(?:ereiro)?|mar(?:co)?|abr(?:il)?|maio?|jun(?:ho)?|jul(?:ho)?|ago(?:sto)?"
    "|set(?:embro)?|out(?:ubro)?|nov(?:embro)?|dez(?:embro)?"
)
_DATE = (
    rf"{_DAY}[/.-]{_MONTH}[/.-]{_YEAR}|\d{{4}}-\d\d-\d\d|(?!\d[/.]\d\b){_DAY}[/.]{_MONTH}"
    rf"|{_DAY}(?: de |[/ -])(?:{_MONTHS})(?:(?: de |/){_YEAR})?"
)
_TIME = r"(?:as )?(?:[01]?\d|2[0-3])(?:hs?|h[0-5]\d|(?::[0-5]\d){1,2}h?)"
_WEEKDAY = r"(?:seg(?:unda)?|ter(?:ca)?|qua(?:rta)?|qui(?:nta)?|sex(?:ta)?)(?:-feira)?|sab(?:ado)?"
_STADIUMS = (
    "maracana|morumbis?|pacaembu|caninde|vila belmiro|allianz parque|neo quimica arena"
    "|itaquerao|mineirao|independencia|arena mrv|beira[- ]rio|arena do gremio|olimpico|engenhao"
    "|nilton santos|sao januario|laranjeiras|(?:arena )?fonte nova|barradao|ilha do retiro|arruda"
    "|aflitos|(?:arena )?castelao|arena da baixada|ligga arena|couto pereira|serra dourada|serrinha"
    "|mane garrincha|mangueirao|arena pantanal|arena das dunas|arena conda|ressacada|brinco de ouro"
    "|moises lucarelli|alfredo jaconi|nabi abi chedid|antonio accioly|rei pele|heriberto hulse"
    "|arena"
)
_ORDINAL = r" ?[ao°]?\.? ?"
_KICKS = rf"(?P<home>\d\d?){BY}(?P<away>\d\d?)"
_PENALTIES = r"(?:n[oa]s )?(?:penaltis|penais|penalidades|pens?\.?)"
_WALKOVER = r"w\.? ?o\.?"
_OF_THE_CUP = r"(?: d[oa] (?:copa|taca|liga|campeonato|torneio))?"
_WIDEST_MARGIN = 3


def _kicks(found: re.Match[str]) -> Told | None:
    """In `pênaltis 16:00`, the margin is too wide for a shoot-out."""
    home, away = int(found["home"]), int(found["away"])
    is_a_time = ":" in found.string[found.end("home") : found.start("away")]
    if is_a_time and abs(home - away) > _WIDEST_MARGIN:
        return None
    return Told(shootout=(home, away), went_to_kicks=True)


Meaning = Told | Callable[[re.Match[str]], Told | None]
_ANYWHERE: dict[str, Meaning] = {
    rf"(?:em |dia )?(?:{_DATE})|{_TIME}|{_WEEKDAY}|dom(?:ingo)?|ontem": Told(),
    rf"(?:n[oa] |em )?(?:estadio (?:d[oa] )?)?(?:{_STADIUMS})": Told(),
    r"(?:resultados?|placar)(?: final| finais| oficial)?|fim de (?:jogo|papo)|apito final": Told(),
    r"(?:jogo |partida )?(?:encerrad|finalizad|terminad)[oa]|terminou|ft|fim": Told(),
    r"(?:na |apos (?:a )?)prorrogacao|de virada|gol de penalti": Told(),
    rf"(?:jogos? d[ea] )?(?:ida|volta)|jogo unico|(?:[12]{_ORDINAL})?(?:re)?turno": Told(),
    rf"(?:jogo|partida) ?#?\d+|\d{_ORDINAL}(?:fase|jogo)": Told(),
    r"(?:da )?(?:rodada ?|rod\.? ?|r)(?P<n>\d+)": lambda found: Told(int(found["n"])),
    rf"(?:da )?(?P<n>\d+){_ORDINAL}rodada": lambda found: Told(int(found["n"])),
    r"(?:fase de )?grupos|(?:do )?grupo (?:[a-z]|\d\d?)": Told(stage=Stage.GROUPS),
    r"mata[- ]mata|fase final|playoffs?": Told(stage=Stage.CUP),
    rf"(?:a )?(?:grande )?(?:final|finalissima|decisao){_OF_THE_CUP}": Told(stage=Stage.FINAL),
    rf"(?:semi[- ]?fina(?:l|is)|semis?)(?: \d)?{_OF_THE_CUP}": Told(stage=Stage.SEMIFINAL),
    rf"quartas(?:[- ]de[- ]final)?{_OF_THE_CUP}": Told(stage=Stage.QUARTER_FINAL),
    rf"oitavas(?:[- ]de[- ]final)?{_OF_THE_CUP}": Told(stage=Stage.LAST_SIXTEEN),
    rf"(?:vitoria )?(?:por )?{_WALKOVER}": Told(walkover=True),
    rf"{_WALKOVER} duplo|duplo {_WALKOVER}": Told(walkover=True, is_double=True),
}
# An item's number, or a date that after the game could be a shoot-out.
_BEFORE: dict[str, Meaning] = {r"#?\d{1,4}(?= ?[-–.):|])|#\d+|\d[/.]\d": Told()}
_AFTER: dict[str, Meaning] = {
    rf"(?<=\(){_KICKS}(?=\))": _kicks,
    rf"{_PENALTIES}:? ?{_KICKS}": _kicks,
    rf"{_KICKS} ?{_PENALTIES}": _kicks,
    rf"(?:foi aos |foi para os |decidido )?{_PENALTIES}(?!:? ?\d)": Told(went_to_kicks=True),
    rf"{_WALKOVER} (?:para|pr[oa]|a favor d[eoa]) (?:[oa] )?(?P<team>[^|()]+)": lambda found: Told(
        walkover=True, winner=found["team"]
    ),
}
# Marks that part one piece from the next, and ornaments that say nothing against a result.
GAP = r"[-–—|:.!()/*_=>»•·▪►▶➡→ \ufe0f⚽🏆🥇🔥✅✔🎉👏📅🕓🏟]"
_GAPS = re.compile(f"{GAP}*")
_PIECES = {
    is_after: [
        (re.compile(rf"(?:{pattern})(?![^\W_]|[/:]\d)"), meaning)
        for pattern, meaning in (_ANYWHERE | own).items()
    ]
    for is_after, own in ((False, _BEFORE), (True, _AFTER))
}


def runs(plain: str, start: int, *, is_after: bool) -> Iterator[tuple[int, Told]]:
    """Each place that pieces reach from `start`, and what they told on the way there."""
    waiting, seen = [(start, Told())], set()
    while waiting:
        place, told = waiting.pop()
        gap = _GAPS.match(plain, place)
        assert gap is not None
        if (reached := (gap.end(), told)) in seen:
            continue
        seen.add(reached)
        yield reached
        for pattern, meaning in _PIECES[is_after] if gap.end() < len(plain) else ():
            if found := pattern.match(plain, gap.end()):
                piece = meaning if isinstance(meaning, Told) else meaning(found)
                if both := piece and told.joined(piece):
                    waiting.append((found.end(), both))


def whole(plain: str, start: int = 0, *, is_after: bool = False) -> set[Told]:
    """Every way to account for all the text from `start` on."""
    return {told for place, told in runs(plain, start, is_after=is_after) if place == len(plain)}
