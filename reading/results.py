"""Lines such as `São Paulo 2 x 1 Atlético-MG`, as people type and save them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from narrador.reading.clubs import Clubs
from narrador.reading.errors import InputError, quoted
from narrador.reading.text import fold, one_line

MAX_LINE, MAX_LINES = 300, 10_000
Score = tuple[int, int]
_GOALS_OR_KICKS = (
    "Não sei o que são gols e o que são pênaltis. Escreva como Aurora 2 x 1 Cometa ou, se houve "
    "pênaltis, Aurora 1 x 1 Cometa (4 x 3)."
)
_BY = r"\s*(?:[x×:–—-]|\ba\b)\s*"
_SCORE = re.compile(rf"(?i)(\d{{1,2}})(?:{_BY}|a)(\d{{1,2}})")
_KICKS = rf"(?P<home>\d{{1,2}}){_BY}(?P<away>\d{{1,2}})"
_PENALTIES = r"(?:n[oa]s )?p[eê]n(?:altis|\.)?"
# After the result. A bare `4 x 3` needs its brackets.
_SHOOTOUTS = [
    re.compile(rf"(?i)[\s,-]*{pattern}[\s.]*$")
    for pattern in (
        rf"\(\s*(?:{_PENALTIES}:?\s*)?{_KICKS}\s*(?:{_PENALTIES})?\s*\)",
        rf"\b{_PENALTIES}:?\s*{_KICKS}",
        rf"\b{_KICKS}\s*{_PENALTIES}",
    )
]
_INNER_SHOOTOUT = re.compile(
    rf"(?i)(?<=\d)\s*\((?P<home>\d{{1,2}})\)?{_BY}\(?(?P<away>\d{{1,2}})\)\s*(?=\d)"
)
_BRACKETED = re.compile(rf"(?i)\( ?(\d{{1,2}}) ?\){_BY}\( ?(\d{{1,2}}) ?\)")
_OF_A_SHOOTOUT = re.compile(r"(?i)\bp[eê]n(?:altis|alidades)?\b")
_WALKOVER = re.compile(r"(?i)[\s,-]*\(?\b(?:por )?w\.? ?o\b\.?\)?\s*$")
# A state's two letters are part of a name, and no remark.
_REMARK = re.compile(r"\s*\([^()]*[^\W\d]{3}[^()]*\)\s*$|\s[-–—]\s[^\W\d]{3}\D*(?:\d\dh\d*)?$")
_CALLED_OFF = re.compile(r"(?i)\b(?:anulad|cancelad|adiad|suspens|parcial)")
_AWAY_FIRST = re.compile(r"(?i)\b(?:visitante|fora|away)\b.*\b(?:mandante|casa|home)\b")
_TAG = re.compile(
    r"(?i)\[/?(?:b|i|u|color|size|center|font|list|\*|tr|table|quote|spoiler)\b[^\]]*\]|\[\*\]|\*\*"
)
_CELL_END = re.compile(r"(?i)\[/?td\]|[;,|\t\"]")
# A round, a date, a time or an item's number, each of which may come before the teams.
_LEAD_IN = re.compile(
    r"(?i)\W*(?:(?:rodada|jogo) ?\d+|\d+ ?[ªºa°]? rodada|\d{4}-\d\d-\d\d"
    r"|\d{1,2}[/.]\d{1,2}(?:[/.]\d{2,4})?"
    r"|\d{1,2}(?::|h)\d\d(?::\d\d)?|\d{1,2}h\b|(?:seg|ter|qua|qui|sex|s[aá]b|dom)\b|\d{1,3}\b)\W*"
)
_MIDDLE = re.compile(rf"(?i)(?<![\d/])(?=(\d{{1,2}})(?:{_BY}|\s+)(\d{{1,2}})(?![\d/]))")
_LAST = re.compile(rf"(?i)[\s:=-]+(\d{{1,2}})(?:{_BY}|\s+)(\d{{1,2}})[\s.]*$")
_BETWEEN = re.compile(r"(?i)\s+(?:x|×|vs\.?|-|–)\s+|\s")


class Typed(NamedTuple):
    home: int
    away: int
    score: Score
    shootout: Score | None = None
    walkover: bool = False


def score(text: str, where: str) -> Score:
    found = _SCORE.fullmatch(text.strip())
    if not found:
        raise InputError(f"{where}: não entendi {quoted(text)}. Escreva como 2x1.")
    return int(found[1]), int(found[2])


def _readings(text: str) -> Iterator[tuple[str, str, Score]]:
    for found in _MIDDLE.finditer(text):
        yield text[: found.start()], text[found.end(2) :], (int(found[1]), int(found[2]))
    for found in _BRACKETED.finditer(text):
        yield text[: found.start()], text[found.end() :], (int(found[1]), int(found[2]))
    if last := _LAST.search(text):
        teams = text[: last.start()]
        for gap in _BETWEEN.finditer(teams):
            yield teams[: gap.start()], teams[gap.end() :], (int(last[1]), int(last[2]))


def _without_lead_ins(text: str) -> Iterator[str]:
    """The text itself comes first, since a team may be `15 de Novembro`."""
    yield text
    while found := _LEAD_IN.match(text):
        yield (text := text[found.end() :])


def _game(text: str, clubs: Clubs) -> Typed:
    for rest in _without_lead_ins(text):
        readings = [(clubs.candidates(h), clubs.candidates(a), s) for h, a, s in _readings(rest)]
        games = {Typed(h[0], a[0], s) for h, a, s in readings if len(h) == len(a) == 1}
        if len(games) == 1:
            return games.pop()
        if games:
            raise InputError("A linha pode ser lida de mais de um jeito.")
    for home, away, _ in _readings(rest):
        if fold(home) and fold(away):
            clubs.find(home.strip(" -"), by_start=False)
            clubs.find(away.strip(" -"), by_start=False)
    raise InputError("Não achei dois times e um placar. Escreva como: Aurora 2 x 1 Cometa.")


def _is_a_title(text: str, clubs: Clubs) -> bool:
    """A heading, a table's header or a comment: no score, and no team."""
    if text.startswith(("#", "//")) and not text[1:2].isdigit():
        return True
    folded = f" {fold(text)} "
    has_a_team = any(f" {fold(name)} " in folded for name in clubs.names)
    without_dates = re.sub(r"\d+(?:[-/.]\d+){2}|\d{4}[-/]\d+|\d\d/\d\d|\d+[:h]\d\d", "", text)
    has_a_score = re.search(rf"(?i)\d(?:{_BY}|\s+)\d", without_dates) or _BRACKETED.search(text)
    return not has_a_team and not has_a_score


