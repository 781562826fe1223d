"""Tells a saved page from copied text by its content, and puts several together."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from .. import files
from ..errors import InputError
from . import copied, posts
from .copied import Quotable, headers, without_tagged_quotes
from .posts import ForumPost, UnknownLayoutError

MAX_THREAD = 20 * files.MEGABYTE
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)
_DOCUMENT = re.compile(rb"%PDF|PK\x03\x04|\xd0\xcf\x11\xe0|bplist")
_WEB_ARCHIVE = re.compile(rb"(?i)content-type: multipart/related")
_HTML = re.compile(
    r"\s*<(?:!doctype|!--|\?xml|(?:html|head|body|meta|div|table|tr|span|dl|ul|a|p|h\d)[\s>])", re.I
)
_LOGIN = re.compile(r"(?im)^\W*(?:nome de )?(?:usuário|utilizador) ?:")
_PASSWORD = re.compile(r"(?im)^\W*senha ?:")
_HEAD = 8192


def _page_in_archive(data: bytes) -> bytes:
    """Browsers' "single file" format."""
    import email

    parts = email.message_from_bytes(data[: 5 * files.MEGABYTE]).walk()
    pages = (p.get_payload(decode=True) for p in parts if p.get_content_type() == "text/html")
    return next((page for page in pages if isinstance(page, bytes)), data)


def _decode(data: bytes, source: str) -> str:
    if _PICTURE.match(data) or _DOCUMENT.match(data):
        what = "uma imagem" if _PICTURE.match(data) else "um PDF ou outro documento"
        raise InputError(
            f"{source} é {what}, e eu só leio texto. Copie o texto dos posts, ou salve a página "
            "do tópico com Ctrl+S."
        )
    if _WEB_ARCHIVE.search(data, 0, _HEAD):
        data = _page_in_archive(data)
    return files.decode(data, Path(source))


def _marked_posts(
    text: str, source: str, known: Sequence[str] = (), quotable: Quotable | None = None
) -> list[ForumPost]:
    if _HTML.match(text):
        from . import page

        return page.read(text, source).posts
    return copied.split(text, known, quotable)


def has_posts(html: bytes) -> bool:
    """Whether the clipboard's HTML form shows a forum's posts, and not only some words of one."""
    with suppress(InputError):
        return len(html) <= MAX_THREAD and bool(_marked_posts(_decode(html, "-"), "-"))
    return False


def check_size(texts: Iterable[bytes]) -> None:
    if sum(map(len, texts)) > MAX_THREAD:
        limit = MAX_THREAD // files.MEGABYTE
        raise InputError(
            f"O tópico passa de {limit} MB, que é o limite. Use só as últimas páginas."
        )


def read(
    texts: Iterable[tuple[str, bytes]], known: Sequence[str], is_order_label: copied.IsOrderLabel
) -> list[ForumPost]:
    """Each text comes with its name, for errors. `known` are the managers' nicknames."""
    quotable = Quotable()

    def split(source: str, data: bytes) -> list[ForumPost]:
        text = _decode(data, source)
        if not text or text.isspace():
            raise InputError(f"{source} não tem texto. Copie os últimos posts do tópico.")
        if found := _marked_posts(text, source, known, quotable):
            return found
        if _LOGIN.search(text, 0, _HEAD) and _PASSWORD.search(text, 0, _HEAD):
            raise UnknownLayoutError(source, asks_to_log_in=True)
        if copied.hides_its_authors(text):
            raise InputError(
                f"{source} não diz de quem é cada post: em uma janela estreita, o fórum esconde "
                "essa linha. Alargue a janela e copie de novo, salve a página com Ctrl+S, ou dê o "
                "endereço do tópico: narrador partida topico ENDEREÇO"
            )
        return copied.split_typed(text, known, is_order_label)

    return _join(split(*text) for text in texts)


def whole_thread(texts: dict[str, bytes]) -> list[ForumPost]:
    """Empties `texts`. Copied text stays one post: its quotes cannot be told for sure."""
    copies: list[str] = []
    pages: list[list[ForumPost]] = []
    for source in list(texts):
        text = _decode(texts.pop(source), source)
        found: list[ForumPost] = []
        with suppress(UnknownLayoutError):
            found = _marked_posts(text, source) if _HTML.match(text) else []
        if found:
            pages.append(found)
        else:
            copies.append(text)
    if pages and copies:
        raise InputError("Dê só páginas salvas do tópico, ou só texto copiado, sem misturar.")
    return _join(pages) if pages else [ForumPost(None, "\n".join(copies))]


def dice_posts(text: str, source: str) -> list[ForumPost]:
    """A dice message is often copied without its header, so what stands above one counts."""
    marked = _marked_posts(text, source)
    above = "" if marked and marked[0].id else copied.above_the_first_post(text)
    own, open_quote = Quotable().strip(posts.tidy(without_tagged_quotes(above)))
    return [ForumPost(None, own, open_quote=open_quote), *marked]


def _join(parts: Iterable[list[ForumPost]]) -> list[ForumPost]:
    """Pages may overlap and come in any order."""
    found: list[ForumPost] = []
    for part in parts:
        found = posts.joined(found, part)
        posts.check_size(len(found))
    return found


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


def read_whole(texts: Iterable[tuple[str, bytes]]) -> list[ForumPost]:
    """Only a page's posts have an `id`. In a copy, any member can type another's header."""
    found = whole_thread(dict(texts))
    return found if found[0].form == "page" else _cut(found[0].text)
