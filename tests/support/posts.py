"""Checks a post against what the forums accept, with none of the product's own code."""

import html
import re

ALLOWED = {
    "forumeiros": {"b", "i", "u", "strike", "color", "size", "center", "quote", "code", "list"}
    | {"table", "tr", "td", "hr", "spoiler", "*"},
    "phpbb": {"b", "i", "u", "color", "size", "quote", "code", "list", "*"},
}
SIZES = {"forumeiros": range(7, 25), "phpbb": range(50, 201)}
SMILEY = re.compile(r"8\)|:[DPox()|]|;\)|:\w+:")
TAG = re.compile(r"\[(/?)([^\]=]*)(?:=([^\]]*))?\]")


def check(post, forum):
    opened = []
    for closing, name, value in TAG.findall(post):
        assert name in ALLOWED[forum]
        if closing:
            assert opened.pop() == name
        elif name not in ("hr", "*"):
            opened.append(name)
        if name == "size" and not closing:
            assert int(value) in SIZES[forum]
        if name == "spoiler" and not closing:
            assert re.fullmatch('"[^"]+"', value)
    assert opened == []
    assert not set(as_read(post)) & set("[]<>\t")
    assert not SMILEY.search(post)
    assert not SMILEY.search(as_read(post))
    assert all("\n" not in table for table in re.findall(r"(?s)\[table\].*?\[/table\]", post))
    assert len(html.escape(post.strip()).replace("\n", "\r\n").encode()) <= 60_000


def as_read(post):
    return TAG.sub("", post.replace("[/td][td]", " "))


def as_copied(post):
    """From a browser: no tags, and nothing of a closed spoiler."""
    return as_read(re.sub(r"(?s)\[spoiler=.*?\[/spoiler\]", "Spoiler:", post))
