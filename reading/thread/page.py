"""A saved page of a Forumotion theme or of stock phpBB."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ..errors import InputError
from . import copied, official, posts
from .posts import ForumPost, UnknownLayoutError

MAX_TAGS = 250_000
MAX_DEPTH = 3000
_MAX_COPIES = 400_000
_POSTS_SAMPLED = 15
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]{0,20})[^<>]{0,200}")
_NEVER_NESTED = re.compile("br|hr|img|input|meta|link|wbr|source|p|li|dd|dt|td|tr|th|option")
_COPIED = re.compile("b|i|u|s|em|strong|font|small|big|strike|tt|code|nobr")
_COPY_INTO = ("p", "div", "li", "dd", "dt")

_POSTS = '[class*="post--"], div.post[id], tr.post[id], div.post-wrap[id]'


class _Theme(NamedTuple):
    """Where a post has its own words, and its author. The first place that holds one counts."""

    body: str
    authors: tuple[str, ...]


_PROFILE = (".postprofile .username", ".postprofile .username-coloured", ".postprofile dt strong")
_THEMES = {
    "AwesomeBB": _Theme(".post-content", (".post-author-name",)),
    "PunBB": _Theme(".entry-content", ("h4.username",)),
    "Invision": _Theme(".post-entry > div:not([class])", (*_PROFILE, "p.author strong")),
    "phpBB3, ModernBB, stock phpBB": _Theme(
        "div.content", (".postprofile-name", "p.author strong", *_PROFILE)
    ),
    "phpBB2": _Theme("td .postbody > div:not([class])", ("span.name strong", "span.name")),
}
_BYLINES = (
    "p.author",
    ".topic-date",
    ".post-date",
    ".posthead",
    ".post-header",
    "td + td .postdetails",
)
_OTHER_PAGES = '.pagination a[href], a[rel="next"][href], a[rel="prev"][href]'
_SIGNATURES = frozenset({"signature_div", "sig-content", "post-signature", "signature"})
_NOT_HIS_TAGS = frozenset(
    {"blockquote", "script", "style", "noscript", "iframe", "textarea", "s", "strike", "del"}
)
_NOT_HIS_CLASSES = frozenset(
    {*_SIGNATURES, "postprofile", "quote"}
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


def _above(node: LexborNode) -> Iterator[LexborNode]:
    """As far as the post that holds it."""
    while (parent := node.parent) and _post_id(node) is None:
        yield (node := parent)


def _own(
    post: LexborNode, selectors: Sequence[str], body: LexborNode | None = None
) -> Iterator[LexborNode]:
    """What the forum put there, and not a member in his quote, his signature or this `body`.

    An unclosed tag puts the next posts inside this one.
    """
    for node in filter(None, map(post.css_first, selectors)):
        above = list(_above(node))
        is_a_members = any(
            tag.tag == "blockquote"
            or _SIGNATURES.intersection(_classes(tag))
            or (body is not None and tag.mem_id == body.mem_id)
            for tag in above
        )
        if above and _post_id(above[-1]) == _post_id(post) and not is_a_members:
            yield node


def _theme(nodes: Sequence[LexborNode]) -> _Theme:
    """One for the page. What a member writes in another's classes lies inside the real body."""
    votes: Counter[_Theme] = Counter()
    for post in nodes[:_POSTS_SAMPLED]:
        bodies = ((len([*_above(n)]), t) for t in _THEMES.values() for n in _own(post, [t.body]))
        votes.update(theme for _, theme in sorted(bodies)[:1])
    return max(_THEMES.values(), key=votes.__getitem__)


def _is_left_out(node: LexborNode) -> bool:
    if node.tag in _NOT_HIS_TAGS or _NOT_HIS_CLASSES.intersection(_classes(node)):
        return True
    is_caption = node.tag == "dt" and node.parent and "codebox" in _classes(node.parent)
    struck = "line-through" in (node.attributes.get("style") or "")
    return bool(is_caption) or struck or _post_id(node) is not None


def _is_a_box(node: LexborNode) -> bool:
    """phpBB has no spoiler, so our posts use a quote of nobody, under a bold title."""
    first = node.css_first("div > :first-child") if "uncited" in _classes(node) else None
    return first is not None and first.tag == "strong" and first.prev is None


def _text(root: LexborNode, *, with_boxes: bool = False) -> str:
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
            if node.tag != "br" and (not _is_left_out(node) or (with_boxes and _is_a_box(node))):
                waiting += [gap, *list(node.iter(include_text=True))[::-1]]
    return "".join(pieces)


def _words(node: LexborNode) -> str:
    return " ".join(node.text().split())


def _author(post: LexborNode, theme: _Theme, body: LexborNode) -> str | None:
    if name := next(filter(None, map(_words, _own(post, theme.authors, body))), None):
        return name
    line = next(_own(post, ["p.author"], body), None)
    links = line.css("a[href]") if line else []
    if members := [a for a in links if re.search(r"/u\d+$", a.attributes["href"] or "")]:
        return _words(members[0])
    signed = line and re.match(r".{0,30}?\b(?:por|by) (.{1,150})", _words(line))
    return copied.byline(signed[1]) if signed else None


def _moment(post: LexborNode, body: LexborNode) -> datetime | None:
    for stamp in _own(post, ["p.author time[datetime]"], body):
        with suppress(ValueError):
            moment = datetime.fromisoformat(stamp.attributes["datetime"] or "")
            return moment if moment.tzinfo else None
    return None


def _post(node: LexborNode, number: int, theme: _Theme) -> ForumPost | None:
    """None for a hidden post, and for the footer row of phpBB2."""
    body = next(_own(node, [theme.body]), None)
    if body is None:
        return None
    text = _text(body)
    posts.check_size(0, len(text))
    if official.HEADING.search(posts.tidy(text)):
        text = _text(body, with_boxes=True)
    bylines = (byline.text(separator=" ")[:500] for byline in _own(node, _BYLINES, body))
    post = ForumPost(
        _author(node, theme, body),
        posts.tidy(posts.EDIT_NOTICE.sub("", text)),
        number,
        next(filter(None, map(posts.find_date, bylines)), None),
        form="page",
        moment=_moment(node, body),
    )
    return posts.with_edit_notice(post, posts.tidy(_text(node)))


class Page(NamedTuple):
    posts: list[ForumPost]
    # Where it says that it is, and the links to its topic's other pages. None is ever stored.
    canonical: str
    links: list[str]


def read(html: str, source: str) -> Page:
    _check_size(html, source)
    page = LexborHTMLParser(html)
    nodes = [(number, node) for node in page.css(_POSTS) if (number := _post_id(node))]
    theme, found = _theme([node for _, node in nodes]), dict[int, ForumPost]()
    for number, node in nodes:
        if number not in found and (post := _post(node, number, theme)):
            found[number] = post
    # A selection may start below its first post's author.
    if not found or not all(post.author for post in [*found.values()][len(found) > 1 :]):
        asks_to_log_in = not found and page.css_first('input[type="password"]') is not None
        raise UnknownLayoutError(source, asks_to_log_in=asks_to_log_in)
    links = (a for a in page.css(_OTHER_PAGES) if not any(map(_post_id, _above(a))))
    canonical = page.css_first('head link[rel="canonical"]')
    return Page(
        list(found.values()),
        (canonical and canonical.attributes.get("href")) or "",
        [link.attributes["href"] or "" for link in links],
    )
