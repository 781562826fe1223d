"""Text copied from a browser, where each post starts with `Mensagem por NICK DATE`."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from narrador.reading.text import nickname_key
from narrador.reading.thread import dates, posts
from narrador.reading.thread.posts import ForumPost
from narrador.reading.thread.quotes import Quotable, without_tagged_quotes

_HEADER = re.compile(
    r"^[^\S\n]{0,20}(?:(?:Mensagem|Post)(?: não lida)?[^\S\n]{0,9}(?:por|by)|por(?=[^\n]{1,70}»))"
    r"[^\S\n]{1,9}(?P<rest>[^\n]{1,150})$",
    re.MULTILINE,
)
_NAME_AND_DATE = re.compile(rf"(?P<name>.+?)(?: »| em| [-–])? {dates.DATE}.{{0,20}}", re.IGNORECASE)
_SIGNATURE = re.compile(r"_{15,20}")
_PROFILE = re.compile(
    r"(?:Mensagens|Número de Mensagens|Data de inscrição|Registrado em) ?: ?[^:]{0,12}\d.{0,30}"
    r"|(?:Ir para o|Voltar ao) topo.{0,20}",
    re.IGNORECASE,
)
# What a theme prints between a post's end and the next one's header.
_BUTTONS = re.compile(r"(?:Empty )?Re: .*|Citar|Gosto\d*|Não gosto\d*|Curtir|Topo|Spoiler:|")
_PROFILE_LINES = 8


def byline(text: str, known: Sequence[str] = ()) -> str | None:
    """The nickname at the start of `NICK DATE`, where nothing marks its end."""
    for nickname in sorted(filter(None, known), key=len, reverse=True):
        name, rest = text[: len(nickname)], text[len(nickname) :]
        if nickname_key(name) == nickname_key(nickname) and dates.stands_alone(rest.strip(" »")):
            return name
    if dated := _NAME_AND_DATE.fullmatch(text):
        return dated["name"]
    # A date of a form that we do not know.
    other = re.fullmatch(
        r"(.+?)(?: » .*| (?:há \d+ \w+|agora mesmo)| \S*\d.*\d\d?:\d\d.{0,8})", text
    )
    return other[1] if other else None


def _body(author: str, text: str) -> str:
    lines = text.split("\n")
    end = next((n for n, line in enumerate(lines) if _SIGNATURE.fullmatch(line)), len(lines))
    for number, line in enumerate(lines[:end]):
        if _PROFILE.fullmatch(line):
            # The profile opens with the author's name, over his rank.
            above = range(max(0, number - _PROFILE_LINES), number)
            end = next(
                (n for n in above if not lines[n].replace(author, "").strip() and lines[n]), number
            )
            break
    while end and _BUTTONS.fullmatch(lines[end - 1]):
        end -= 1
    return "\n".join(lines[:end])


def _headers(text: str, known: Sequence[str]) -> Iterator[tuple[re.Match[str], str]]:
    for header in _HEADER.finditer(text):
        if author := byline(" ".join(header["rest"].split()), known):
            yield header, author


def above_the_first_post(text: str) -> str:
    return text[: next((header.start() for header, _ in _headers(text, ())), None)]


def split(text: str, known: Sequence[str] = ()) -> list[ForumPost]:
    """Empty if the text has no header. What stands above the first is nobody's post."""
    headers = list(islice(_headers(text, known), posts.MAX_POSTS + 1))
    ends = [header.start() for header, _ in headers[1:]] + [len(text)]
    found, quotable = [], Quotable()
    for (header, author), end in zip(headers, ends, strict=False):
        posts.check_size(len(headers), end - header.end())
        whole = posts.tidy(without_tagged_quotes(text[header.end() : end]))
        body = _body(author, whole)
        body = posts.tidy(posts.EDIT_NOTICE.sub("", body))
        own, open_quote = quotable.strip(body)
        quotable.add(author, body)
        post = ForumPost(author, own, posted=dates.find(header["rest"]), open_quote=open_quote)
        found.append(posts.with_edit_notice(post, whole))
    return found
