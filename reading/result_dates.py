"""The rounds, dates and times around a result, whose figures are no score."""

import re
from collections.abc import Iterator

# A round, a date, a time or an item's number, each of which may come before the teams.
_LEAD_IN = re.compile(
    r"(?i)\W*(?:(?:rodada|jogo) ?\d+|\d+ ?[ªºa°]? rodada|\d{4}-\d\d-\d\d"
    r"|\d{1,2}[/.]\d{1,2}(?:[/.]\d{2,4})?"
    r"|\d{1,2}(?::|h)\d\d(?::\d\d)?|\d{1,2}h\b|(?:seg|ter|qua|qui|sex|s[aá]b|dom)\b|\d{1,3}\b)\W*"
)
_DAY, _MONTH, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:0?[1-9]|1[0-2])", r"(?:\d\d){1,2}"
# `4/3` could be a shoot-out.
_DATE = rf"(?:{_DAY}[/.-]{_MONTH}[/.-]{_YEAR}|\d{{4}}-\d\d-\d\d|(?!\d[/.]\d\b){_DAY}[/.]{_MONTH})"
_TIME = r"(?:[àa]s )?(?:[01]?\d|2[0-3])(?:h(?:[0-5]\d)?|(?::[0-5]\d){1,2})"
_WEEKDAY = r"(?:seg|ter|qua|qui|sex|s[aá]b|dom)(?:unda|ça|rta|nta|ta|ado|ingo)?(?:-feira)?\.?"
_WHEN = rf"(?:(?:em |dia |{_WEEKDAY} )?{_DATE}(?: (?:- )?{_TIME})?|{_TIME})"
_TRAILING = re.compile(rf"(?i)(?: ?[-–—])?(?: ?\( ?{_WHEN} ?\)| {_WHEN}|(?<= -){_WHEN})[ .]*$")
_DAY_AND_MONTH = rf"{_DAY}-(?:0[1-9]|1[0-2])"
_DATE_OR_SCORE = re.compile(rf"[ (]({_DAY_AND_MONTH})[ ).]*$")


def without_lead_ins(text: str) -> Iterator[str]:
    """The text itself comes first, since a team may be `15 de Novembro`."""
    yield text
    while found := _LEAD_IN.match(text):
        yield (text := text[found.end() :])


def without_trailing(text: str) -> str:
    return _TRAILING.sub("", text)


def without_any(text: str) -> str:
    """Loosely, to see whether other figures are left."""
    return re.sub(r"\d+(?:[-/.]\d+){2}|\d{4}[-/]\d+|\d\d/\d\d|\d+[:h]\d\d", "", text)


def in_a_scores_place(text: str) -> str | None:
    """Figures such as `19:30`, which a fixture has between its teams."""
    found = re.search(rf"\b(?:\d\d?:[0-5]\d|\d\d-0[1-9]|{_DAY_AND_MONTH})\b", text)
    return found[0] if found else None


def doubtful_end(text: str) -> str | None:
    """Figures such as `12-03`, which may be a date as well as a score."""
    found = _DATE_OR_SCORE.search(text)
    return found[1] if found else None
