"""A forum post, as its author wrote it, and the dates that forums show beside it."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from ..errors import InputError

MAX_POSTS = 20_000
# Three times what a forum takes.
MAX_POST_LENGTH = 200_000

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

EDIT_NOTICE = re.compile(
    r"(?:[ÚU]ltima edi[çc][ãa]o por|Editado pela [úu]ltima vez por|Last edited by) [^\n]{1,200}"
)
# The narrator's own links carry his login.
_LINK_WITH_A_TOKEN = re.compile(r"(?<!\S)\S{0,500}[?&;](?:tid|key|sid|hash|token)=\S*")


def _day(text: str) -> date:
    today, numbers = date.today(), [int(number) for number in re.findall(r"\d+", text)]
    if not numbers:
        return today - timedelta(days=text in ("ontem", "yesterday"))
    for month, names in enumerate(_MONTHS, 1):
        if re.search(rf"\b(?:{names})", text):
            return date(numbers[1] if numbers[1:] else today.year, month, numbers[0])
    day, month, year = numbers[::-1] if "-" in text else numbers
    return date(year if year > 99 else 2000 + year, month, day)


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def find_date(text: str) -> datetime | None:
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


class UnknownLayoutError(InputError):
    def __init__(self, source: str, *, asks_to_log_in: bool) -> None:
        self.source, self.asks_to_log_in = source, asks_to_log_in


class ForumPost(NamedTuple):
    """`text` has no quote, signature or edit notice. Only a saved page gives an `id`."""

    author: str | None
    text: str
    id: int | None = None
    posted: datetime | None = None
    edited: bool = False
    edited_at: datetime | None = None
    # The line of `text` at which a quote starts whose end the copy does not show.
    open_quote: int | None = None
    # A bare copy marks no signature. Typed text was put together by the narrator himself.
    form: Literal["page", "copy", "bare copy", "typed"] = "typed"
    # What another save of the same post says, if it differs.
    other_text: str | None = None
    # When it was posted, where the page tells the time zone too.
    moment: datetime | None = None

    @property
    def sure_text(self) -> str:
        return "\n".join(self.text.split("\n")[: self.open_quote])


def check_size(count: int, length: int = 0) -> None:
    if count > MAX_POSTS or length > MAX_POST_LENGTH:
        raise InputError(
            f"O texto tem mais de {MAX_POSTS} posts, ou um post de mais de {MAX_POST_LENGTH} "
            "caracteres. Copie só o fim do tópico."
        )


def tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.split("\n"))
    joined = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    return _LINK_WITH_A_TOKEN.sub("(link)", joined) if "=" in joined else joined


def with_edit_notice(post: ForumPost, text: str) -> ForumPost:
    """Marks the post if `text` tells of an edit."""
    notices = EDIT_NOTICE.findall(text)
    return post._replace(edited=True, edited_at=find_date(notices[-1])) if notices else post


def _identity(post: ForumPost) -> object:
    return post.id or (post.posted and (post.author, post.posted, post.text))


def _newer(first: ForumPost, second: ForumPost) -> ForumPost:
    if first.edited_at and second.edited_at:
        is_first = first.edited_at > second.edited_at
    else:
        is_first = first.edited and not second.edited
    new, old = (first, second) if is_first else (second, first)
    other = old.text if old.text != new.text else old.other_text
    new = new._replace(author=new.author or old.author)
    return new._replace(other_text=new.other_text if other is None else other)


def compared(earlier: Sequence[ForumPost], later: Sequence[ForumPost]) -> list[ForumPost]:
    """The `later` posts, each with what the `earlier` save of it said, if that differs."""
    same = {_identity(post): post for post in earlier if _identity(post)}
    present = set(map(_identity, later))
    # A copy has no ids. There, it is the post of the same author and minute.
    gone = {(p.author, p.posted): p for p in earlier if not p.id and _identity(p) not in present}
    found = []
    for post in later:
        old = same.get(_identity(post)) or (post.posted and gone.get((post.author, post.posted)))
        found.append(_newer(old, post) if old else post)
    return found


def joined(earlier: Sequence[ForumPost], later: Sequence[ForumPost]) -> list[ForumPost]:
    """Two pieces of one thread, in which each post stands once."""
    found = {_identity(post) or object(): post for post in (*earlier, *compared(earlier, later))}
    in_order = list(found.values())
    if all(post.id for post in in_order):
        in_order.sort(key=lambda post: post.id or 0)
    return in_order
