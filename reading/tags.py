"""BBCode tags: finding, nesting and stripping them, in any text and in the narrator's prose."""

import re
import unicodedata

from .errors import InputError

# Wider than what we write: sheets and prose arrive with any forum's tags.
_NAMES = (
    "b|i|u|s|strike|color|size|font|center|left|right|justify|align|quote|code|list|ul|ol|li|"
    r"table|tr|td|th|hr|br|spoiler|hide|url|img|youtube|sub|sup|h[1-6]|\*"
)
# A value may hold brackets, inside quotes or in pairs: `[quote="[BR] Zé"]`, `[url=?a[]=1]`.
_VALUE = r'="[^"\n]{0,500}"(?=\])|(?:=|\(\d|\s\w+=)(?:[^\[\]\n]|\[[\w -]{0,40}\]){0,500}+'
TAG = re.compile(rf"\[(?P<closing>/?)(?P<name>{_NAMES})(?P<value>{_VALUE})?\]", re.IGNORECASE)
STANDALONE = frozenset({"hr", "br", "*"})
_USUAL_PIXEL_SIZE, _LARGEST_PIXEL_SIZE = 13, 29
# A split post reopens every open tag in its next part, so they must leave room for text.
_MAX_DEPTH = 30
_MAX_OPEN_LENGTH = 3000


class NestingError(ValueError):
    def __init__(self, tag: str) -> None:
        super().__init__(tag)
        self.tag = tag


def value_of(tag: re.Match[str]) -> str:
    return (tag["value"] or "").removeprefix("=").strip('"')


def size_unit(size: str) -> str | None:
    """Forumeiros counts in pixels and phpBB in percent; their ranges do not meet."""
    if not re.fullmatch(r"[0-9]{1,3}", size):
        return None
    return "px" if int(size) <= _LARGEST_PIXEL_SIZE else "%"


def is_small(size: str) -> bool:
    unit = size_unit(size)
    return unit is not None and int(size) < (_USUAL_PIXEL_SIZE if unit == "px" else 100)


def track(open_tags: list[re.Match[str]], tag: re.Match[str]) -> None:
    """Updates the stack of open tags with the next tag of a text."""
    name = tag["name"].lower()
    if name in STANDALONE:
        return
    if not tag["closing"]:
        open_tags.append(tag)
        if len(open_tags) > _MAX_DEPTH or sum(len(t[0]) for t in open_tags) > _MAX_OPEN_LENGTH:
            raise NestingError(tag[0])
    elif open_tags and open_tags[-1]["name"].lower() == name:
        open_tags.pop()
    else:
        raise NestingError(tag[0])


def check_nesting(text: str) -> None:
    open_tags: list[re.Match[str]] = []
    for tag in TAG.finditer(text):
        track(open_tags, tag)
    if open_tags:
        raise NestingError(open_tags[-1][0])


def strip_tags(text: str) -> str:
    return TAG.sub("", text)


MAX_PROSE = 200_000
MAX_TAGS = 2000


class UnbalancedProseError(InputError):
    def __init__(self, tag: str) -> None:
        self.tag = tag


def prose(text: str, *, keeps_tags: bool) -> str:
    if len(text) > MAX_PROSE:
        raise InputError(f"A narração passa de {MAX_PROSE} caracteres. Divida-a.")
    if keeps_tags:
        _check_tags(text)
    return unicodedata.normalize("NFC", text).strip()


def _check_tags(text: str) -> None:
    if len(TAG.findall(text)) > MAX_TAGS:
        raise InputError(f"A narração passa de {MAX_TAGS} tags. Divida-a.")
    try:
        check_nesting(text)
    except NestingError as error:
        raise UnbalancedProseError(error.tag) from error
