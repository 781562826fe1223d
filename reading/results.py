"""Lines such as `São Paulo 2 x 1 Atlético-MG`. One counts only if all of it is accounted for.

The list of remarks that may stand around a game is closed on purpose: other words may mean that
the score is not final. So `hoje` (a game to come) and a bare `prorrogação` (one under way)
stay out.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from enum import Enum
from typing import NamedTuple

from .clubs import Clubs
from .errors import InputError, quoted
from .text import fold, one_line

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


_BY = r" ?(?:[x×:–—-]|\ba\b) ?"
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
_WEEKDAY = (
    r"(?:seg(?:unda)?|ter(?:ca)?|qua(?:rta)?|qui(?:nta)?|sex(?:ta)?)(?:-feira)?"
    r"|sab(?:ado)?|dom(?:ingo)?"
)
_OVER = (
    "(?:resultados?|placar) (?:final|finais|oficial)|fim de (?:jogo|papo)|apito final|terminou|ft"
    "|fim|(?:jogo |partida )?(?:encerrad|finalizad|terminad)[oa]|(?:na |apos (?:a )?)prorrogacao"
    "|ontem"
)
# A date with no year is this year's, unless it comes round again within so many days.
_DAYS_AHEAD = 60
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
_KICKS = rf"(?P<home>\d\d?){_BY}(?P<away>\d\d?)"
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
    rf"(?:em |dia )?(?:{_DATE})|{_TIME}|{_WEEKDAY}": Told(),
    rf"(?:n[oa] |em )?(?:estadio (?:d[oa] )?)?(?:{_STADIUMS})": Told(),
    rf"{_OVER}|resultados?|placar|de virada|gol de penalti": Told(),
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
_GAP = r"[-–—|:.!()/*_=>»•·▪►▶➡→ \ufe0f⚽🏆🥇🔥✅✔🎉👏📅🕓🏟]"
_GAPS = re.compile(f"{_GAP}*")
_PIECES = {
    is_after: [
        (re.compile(rf"(?:{pattern})(?![^\W_]|[/:]\d)"), meaning)
        for pattern, meaning in (_ANYWHERE | own).items()
    ]
    for is_after, own in ((False, _BEFORE), (True, _AFTER))
}


def _runs(plain: str, start: int, *, is_after: bool) -> Iterator[tuple[int, Told]]:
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


def _whole(plain: str, start: int = 0, *, is_after: bool = False) -> set[Told]:
    """Every way to account for all the text from `start` on."""
    return {told for place, told in _runs(plain, start, is_after=is_after) if place == len(plain)}


MAX_LINE, MAX_LINES = 300, 10_000
_NO_GAME = "Não achei dois times e um placar. Escreva como: Aurora 2 x 1 Cometa."
_GOALS_OR_KICKS = (
    "Não sei o que são gols e o que são pênaltis. Escreva como Aurora 2 x 1 Cometa ou, se houve "
    "pênaltis, Aurora 1 x 1 Cometa (4 x 3)."
)
_TAG = re.compile(
    r"(?i)\[/?(?:b|i|u|color|size|center|font|list|\*|tr|table|quote|spoiler)\b[^\]]*\]|\[\*\]|\*"
)
_CELL_END = re.compile(r"(?i)\[/?td\]|[;|\t\"]|(?<!\d),|,(?!\d)|,(?=\d\d?[,\t])|,(?=\d\d?\s*$)")
_SCORE = re.compile(rf"(?i)(\d\d?)(?:{_BY}|a)(\d\d?)")
_GOALS = r"(?<![\d/,])(?P<home>\d\d?){}(?P<away>\d\d?)(?![\d/,'’%°])"
# Each may start at any figure, so that `Schalke 04 10 x 0 15 de Novembro` is found.
_SCORES = [
    re.compile(f"(?=(?P<all>{form}))")
    for form in (
        _GOALS.format(rf"(?:{_BY}|\|[x×-]\|)"),
        r"(?<=\|)" + _GOALS.format(r"\|") + r"(?=\||$)",
        rf"\((?P<home>\d\d?)\){_BY}\((?P<away>\d\d?)\)",
        _GOALS.format(rf" ?\((?P<kicks>\d\d?\)?{_BY}\(?\d\d?)\) ?"),
    )
]
_VERSUS = re.compile(r"[ |](?:x|×|vs?\.?|contra|-|–)[ |]|[ |]")
_AFTER_A_NAME = re.compile(rf"(?<=[^\W_]|\))(?={_GAP})")
_NEGATIVE = re.compile(r"(?<![\d ]) [-−]\d(?!\d?/)|\d ?x ?[-−]\d")
_DAY_AND_MONTH = r"(?:0?[1-9]|[12]\d|3[01])-(?:0[1-9]|1[0-2])"
_DATE_OR_TIME = re.compile(rf"\d\d?:[0-5]\d|\d\d-0[1-9]|{_DAY_AND_MONTH}")
_DATE_OR_KICKS = re.compile(rf"\(({_DAY_AND_MONTH})\)")
_AWAY_FIRST = re.compile(r"\b(?:visitante|fora|away)\b.*\b(?:mandante|casa|home)\b")
_NAME = re.compile(r"[\w ()/.'’&-]*")


class Typed(NamedTuple):
    home: int
    away: int
    score: Score
    told: Told = Told()


class Title(NamedTuple):
    """`told` is None if it has words that are not known."""

    told: Told | None


class _Reading(NamedTuple):
    game: Typed
    figures: re.Match[str]
    # What stands before and after the game.
    remarks: str


def score(text: str, where: str) -> Score:
    found = _SCORE.fullmatch(text.strip())
    if not found:
        raise InputError(f"{where}: não entendi {quoted(text)}. Escreva como 2x1.")
    return int(found[1]), int(found[2])


def stage(text: str, where: str) -> Told:
    """A round as a heading would name it: `semifinal`, `grupos`, `3ª rodada`."""
    told = next(iter(_whole(_plain(one_line(text)[:MAX_LINE]))), Told())
    if not (told.round or told.stage):
        raise InputError(
            f"{where}: não entendi {quoted(text)}. Diga o número da rodada, ou uma fase como "
            "grupos, semifinal ou final."
        )
    return Told(told.round, told.stage)


def _tidy(raw: str) -> str:
    """With `|` between cells, and round brackets."""
    text = one_line(_CELL_END.sub("|", _TAG.sub("", raw))).replace("[", "(").replace("]", ")")
    return re.sub(r"(?<=\() | (?=\))", "", re.sub(r" ?\|[| ]*", "|", text))


def _plain(text: str) -> str:
    """Without case or accents, and letter for letter, so that a place holds in both."""
    return "".join(unicodedata.normalize("NFKD", letter)[0].lower()[0] for letter in text)


class _Line:
    def __init__(self, raw: str, clubs: Clubs) -> None:
        self.text, self.clubs = _tidy(raw), clubs
        self.plain = _plain(self.text)
        self.starts = sorted(_runs(self.plain, 0, is_after=False), key=lambda run: run[0])
        self.scores = [found for form in _SCORES for found in form.finditer(self.plain)]

    def _name(self, start: int, end: int) -> str:
        return self.text[start:end].strip(" |:=_-–—")

    def team(self, start: int, end: int) -> int | None:
        name = self._name(start, end)
        found = self.clubs.candidates(name) if name.count("(") == name.count(")") else []
        # Names are compared without their marks, which would let `Santos???` pass.
        marks = set(_NAME.sub("", name))
        return found[0] if len(found) == 1 and marks <= set(self.clubs.names[found[0]]) else None

    def _name_ends(self, start: int) -> list[int]:
        return [*(end.end() for end in _AFTER_A_NAME.finditer(self.plain, start)), len(self.plain)]

    def _teams(self, start: int, figures: re.Match[str]) -> Iterator[tuple[int, int, int]]:
        """And the place where the game ends. The score is between them, or after both."""
        before, after = figures.span("all")
        if (home := self.team(start, before)) is not None:
            for end in self._name_ends(after):
                if (away := self.team(after, end)) is not None:
                    yield home, away, end
        for gap in _VERSUS.finditer(self.plain, start, before):
            home, away = self.team(start, gap.start()), self.team(gap.end(), before)
            if home is not None and away is not None and home != away:
                yield home, away, after

    def _games(self) -> Iterator[tuple[_Reading, int]]:
        for start, told in self.starts:
            for figures in self.scores:
                goals = int(figures["home"]), int(figures["away"])
                if kicks := figures.groupdict().get("kicks"):
                    shootout = score(re.sub("[()]", "", kicks), "Pênaltis")
                    said = told._replace(shootout=shootout, went_to_kicks=True)
                else:
                    said = told
                for home, away, end in self._teams(start, figures):
                    remarks = f"{self.plain[:start]}|{self.plain[end:]}"
                    yield _Reading(Typed(home, away, goals, said), figures, remarks), end

    def readings(self) -> Iterator[_Reading]:
        for (game, figures, remarks), end in self._games():
            for more in _whole(self.plain, end, is_after=True):
                if told := game.told.joined(more):
                    yield _Reading(game._replace(told=told), figures, remarks)

    def is_only_a_fixture(self) -> bool:
        """In `Schalke 04 x 15 de Novembro`, the figures are the names'."""
        return any(
            self.team(start, gap.start()) is not None and self.team(gap.end(), end) is not None
            for gap in re.finditer(rf"(?<=\d){_BY}(?=\d)", self.plain)
            for start, _ in self.starts
            for end in self._name_ends(gap.end())
        )

    def _is_in_a_date(self, figures: re.Match[str]) -> bool:
        dates = re.finditer(r"\d+-\d+-\d+", self.plain)
        return any(found.start() <= figures.start() < found.end() for found in dates)

    def fault(self) -> InputError:
        """Of a line that has no reading."""
        if ends := [end for _, end in self._games()]:
            reached = max(p for end in ends for p, _ in _runs(self.plain, end, is_after=True))
            return _unknown(self.text[reached:] or self.text[max(ends) :])
        for figures in (figures for figures in self.scores if not self._is_in_a_date(figures)):
            before, after = figures.span("all")
            start = max((start for start, _ in self.starts if start < before), default=0)
            words = [found.start() for found in re.finditer(r"(?<!\w)\w", self.plain[:before])]
            known = next((at for at in words if self.team(at, before) is not None), start)
            if known > start:
                return _unknown(self.text[start:known])
            names = self._name(start, before), self._name(after, len(self.text))
            for name in names if all(map(fold, names)) else ():
                self.clubs.find(name, by_start=False)
                if strange := _NAME.sub("", name):
                    return _unknown(strange)
        return InputError(_NO_GAME)

    def title(self) -> Title | None:
        """A heading, a table's header or a comment: no score, and no team."""
        if self.text.startswith(("#", "//")) and not self.text[1:2].isdigit():
            return Title(next(iter(_whole(self.plain.lstrip("#"))), None))
        if told := _whole(self.plain):
            return Title(told.pop())
        folded = f" {fold(self.text)} "
        undated = re.sub(r"\d+(?:[-/.]\d+){2}|\d{4}[-/]\d+|\d\d/\d\d|\d+[:h]\d\d", "", self.plain)
        has_figures = re.search(rf"\d\)?(?:{_BY}|[ |]+|\|x\|)\(?\d", undated)
        if has_figures or any(f" {fold(name)} " in folded for name in self.clubs.names):
            return None
        if _AWAY_FIRST.search(self.plain):
            raise InputError("O time da casa tem de vir antes do visitante.")
        return Title(None)


