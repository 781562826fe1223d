"""Measures a page before it is parsed.

An HTML5 parser takes time in the square of the nesting, and copies every unclosed `<b>` or
`<font>` into each later paragraph, so a small page can ask for gigabytes.
"""

import re
from collections import defaultdict

from narrador.reading.errors import InputError

MAX_TAGS = 250_000
MAX_DEPTH = 3000
_MAX_COPIES = 400_000
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]{0,20})[^<>]{0,200}")
_NEVER_NESTED = re.compile("br|hr|img|input|meta|link|wbr|source|p|li|dd|dt|td|tr|th|option")
_COPIED = re.compile("b|i|u|s|em|strong|font|small|big|strike|tt|code|nobr")
_BLOCKS = ("p", "div", "li", "dd", "dt")


def _is_too_much(html: str) -> bool:
    if html.count("<") > MAX_TAGS:
        return True
    opened: dict[str, list[str]] = defaultdict(list)
    # The parser keeps at most three that are alike, so only the different ones add up.
    to_copy: set[str] = set()
    depth = copies = 0
    for tag in _TAG.finditer(html):
        name = tag[2].lower()
        copies += len(to_copy) if name in _BLOCKS else 0
        if tag[1] and opened[name]:
            to_copy.discard(opened[name].pop())
            depth -= 1
        elif not tag[1] and not _NEVER_NESTED.fullmatch(name):
            opened[name].append(tag[0])
            depth += 1
            if _COPIED.fullmatch(name):
                to_copy.add(tag[0])
        if depth > MAX_DEPTH or copies > _MAX_COPIES:
            return True
    return False


def check(html: str, source: str) -> None:
    if _is_too_much(html):
        raise InputError(
            f"{source} tem mais de {MAX_TAGS} tags, ou tags abertas demais para uma página de "
            "fórum. Copie o texto dos últimos posts e use-o no lugar dela."
        )
