"""The dates that forums show beside a post."""

import re
from datetime import date, datetime, time, timedelta

_MONTHS = "jan fev|feb mar abr|apr mai|may jun jul ago|aug set|sep out|oct nov dez|dec".split()  # noqa: SIM905
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-zç]{{0,6}}\.?"
_WEEKDAY = r"(?:dom|seg|ter|qua|qui|sex|s[aá]b|sun|mon|tue|wed|thu|fri|sat)[a-zç-]{0,10}\.?,? "
_DAY = "|".join(
    (
        rf"{_MONTH} \d\d?(?:st|nd|rd|th)?(?:,? \d{{4}})?",
        rf"\d\d?(?:st|nd|rd|th|º)? (?:de )?{_MONTH}(?:,? (?:de )?\d{{4}})?",
        r"\d{4}-\d\d-\d\d",
        r"\d\d?[/.]\d\d?[/.]\d{2,4}",
        "hoje|ontem|today|yesterday",
    )
)
DATE = (
    rf"(?:{_WEEKDAY})?(?P<day>{_DAY})(?:,| -| [àa]\(?s\)?| at)? "
    r"(?P<hour>\d\d?)[:h](?P<minute>\d\d)(?::\d\d)?(?: ?(?P<half>[ap])m)?"
)
_DATE = re.compile(rf"(?<!\w){DATE}", re.IGNORECASE)


def _day(text: str) -> date:
    today, numbers = date.today(), [int(number) for number in re.findall(r"\d+", text)]
    if not numbers:
        return today - timedelta(days=text in ("ontem", "yesterday"))
    for month, names in enumerate(_MONTHS, 1):
        if re.search(rf"\b(?:{names})", text):
            return date(numbers[1] if numbers[1:] else today.year, month, numbers[0])
    day, month, year = numbers[::-1] if "-" in text else numbers
    return date(year if year > 99 else 2000 + year, month, day)


def stands_alone(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def find(text: str) -> datetime | None:
    """The first date in the text, if it is one that we know."""
    found = _DATE.search(" ".join(text.split()))
    if not found:
        return None
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    try:
        return datetime.combine(_day(found["day"].lower()), time(hour, int(found["minute"])))
    except ValueError:
        return None