def _unknown(words: str) -> InputError:
    return InputError(
        f"Não entendi {quoted(words.strip(' |():-–—'))}, que pode mudar o resultado ou o time. "
        "Se não muda, tire da linha."
    )


def _check_figures(line: _Line, reading: _Reading) -> None:
    (home, away), told = reading.game.score, reading.game.told
    if _DATE_OR_TIME.fullmatch(figures := reading.figures["all"]):
        raise InputError(f"{figures} parece hora ou data. Escreva o placar como 2 x 1.")
    if doubtful := _DATE_OR_KICKS.search(line.plain):
        raise InputError(
            f"Não sei se {doubtful[1]} é data ou placar. Escreva a data como 12/03, e os pênaltis "
            "como 4 x 3."
        )
    is_only_kicks = told.went_to_kicks and not told.shootout and home != away
    if is_only_kicks or (told.shootout and figures.startswith("(")):
        raise InputError(_GOALS_OR_KICKS)
    if told.shootout and told.shootout[0] == told.shootout[1]:
        raise InputError("Uma disputa de pênaltis não termina empatada.")


def _figures_of(written: str) -> list[int]:
    """A date's day, month and, if it has one, year."""
    months = [name[:3] for name in _MONTHS.split("|")]
    pieces = re.findall(rf"\d+|{'|'.join(months)}", written)
    figures = [int(piece) if piece.isdigit() else months.index(piece) + 1 for piece in pieces]
    return figures[::-1] if len(pieces[0]) == 4 else figures


