"""A whole thread with nothing left out of its posts, for checking a match."""

from collections.abc import Iterable
from itertools import islice

from . import load, posts
from .copied import headers
from .posts import ForumPost


def _cut(copy: str) -> list[ForumPost]:
    """At each `Mensagem por NICK DATE`. Quotes stay in: a copy does not show where they end."""
    found = list(islice(headers(copy, ()), posts.MAX_POSTS + 1))
    if len(found) > posts.MAX_POSTS:
        return [ForumPost(None, copy)]
    authors = [None, *(author for _, author in found)]
    starts = [0, *(header.end() for header, _ in found)]
    ends = [*(header.start() for header, _ in found), len(copy)]
    return [
        ForumPost(a, copy[start:end]) for a, start, end in zip(authors, starts, ends, strict=True)
    ]


def read(texts: Iterable[tuple[str, bytes]]) -> list[ForumPost]:
    """Only a page's posts have an `id`. In a copy, any member can type another's header."""
    found = load.whole_thread(dict(texts))
    return found if found[0].form == "page" else _cut(found[0].text)
