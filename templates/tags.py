"""Finds BBCode tags, checks their nesting and strips them."""

import re

# Wider than what we write: sheets and prose arrive with any forum's tags.
_NAMES = (
    "b|i|u|s|strike|color|size|font|center|left|right|justify|align|quote|code|list|ul|ol|li|"
    r"table|tr|td|th|hr|br|spoiler|hide|url|img|youtube|sub|sup|h[1-6]|\*"
)
# A value may hold brackets, inside quotes or in pairs: `[quote="[BR] Zé"]`, `[url=?a[]=1]`.
_VALUE = r'="[^"\n]{0,500}"(?=\])|(?:=|\(\d|\s\w+=)(?:[^\[\]\n]|\[[\w -]{0,40}\]){0,500}+'
TAG = re.compile(rf"\[(?P<closing>/?)(?P<name>{_NAMES})(?P<value>{_VALUE})?\]", re.IGNORECASE)
_STANDALONE = frozenset({"hr", "br", "*"})
# A split post reopens every open tag in its next part, so they must leave room for text.
_MAX_DEPTH = 30
_MAX_OPEN_LENGTH = 3000


class NestingError(ValueError):
    def __init__(self, tag: str) -> None:
        super().__init__(tag)
        self.tag = tag


def track(open_tags: list[re.Match[str]], tag: re.Match[str]) -> None:
    """Updates the stack of open tags with the next tag of a text."""
    name = tag["name"].lower()
    if name in _STANDALONE:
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