def _is_to_come(remarks: str, today: date) -> bool:
    """By a date after today or by a weekday, unless the line says that the game is over."""
    if re.search(rf"\b(?:{_OVER})\b", remarks):
        return False
    for written in re.findall(rf"(?<!\d)(?:{_DATE})(?!\w)", remarks):
        day, month, *year = _figures_of(written)
        if year:
            return (year[0] + 2000 * (year[0] < 100), month, day) > today.timetuple()[:3]
        soon = (today + timedelta(_DAYS_AHEAD)).timetuple()[:3]
        if (month, day) > (today.month, today.day) or (today.year + 1, month, day) <= soon:
            return True
    return bool(re.search(rf"\b(?:{_WEEKDAY})\b", remarks))


def _check_played(reading: _Reading, today: date) -> None:
    """A table of fixtures shows 0 x 0 until the game is played."""
    told = reading.game.told
    is_blank = reading.game.score == (0, 0) and not (told.went_to_kicks or told.walkover)
    if is_blank and _is_to_come(reading.remarks, today):
        raise InputError(
            "Esse 0 x 0 parece de um jogo que ainda vai acontecer. Tire a linha ou, se o jogo "
            "terminou assim, escreva (encerrado) no fim dela."
        )


def _check_walkover(game: Typed, clubs: Clubs) -> None:
    (home, away), told = game.score, game.told
    if told.is_double and (home or away):
        raise InputError("No W.O. duplo ninguém marca: o placar é 0 x 0.")
    if told.walkover and not told.is_double and home == away:
        raise InputError("Um W.O. tem vencedor. Se os dois faltaram, escreva (W.O. duplo).")
    winner = game.home if home > away else game.away
    if told.winner and (told.is_double or clubs.find(told.winner, by_start=False) != winner):
        raise InputError(f"O placar não dá a vitória a {quoted(told.winner)}, que ganhou o W.O.")


