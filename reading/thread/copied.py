"""A thread as plain text: copied from a browser, or put together by the narrator himself."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ..tags import TAG
from ..text import fold, nickname_key
from . import official, posts
from .posts import ForumPost

MAX_TYPED_LENGTH = 1_000_000

_QUOTE_START = re.compile(
    r"(?:(?P<author>[^:]{1,60}?) (?:escreveu|wrote)|Citação|Quote) ?:(?P<rest>.*)"
)
# What phpBB prints under the quoted name.
_CITED_DATE = re.compile(r"↑.{0,40}")
_POSTS_SEARCHED = 50

_HEADER = re.compile(
    r"^[^\S\n]{0,20}(?:(?:Mensagem|Post)(?: não lida)?[^\S\n]{0,9}|(?=[^\n]{1,70}»))(?:por|by)"
    r"[^\S\n]{1,9}(?P<rest>[^\n]{1,150})$",
    re.MULTILINE,
)
_NAME_AND_DATE = re.compile(rf"(?P<name>.+?)(?: »| em| [-–])? {posts.DATE}.{{0,20}}", re.IGNORECASE)
_DATE_ALONE = re.compile(
    rf"(?im)^[^\S\n]{{0,9}}(?:(?:Mensagem|Post) ?)?{posts.DATE}[^\S\n]{{0,9}}$"
)
_SIGNATURE = re.compile(r"_{15,20}")
_PROFILE = re.compile(
    r"(?:Mensagens|Número de Mensagens|Data de inscrição|Registrado em|Posts|Joined|Join date)"
    r" ?: ?[^:]{0,12}\d.{0,30}|(?:Ir para o topo|Voltar ao topo|Back to top).{0,20}",
    re.IGNORECASE,
)
# What a theme prints between a post's end and the next one's header.
_BUTTONS = re.compile(r"(?:Empty )?Re: .*|Citar|Gosto\d*|Não gosto\d*|Curtir|Topo|Spoiler:|")
_PROFILE_LINES = 8

_LABEL = re.compile(
    r"(?P<label>[^:'\"‘“#\s][^:]{0,39}?) ?:(?!//|\w+:|[()DPpOoXx|](?!\w))(?P<rest>.*)"
)
_MOST_WORDS_IN_A_NICKNAME = 4
# Says whether the words before a colon belong to an order, as `Ataque` or `na área` do.
IsOrderLabel = Callable[[str], bool]


def _gist(line: str) -> str:
    """A line of emoji has no words, and is still to be found again."""
    return fold(line) or line.strip()


def without_tagged_quotes(text: str) -> str:
    """For BBCode, whose tags do show the end. Struck-out words go too, and then every tag."""
    kept, depth, position = [], 0, 0
    closed = {tag["name"].lower() for tag in TAG.finditer(text) if tag["closing"]}
    # A quote that is never closed stays, tag and all, as a forum would show it.
    opened = 0
    for tag in TAG.finditer(text):
        # The `[BR]` of a nickname is no tag.
        if tag["name"].lower() not in closed and tag[0] not in ("[hr]", "[br]", "[*]"):
            continue
        if not depth:
            kept.append(text[position : (opened := tag.start())])
        name, position = tag["name"].lower(), tag.end()
        if name in ("quote", "strike", "s"):
            depth = max(0, depth + (-1 if tag["closing"] else 1))
        if name in ("quote", "spoiler", "hr", "br", "*", "tr") and not depth:
            kept.append("\n")
    return "".join(kept) + text[opened if depth else position :]


class Quotable:
    """The posts seen so far, by which a quote's end is found: a copy marks only its start.

    Text under `NICK escreveu:` that repeats one of them is the quote.
    """

    def __init__(self) -> None:
        self.by_author: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=_POSTS_SEARCHED))
        self.gists: dict[str, str] = {}

    def add(self, author: str | None, text: str) -> None:
        for key in {nickname_key(author or ""), ""}:
            self.by_author[key].appendleft(text)

    def _repeated(self, author: str, lines: list[str], start: int) -> int:
        """Where the lines from `start` stop repeating, in order, one earlier post."""
        furthest = start
        for post in self.by_author[nickname_key(author)] or self.by_author[""]:
            if post not in self.gists:
                self.gists[post] = " " + " ".join(filter(None, map(_gist, post.split("\n")))) + " "
            position = 0
            for place in range(start, len(lines)):
                if gist := _gist(lines[place]):
                    position = self.gists[post].find(f" {gist} ", position)
                    if position < 0:
                        break
                    position += len(gist)
                    furthest = max(furthest, place + 1)
        return furthest

    def strip(self, text: str) -> tuple[str, int | None]:
        """The author's own lines, and the first of them that may yet be a quote."""
        lines = [line for line in text.split("\n") if not re.match("> ", line)]
        own: list[str] = []
        open_quote, place = None, 0
        while place < len(lines):
            start = _QUOTE_START.fullmatch(lines[place])
            if not start:
                own += [lines[place]] if lines[place] or own else []
                place += 1
                continue
            rest = start["rest"].strip()
            lines[place] = "" if _CITED_DATE.fullmatch(rest) else rest
            # Past a quote that could not be told, nothing is sure any more.
            known = open_quote is None
            end = self._repeated(start["author"] or "", lines, place) if known else place
            if end == place and known:
                open_quote = len(own)
            place = max(end, place + (not lines[place]))
        return "\n".join(own).rstrip(), open_quote


