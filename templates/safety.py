"""Keeps users' text from acting as BBCode, HTML or a smiley.

No escape works on every forum, so the risky characters are replaced.
"""

import re
from collections.abc import Callable
from typing import Any

from ..reading.tags import TAG
from ..reading.text import drop_controls

_LOOKALIKES = str.maketrans({"[": "(", "]": ")", "<": "‹", ">": "›", "\t": " "})
# In a link, a look-alike or a space would lead somewhere else.
_IN_ADDRESSES = str.maketrans({"[": "%5B", "]": "%5D", "<": "%3C", ">": "%3E"})
_ADDRESS = re.compile(
    r"""(?:(?<=\[url\])|(?<=\[img\]))http\S{1,2000}?(?=\[/(?:url|img)\])
    |(?<=\[url=)(?:[^\[\]\s]|\[\w{0,40}\]){1,2000}+(?=\])
    |\b(?:https?://|www\.)[^\s\[\]<>]+""",
    re.IGNORECASE | re.VERBOSE,
)
_SEQUENCES = (list, tuple)
_ENTITY = re.compile(r"&(?=#\w|\w{1,30};)")
_SMILEY = re.compile(r"[8;](?=-?\))|:(?=-?[()|DPOX?!]|\w{1,40}:)", re.IGNORECASE)


def harmless(text: str) -> str:
    return _ENTITY.sub("& ", drop_controls(text.translate(_LOOKALIKES)))


def _around_addresses(
    text: str, treat: Callable[[str], str], on_address: Callable[[str], str]
) -> str:
    pieces, position = [], 0
    for address in _ADDRESS.finditer(text):
        pieces += [treat(text[position : address.start()]), on_address(address[0])]
        position = address.end()
    return "".join(pieces) + treat(text[position:])


def harmless_but_tags(text: str) -> str:
    """For `--say-bbcode`: real tags and addresses stay, and all else is treated as usual."""

    def plain(piece: str) -> str:
        return _around_addresses(piece, harmless, drop_controls)

    pieces, position = [], 0
    text = _ADDRESS.sub(lambda address: address[0].translate(_IN_ADDRESSES), text)
    for tag in TAG.finditer(text):
        inside = tag[0][1:-1]
        if tag["name"].lower() == "url":
            inside = inside.translate(_IN_ADDRESSES)
        pieces += [plain(text[position : tag.start()]), "[", plain(inside), "]"]
        position = tag.end()
    return "".join(pieces) + plain(text[position:])


def harmless_values(value: Any) -> Any:
    """Every value passes through here before a template sees it."""
    if isinstance(value, str):
        return str(value) if value.isalnum() else harmless(str(value))
    if isinstance(value, dict):
        return {str(key): harmless_values(item) for key, item in value.items()}
    if isinstance(value, _SEQUENCES):
        return [harmless_values(item) for item in value]
    return value


def defuse_smileys(text: str) -> str:
    return _SMILEY.sub(r"\g<0> ", text)


def defuse_post(post: str) -> str:
    """Runs on the finished post, since a smiley can form where two pieces meet."""
    return _around_addresses(post, defuse_smileys, str)
