"""What differs between forums. Each method is a template filter of the same name."""

from ..reading.tags import strip_tags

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