def line(raw: str, clubs: Clubs, today: date | None = None) -> Typed | Title:
    if len(raw) > MAX_LINE:
        raise InputError(f"A linha passa de {MAX_LINE} caracteres.")
    typed = _Line(raw, clubs)
    readings = [] if typed.text.startswith(("# ", "//")) else list(typed.readings())
    if not readings and (title := typed.title()):
        return title
    if _NEGATIVE.search(typed.plain):
        raise InputError("Um placar não pode ser negativo.")
    if typed.is_only_a_fixture():
        raise InputError(_NO_GAME)
    if not readings:
        raise typed.fault()
    for reading in readings:
        _check_figures(typed, reading)
        _check_played(reading, today or date.today())
    game, *others = {reading.game for reading in readings}
    if others:
        has_kicks = any(reading.game.told.shootout for reading in readings)
        raise InputError(_GOALS_OR_KICKS if has_kicks else "A linha pode ser lida de dois jeitos.")
    if game.home == game.away:
        raise InputError("Um time não joga contra si mesmo.")
    _check_walkover(game, clubs)
    return game


def arguments(words: list[str], clubs: Clubs) -> Typed:
    """`HOME AWAY 2x1` on a command line, or any form that a file's line may have."""
    for size in (1, 3):
        if len(words) > size + 1 and _SCORE.fullmatch(typed := "".join(words[-size:])):
            return Typed(*clubs.pair(words[:-size]), score(typed, "Placar"))
    if isinstance(game := line(" ".join(words), clubs), Typed):
        return game
    raise InputError("Diga os dois times e o placar, como em: aurora cometa 2x1.")
