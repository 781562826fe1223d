"""What differs between forums. Each method is a template filter of the same name."""

import re

from ..reading.tags import TAG, strip_tags, track

FILTERS = ("big", "small", "centered", "struck", "spoiler", "table")


def row(*cells: object) -> str:
    """A line for the `table` filter. Users' text never holds a tab."""
    return "\t".join(str(cell).replace("\n", " ") for cell in cells)


def _rows(body: str) -> list[list[str]]:
    return [line.split("\t") for line in body.split("\n") if line.strip()]


def _as_list(body: str, bullet: str) -> tuple[str, str]:
    """A caption and the items. Two columns need their titles once; more, on every item."""
    header, *rows = _rows(body)
    wide = len(header) > 2
    titles = [f"{title}: " if wide else "" for title in header[1:]]
    items = []
    for first, *cells in rows:
        rest = [title + cell for title, cell in zip(titles, cells, strict=False) if cell]
        items.append(f"{bullet}[b]{first}[/b]{' · ' if wide else ': '}{' · '.join(rest)}")
    return "" if wide else f"[u]{' / '.join(header)}[/u]\n", "\n".join(items)


class Dialect:
    """Stock phpBB, whose few tags every forum has."""

    divider = "-" * 30

    def big(self, text: str) -> str:
        return f"[size=130]{text}[/size]"

    def small(self, text: str) -> str:
        return f"[size=85]{text}[/size]"

    def centered(self, text: str) -> str:
        return text

    def struck(self, text: str) -> str:
        return f"[color=#808080]{text}[/color]"

    def spoiler(self, body: str, title: str) -> str:
        return f"[quote][b]{title}[/b]\n{body.strip()}[/quote]\n"

    def table(self, body: str) -> str:
        """The first row is the header."""
        caption, items = _as_list(body, "[*]")
        return f"{caption}[list]{items}[/list]\n"

    def finish(self, post: str) -> str:
        return post


class Forumeiros(Dialect):
    divider = "[hr]"

    def big(self, text: str) -> str:
        return f"[size=16]{text}[/size]"

    def small(self, text: str) -> str:
        return f"[size=11]{text}[/size]"

    def centered(self, text: str) -> str:
        return f"[center]{text}[/center]"

    def struck(self, text: str) -> str:
        return f"[strike]{text}[/strike]"

    def spoiler(self, body: str, title: str) -> str:
        quoted = title.replace('"', "'")
        return f'[spoiler="{quoted}"]{body.strip()}[/spoiler]\n'

    def table(self, body: str) -> str:
        # One line: the forum shows each newline in a table as a blank line.
        header, *rows = _rows(body)
        lines = [[f"[b]{title}[/b]" for title in header], *rows]
        cells = ("".join(f"[td]{cell}[/td]" for cell in line) for line in lines)
        return "[table]" + "".join(f"[tr]{line}[/tr]" for line in cells) + "[/table]\n"


class PlainText(Dialect):
    def spoiler(self, body: str, title: str) -> str:
        return f"\n-- {title} --\n{body.strip()}\n\n"

    def table(self, body: str) -> str:
        return "".join(_as_list(body, "- ")) + "\n\n"

    def finish(self, post: str) -> str:
        return strip_tags(post)


PLAIN_TEXT = PlainText()
FORUMS: dict[str, Dialect] = {"forumeiros": Forumeiros(), "phpbb": Dialect()}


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
