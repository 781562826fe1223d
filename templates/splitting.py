"""Cuts a post that is too long for the forum into parts, each with balanced tags."""

import re

from ..reading.tags import TAG, track

MAX_POST = 60_000
# Room for the tags that a cut has to close.
_SLACK = 500
# The weight of `"`, as `&quot;`.
_HEAVIEST_CHARACTER = 6
_PIECE = rf"{TAG.pattern}|[^\[\n ]{{1,200}} ?|."


def weight(text: str) -> int:
    """The most that a forum may count: bytes, after HTML escaping, with a browser's CR LF."""
    import html

    return len(html.escape(text).encode(errors="replace")) + text.count("\n")


def split(post: str, divider: str) -> list[str]:
    if len(post) * _HEAVIEST_CHARACTER <= MAX_POST:
        return [post.strip()]
    parts, start, reopened = [], 0, ""
    open_tags: list[re.Match[str]] = []
    while weight(reopened + post[start : start + MAX_POST + 1]) > MAX_POST:
        end, open_tags = _best_cut(post, start, open_tags, divider)
        closing = "".join(f"[/{tag['name']}]" for tag in reversed(open_tags))
        parts.append(reopened + post[start:end].strip() + closing)
        start, reopened = end, "".join(tag[0] for tag in open_tags)
    return [*parts, reopened + post[start:].strip()]


def _best_cut(
    post: str, start: int, open_tags: list[re.Match[str]], divider: str
) -> tuple[int, list[re.Match[str]]]:
    """In the second half of the room: between posts, else at a line's end, else between words."""
    stack = list(open_tags)
    best = (-1, start, stack)
    length = sum(weight(tag[0]) for tag in stack)
    for piece in re.compile(_PIECE, re.IGNORECASE | re.DOTALL).finditer(post, start):
        length += weight(piece[0])
        if length > MAX_POST - _SLACK:
            break
        if piece["name"]:
            track(stack, piece)
        if length > MAX_POST // 2:
            line_end = piece[0] == "\n"
            between_posts = line_end and post.startswith(divider, piece.end())
            quality = line_end + (line_end and not stack) + between_posts
            if quality >= best[0]:
                best = (quality, piece.end(), list(stack))
    return best[1], best[2]