def byline(text: str, known: Sequence[str] = ()) -> str | None:
    """The nickname at the start of `NICK DATE`, where nothing marks its end."""
    for nickname in sorted(filter(None, known), key=len, reverse=True):
        name, rest = text[: len(nickname)], text[len(nickname) :]
        if nickname_key(name) == nickname_key(nickname) and posts.is_date(rest.strip(" »")):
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


def headers(text: str, known: Sequence[str]) -> Iterator[tuple[re.Match[str], str]]:
    for header in _HEADER.finditer(text):
        if author := byline(" ".join(header["rest"].split()), known):
            yield header, author


def above_the_first_post(text: str) -> str:
    return text[: next((header.start() for header, _ in headers(text, ())), None)]


def hides_its_authors(text: str) -> bool:
    """A narrow window leaves only the date of the line that would name each."""
    return bool(_DATE_ALONE.search(text))


def split(
    text: str, known: Sequence[str] = (), quotable: Quotable | None = None
) -> list[ForumPost]:
    """Empty if no post starts with `Mensagem por NICK DATE`. Text above the first is nobody's."""
    starts = list(islice(headers(text, known), posts.MAX_POSTS + 1))
    ends = [header.start() for header, _ in starts[1:]] + [len(text)]
    found, quotable = [], quotable or Quotable()
    for (header, author), end in zip(starts, ends, strict=False):
        posts.check_size(len(starts), end - header.end())
        whole = posts.tidy(without_tagged_quotes(text[header.end() : end]))
        # An English phpBB ends each post so. In Portuguese, the word is anyone's cheer.
        is_english = header[0].removesuffix(header["rest"]).strip().endswith("by")
        above_the_top = f"{whole}\n".rpartition("\nTop\n")[0] if is_english else ""
        body = _body(author, above_the_top or whole)
        body = posts.tidy(posts.EDIT_NOTICE.sub("", body))
        own, open_quote = quotable.strip(body)
        quotable.add(author, body)
        post = ForumPost(author, own, posted=posts.find_date(header["rest"]), open_quote=open_quote)
        # Only phpBB puts this sign before the date.
        post = post._replace(form="bare copy" if "»" in header["rest"] else "copy")
        found.append(posts.with_edit_notice(post, whole))
    return found


def _author(
    line: str, known: Sequence[str], is_order_label: IsOrderLabel
) -> tuple[str, str] | None:
    for nickname in filter(None, known):
        name, rest = line[: len(nickname)], line[len(nickname) :].lstrip()
        if nickname_key(name) == nickname_key(nickname) and rest.startswith(":"):
            return name, rest[1:]
    found = _LABEL.fullmatch(line)
    if not found or re.search(r"(?i)escreveu$|^O membro |\bd\d+\b|\(\d", found["label"]):
        return None
    words = found["label"].split()
    is_phrase = len(words) > _MOST_WORDS_IN_A_NICKNAME or re.search(r"[,!?]", found["label"])
    return None if is_phrase or is_order_label(found["label"]) else (found["label"], found["rest"])


def _blocks(
    lines: list[str], known: Sequence[str], is_order_label: IsOrderLabel
) -> Iterator[tuple[str | None, list[str]]]:
    author: str | None = None
    block: list[str] = []
    # Inside one of our own posts, whose `Bola:` and `Total:` are no nicknames.
    is_ours = False
    for number, line in enumerate(lines):
        signed = _author(line, known, (lambda _: True) if is_ours else is_order_label)
        heads = official.HEADING.match("\n".join(lines[number : number + 3]))
        if (
            signed
            or (heads and (block or author is None))
            or (not line and not author and not is_ours)
        ):
            yield author, block
            author, block = signed[0] if signed else None, []
        is_ours = bool(heads) or (is_ours and not signed)
        block += [signed[1]] if signed and signed[1] else [] if signed else [line]
        if is_ours and line.startswith(official.LAST_LINE):
            yield author, block
            author, block, is_ours = None, [], False
    yield author, block


def split_typed(text: str, known: Sequence[str], is_order_label: IsOrderLabel) -> list[ForumPost]:
    """`NICK: order` lines. With no nickname before it, each paragraph is a post of no author."""
    posts.check_size(0, len(text) * posts.MAX_POST_LENGTH // MAX_TYPED_LENGTH)
    lines = official.below_our_foot(posts.tidy(without_tagged_quotes(text))).split("\n")
    found, quotable = [], Quotable()
    for author, block in _blocks(lines, known, is_order_label):
        whole = posts.tidy("\n".join(block))
        if whole:
            body = posts.tidy(posts.EDIT_NOTICE.sub("", re.split(r"\n_{15,20}\n", whole)[0]))
            own, open_quote = quotable.strip(body)
            quotable.add(author, body)
            found.append(
                posts.with_edit_notice(ForumPost(author, own, open_quote=open_quote), whole)
            )
            posts.check_size(len(found))
    return found