def _game_despite_a_remark(text: str, clubs: Clubs) -> Typed:
    try:
        return _game(text, clubs)
    except InputError:
        remark = _REMARK.search(text)
        if not remark or _CALLED_OFF.search(text):
            raise
    rest = text[: remark.start()]
    game = _game(rest, clubs)
    # The kicks may be all that the line gives: `Aurora 4 x 3 Cometa (nos pênaltis)`.
    has_a_winner = game.score[0] != game.score[1]
    has_two_scores = _BRACKETED.search(rest) and _SCORE.search(remark[0])
    if (has_a_winner and _OF_A_SHOOTOUT.search(remark[0])) or has_two_scores:
        raise InputError(_GOALS_OR_KICKS)
    return game


def _check_brackets(text: str, kicks: re.Match[str], clubs: Clubs) -> None:
    """Beside a shoot-out, a score in brackets could be either of the two."""
    if kicks.re is not _INNER_SHOOTOUT:
        is_unsure = bool(_BRACKETED.search(text))
    else:
        # The figures outside may end and start names: `Schalke 04 (2) x (1) 15 de Novembro`.
        homes = _without_lead_ins(text[: kicks.start()])
        away = _REMARK.sub("", text[kicks.end() :])
        is_unsure = bool(clubs.candidates(away)) and any(map(clubs.candidates, homes))
    if is_unsure:
        raise InputError(_GOALS_OR_KICKS)


def line(raw: str, clubs: Clubs) -> Typed | None:
    """None for a line that holds no game."""
    if len(raw) > MAX_LINE:
        raise InputError(f"A linha passa de {MAX_LINE} caracteres.")
    text = one_line(_CELL_END.sub(" ", _TAG.sub("", raw)))
    if _is_a_title(text, clubs):
        if _AWAY_FIRST.search(text):
            raise InputError("O time da casa tem de vir antes do visitante.")
        return None
    if re.search(r"(?<![\d\s])\s[-−]\d", text):
        raise InputError("Um placar não pode ser negativo.")
    text, walkovers = _WALKOVER.subn("", text)
    kicks = next(
        filter(None, (pattern.search(text) for pattern in (_INNER_SHOOTOUT, *_SHOOTOUTS))), None
    )
    if kicks:
        _check_brackets(text, kicks, clubs)
        text = (
            f"{text[: kicks.start()]}{' x ' * (kicks.re is _INNER_SHOOTOUT)}{text[kicks.end() :]}"
        )
    game = _game_despite_a_remark(text, clubs)
    if game.home == game.away:
        raise InputError("Um time não joga contra si mesmo.")
    shootout = (int(kicks["home"]), int(kicks["away"])) if kicks else None
    return game._replace(shootout=shootout, walkover=bool(walkovers))


def arguments(words: list[str], clubs: Clubs) -> Typed:
    """`HOME AWAY 2x1` on a command line, or any form that a file's line may have."""
    for size in (1, 3):
        if len(words) > size + 1 and _SCORE.fullmatch(typed := "".join(words[-size:])):
            return Typed(*clubs.pair(words[:-size]), score(typed, "Placar"))
    if game := line(" ".join(words), clubs):
        return game
    raise InputError("Diga os dois times e o placar, como em: aurora cometa 2x1.")
