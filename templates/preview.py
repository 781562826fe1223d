"""A self-contained HTML page that shows a post much as a forum would."""

import html
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import bbcode

from ..reading.tags import TAG, size_unit, value_of

_ELEMENTS = {"strike": "s", "table": "table", "tr": "tr", "td": "td"}
Formatter = Callable[[str, str, dict[str, str], Any, Any], str]


def _size(_name: str, body: str, options: dict[str, str], _parent: Any, _context: Any) -> str:
    size = options.get("size", "")
    unit = size_unit(size)
    return f'<span style="font-size:{size}{unit}">{body}</span>' if unit else body


def _spoiler(_name: str, body: str, options: dict[str, str], _parent: Any, _context: Any) -> str:
    title = html.escape(unquote(options.get("spoiler") or "Spoiler"))
    return f"<details open><summary>{title}</summary>{body}</details>"


def _quote(_name: str, body: str, options: dict[str, str], _parent: Any, _context: Any) -> str:
    author = html.escape(unquote(options.get("quote", "")))
    return f"<blockquote>{f'<b>{author} escreveu:</b><br>' if author else ''}{body}</blockquote>"


def _with_plain_value(tag: re.Match[str]) -> str:
    """The library would take the apostrophe of `D'Ávila` for a quote that never closes."""
    name, value = tag["name"].lower(), value_of(tag)
    if name in ("spoiler", "quote", "url") and value:
        return f"[{name}={quote(value, errors='replace')}]"
    return tag[0].replace("'", "").replace('"', "")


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
    parser.add_formatter("quote", _quote, strip=True, swallow_trailing_newline=True)
    shown = (parser.format(TAG.sub(_with_plain_value, part)) for part in parts)
    posts = "\n".join(f"<article>{post}</article>" for post in shown)
    frame = Path(__file__).with_name("preview.html").read_text(encoding="utf-8")
    return frame.replace("<!-- posts -->", posts)
