"""A saved page of a Forumotion theme or of stock phpBB."""

import re
from collections import defaultdict
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ..errors import InputError
from . import copied, posts
from .posts import ForumPost, UnknownLayoutError

MAX_TAGS = 250_000
MAX_DEPTH = 3000
_MAX_COPIES = 400_000
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]{0,20})[^<>]{0,200}")
_NEVER_NESTED = re.compile("br|hr|img|input|meta|link|wbr|source|p|li|dd|dt|td|tr|th|option")
_COPIED = re.compile("b|i|u|s|em|strong|font|small|big|strike|tt|code|nobr")
_COPY_INTO = ("p", "div", "li", "dd", "dt")

_POSTS = '[class*="post--"], div.post[id], tr.post[id], div.post-wrap[id]'
# Each list is tried in order, and its comments name the themes that an entry is for.
_AUTHORS = (
    ".postprofile-name",  # ModernBB
    ".post-author-name",  # AwesomeBB
    "h4.username",  # PunBB
    "span.name strong",  # phpBB2
    "p.author strong",  # stock phpBB
    'p.author a[href*="/u"]',  # phpBB3, Invision
    ".postprofile dt strong",
    "span.name",
)
_BODIES = (
    ".post-content",  # AwesomeBB
    ".entry-content",  # PunBB
    ".post-entry > div:not([class])",  # Invision
    "div.content",  # phpBB3, ModernBB, stock phpBB
    ".postbody > div:not([class])",  # phpBB2
)
_BYLINES = (
    "p.author",
    ".topic-date",
    ".post-date",
    ".posthead",
    ".post-header",
    "td + td .postdetails",
)
_NOT_HIS_TAGS = frozenset(
    {"blockquote", "script", "style", "noscript", "iframe", "textarea", "s", "strike", "del"}
)
_NOT_HIS_CLASSES = frozenset(
    {"signature_div", "sig-content", "post-signature", "signature", "postprofile", "quote"}
    | {"fa_like_div", "vote", "post-footer", "profile-icons", "back2top", "spoiler_title"}
)
_BLOCKS = frozenset(
    {"br", "hr", "p", "div", "li", "tr", "dl", "dd", "center", "blockquote", "table"}
)


def _is_too_much(html: str) -> bool:
    if html.count("<") > MAX_TAGS:
        return True
    opened: dict[str, list[str]] = defaultdict(list)
    # The parser keeps at most three that are alike, so only the different ones add up.
    to_copy: set[str] = set()
    depth = copies = 0
    for tag in _TAG.finditer(html):
        name = tag[2].lower()
        copies += len(to_copy) if name in _COPY_INTO else 0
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


def _check_size(html: str, source: str) -> None:
    """Comes before the parser, which a small page can make ask for gigabytes.

    HTML5 takes time in the square of the nesting, and copies every unclosed `<b>` or `<font>`
    into each later paragraph.
    """
    if _is_too_much(html):
        raise InputError(
            f"{source} tem mais de {MAX_TAGS} tags, ou tags abertas demais para uma página de "
            "fórum. Copie o texto dos últimos posts e use-o no lugar dela."
        )


def _classes(node: LexborNode) -> list[str]:
    return (node.attributes.get("class") or "").split()


def _post_id(node: LexborNode) -> int | None:
    """0 for an advertisement dressed as a post."""
    classes = _classes(node)
    marks = [name for name in classes if name.startswith("post--")]
    if {"post", "post-wrap"}.intersection(classes):
        marks.append(node.id or "")
    numbers = (re.fullmatch(r"(?:post--?|p)([0-9]{1,12})", mark) for mark in marks)
    return next((int(number[1]) for number in numbers if number), None)


def _own(post: LexborNode, selectors: tuple[str, ...]) -> Iterator[LexborNode]:
    """An unclosed tag puts the next posts inside this one, and a quote may hold a spoiler."""
    for node in filter(None, map(post.css_first, selectors)):
        above = node.parent
        while above and above.tag != "blockquote" and _post_id(above) is None:
            above = above.parent
        if above and above.tag != "blockquote" and _post_id(above) == _post_id(post):
            yield node


def _is_left_out(node: LexborNode) -> bool:
    if node.tag in _NOT_HIS_TAGS or _NOT_HIS_CLASSES.intersection(_classes(node)):
        return True
    is_caption = node.tag == "dt" and node.parent and "codebox" in _classes(node.parent)
    struck = "line-through" in (node.attributes.get("style") or "")
    return bool(is_caption) or struck or _post_id(node) is not None


def _text(root: LexborNode) -> str:
    pieces: list[str] = []
    waiting: list[LexborNode | str] = [*reversed(list(root.iter(include_text=True)))]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif node.is_text_node:
            pieces.append((node.text_content or "").replace("\n", " "))
        elif node.is_element_node:
            gap = "\n" if node.tag in _BLOCKS else " " if node.tag in ("td", "img") else ""
            pieces.append(gap)
            if node.tag != "br" and not _is_left_out(node):
                waiting += [gap, *list(node.iter(include_text=True))[::-1]]
    return "".join(pieces)


def _words(node: LexborNode) -> str:
    return " ".join(node.text().split())


def _author(post: LexborNode) -> str | None:
    if name := next(filter(None, map(_words, _own(post, _AUTHORS))), None):
        return name
    bylines = (_words(node) for node in _own(post, ("p.author",)))
    return copied.byline(re.sub(r"^.{0,30}?\b(?:por|by) ", "", next(bylines, ""))[:150])


def _post(node: LexborNode, number: int) -> ForumPost | None:
    """None for a hidden post, and for the footer row of phpBB2."""
    body = next(_own(node, _BODIES), None)
    if body is None:
        return None
    text = _text(body)
    posts.check_size(0, len(text))
    shown = (posts.find_date(byline.text(separator=" ")[:500]) for byline in _own(node, _BYLINES))
    own = posts.tidy(posts.EDIT_NOTICE.sub("", text))
    post = ForumPost(_author(node), own, number, next(filter(None, shown), None), form="page")
    return posts.with_edit_notice(post, posts.tidy(_text(node)))


def split(html: str, source: str) -> list[ForumPost]:
    _check_size(html, source)
    page = LexborHTMLParser(html)
    found: dict[int, ForumPost] = {}
    for node in page.css(_POSTS):
        number = _post_id(node)
        if number and number not in found and (post := _post(node, number)):
            found[number] = post
    if not found or not all(post.author for post in found.values()):
        asks_to_log_in = not found and page.css_first('input[type="password"]') is not None
        raise UnknownLayoutError(source, asks_to_log_in=asks_to_log_in)
    return list(found.values())
