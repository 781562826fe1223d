"""Lines such as `São Paulo 2 x 1 Atlético-MG`, as people type and save them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from narrador.reading import result_dates
from narrador.reading.clubs import Clubs
from narrador.reading.errors import InputError, quoted
from narrador.reading.text import fold, one_line

MAX_LINE, MAX_LINES = 300, 10_000
Score = tuple[int, int]
_WIDEST_MARGIN = 3
_NO_GAME = "Não achei dois times e um placar. Escreva como: Aurora 2 x 1 Cometa."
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
_NAMED_KICKS = re.compile(rf"(?i)\b{_PENALTIES}:?\s*{_KICKS}[\s).]*$")
_INNER_SHOOTOUT = re.compile(
    rf"(?i)(?<=\d)\s*\((?P<home>\d{{1,2}})\)?{_BY}\(?(?P<away>\d{{1,2}})\)\s*(?=\d)"
)
_BRACKETED = re.compile(rf"(?i)\( ?(\d{{1,2}}) ?\){_BY}\( ?(\d{{1,2}}) ?\)")
_OF_A_SHOOTOUT = re.compile(r"(?i)\bp[eê]n(?:altis|alidades)?\b")
_WALKOVER = re.compile(r"(?i)[\s,-]*\(?\b(?:por )?w\.? ?o\b\.?\)?\s*$")
# A state's two letters are part of a name, and no remark.
_REMARK = re.compile(
    r"\s*\([^()]*[^\W\d]{3}[^()]*\)\s*$"
    r"|\s[-–—]\s(?:\d{1,2} de )?[^\W\d]{3}\D*(?:\d\dh\d*|(?<=de )\d{4})?$"
)
_CALLED_OFF = re.compile(r"(?i)\b(?:anulad|cancelad|adiad|suspens|parcial)")
_AWAY_FIRST = re.compile(r"(?i)\b(?:visitante|fora|away)\b.*\b(?:mandante|casa|home)\b")
_TAG = re.compile(
    r"(?i)\[/?(?:b|i|u|color|size|center|font|list|\*|tr|table|quote|spoiler)\b[^\]]*\]|\[\*\]|\*\*"
)
_CELL_END = re.compile(r"(?i)\[/?td\]|[;,|\t\"]")
_MIDDLE = re.compile(rf"(?i)(?<![\d/])(?=(\d{{1,2}})(?:{_BY}|\s+)(\d{{1,2}})(?![\d/]))")
_LAST = re.compile(rf"(?i)[\s:=-]+(\d{{1,2}})(?:{_BY}|\s+)(\d{{1,2}})[\s.]*$")
_BETWEEN_FIGURES = re.compile(rf"(?i)(?<=\d){_BY}(?=\d)")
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


def _ends_in_kicks(text: str) -> bool:
    """`pênaltis 11:10` does. In `pênaltis 16:00`, the margin is too wide for a shoot-out."""
    found = _NAMED_KICKS.search(text)
    return found is not None and abs(int(found["home"]) - int(found["away"])) <= _WIDEST_MARGIN


def _undated(text: str) -> str:
    if _ends_in_kicks(text):
        return text
    text = result_dates.without_trailing(text)
    if not _ends_in_kicks(text) and (figures := result_dates.doubtful_end(text)):
        raise InputError(
            f"Não sei se {figures} é data ou placar. Escreva a data como 12/03, e o placar como "
            "2 x 1."
        )
    return text


def _is_only_a_fixture(text: str, clubs: Clubs) -> bool:
    """In `Schalke 04 x 15 de Novembro`, the figures are the names'."""
    cuts = ((text[: gap.start()], text[gap.end() :]) for gap in _BETWEEN_FIGURES.finditer(text))
    return any(all(map(clubs.candidates, names)) for names in cuts)


def _game(text: str, clubs: Clubs) -> Typed:
    for rest in result_dates.without_lead_ins(text):
        if _is_only_a_fixture(rest, clubs):
            raise InputError(_NO_GAME)
        readings = [(clubs.candidates(h), clubs.candidates(a), s) for h, a, s in _readings(rest)]
        games = {Typed(h[0], a[0], s) for h, a, s in readings if len(h) == len(a) == 1}
        if games and (figures := result_dates.in_a_scores_place(rest)):
            raise InputError(f"{figures} parece hora ou data. Escreva o placar como 2 x 1.")
        if len(games) == 1:
            return games.pop()
        if games:
            raise InputError("A linha pode ser lida de mais de um jeito.")
    for home, away, _ in _readings(rest):
        if fold(home) and fold(away):
            clubs.find(home.strip(" -"), by_start=False)
            clubs.find(away.strip(" -"), by_start=False)
    raise InputError(_NO_GAME)


def _is_a_title(text: str, clubs: Clubs) -> bool:
    """A heading, a table's header or a comment: no score, and no team."""
    if text.startswith(("#", "//")) and not text[1:2].isdigit():
        return True
    folded = f" {fold(text)} "
    has_a_team = any(f" {fold(name)} " in folded for name in clubs.names)
    without_dates = result_dates.without_any(text)
    has_a_score = re.search(rf"(?i)\d(?:{_BY}|\s+)\d", without_dates) or _BRACKETED.search(text)
    return not has_a_team and not has_a_score


def _game_despite_a_remark(text: str, clubs: Clubs) -> Typed:
    try:
        return _game(text, clubs)
    except InputError:
        remark = _REMARK.search(text)
        if not remark or _CALLED_OFF.search(text):
            raise
    rest = _undated(text[: remark.start()])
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
        homes = result_dates.without_lead_ins(text[: kicks.start()])
        away = _REMARK.sub("", text[kicks.end() :])
        is_unsure = bool(clubs.candidates(away)) and any(map(clubs.candidates, homes))
    if is_unsure:
        raise InputError(_GOALS_OR_KICKS)


def line(raw: str, clubs: Clubs) -> Typed | None:
    """None for a line that holds no game."""
    if len(raw) > MAX_LINE:
        raise InputError(f"A linha passa de {MAX_LINE} caracteres.")
    text = one_line(_CELL_END.sub(" ", _TAG.sub("", raw))).replace("[", "(").replace("]", ")")
    if _is_a_title(text, clubs):
        if _AWAY_FIRST.search(text):
            raise InputError("O time da casa tem de vir antes do visitante.")
        return None
    # A date may stand before or after each of the other endings.
    text, walkovers = _WALKOVER.subn("", _undated(text))
    text = _undated(text)
    if re.search(r"(?<![\d\s])\s[-−]\d(?!\d?/)", text):
        raise InputError("Um placar não pode ser negativo.")
    kicks = next(
        filter(None, (pattern.search(text) for pattern in (_INNER_SHOOTOUT, *_SHOOTOUTS))), None
    )
    if kicks:
        _check_brackets(text, kicks, clubs)
        text = (
            f"{text[: kicks.start()]}{' x ' * (kicks.re is _INNER_SHOOTOUT)}{text[kicks.end() :]}"
        )
    game = _game_despite_a_remark(_undated(text), clubs)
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
