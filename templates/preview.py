"""A self-contained HTML page that shows a post much as a forum would."""

import html
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bbcode

_ELEMENTS = {"strike": "s", "table": "table", "tr": "tr", "td": "td"}
_LARGEST_PIXEL_SIZE = 29
Formatter = Callable[[str, str, dict[str, str], Any, Any], str]


def _size(_name: str, body: str, options: dict[str, str], _parent: Any, _context: Any) -> str:
    size = options.get("size", "")
    if not re.fullmatch(r"[0-9]{1,3}", size):
        return body
    # Forumeiros counts in pixels and phpBB in percent; their ranges do not meet.
    unit = "px" if int(size) <= _LARGEST_PIXEL_SIZE else "%"
    return f'<span style="font-size:{size}{unit}">{body}</span>'


def _spoiler(_name: str, body: str, options: dict[str, str], _parent: Any, _context: Any) -> str:
    title = html.escape(options.get("spoiler") or "Spoiler")
    return f"<details open><summary>{title}</summary>{body}</details>"


def _unlinked(_name: str, body: str, _options: dict[str, str], _parent: Any, _context: Any) -> str:
    return f"<u>{body}</u>"


def page(parts: list[str]) -> str:
    parser = bbcode.Parser(replace_links=False)
    # Inside a tag it would turn `(c)` into a symbol, whatever `replace_cosmetic` says.
    parser.REPLACE_COSMETIC = ()
    for tag, element in _ELEMENTS.items():
        markup = f"<{element}>%(value)s</{element}>"
        parser.add_simple_formatter(tag, markup, swallow_trailing_newline=tag == "table")
    parser.add_simple_formatter(
        "center", '<div class="center">%(value)s</div>', swallow_trailing_newline=True
    )
    formatters: dict[str, Formatter] = {"size": _size, "url": _unlinked, "img": _unlinked}
    for tag, formatter in formatters.items():
        parser.add_formatter(tag, formatter)
    parser.add_formatter("spoiler", _spoiler, swallow_trailing_newline=True)
    posts = "\n".join(f"<article>{parser.format(part)}</article>" for part in parts)
    frame = Path(__file__).with_name("preview.html").read_text(encoding="utf-8")
    return frame.replace("<!-- posts -->", posts)
