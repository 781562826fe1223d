"""Text that the narrator put together himself: `NICK: order` lines, or bare orders."""

import re
from collections.abc import Callable, Iterator, Sequence

from narrador.reading.text import nickname_key
from narrador.reading.thread import official, posts
from narrador.reading.thread.posts import ForumPost
from narrador.reading.thread.quotes import Quotable, without_tagged_quotes

MAX_LENGTH = 1_000_000
_LABEL = re.compile(
    r"(?P<label>[^:'\"‘“#\s][^:]{0,39}?) ?:(?!//|\w+:|[()DPpOoXx|](?!\w))(?P<rest>.*)"
)
_MOST_WORDS_IN_A_NICKNAME = 4
# Says whether the words before a colon belong to an order, as `Ataque` or `na área` do.
IsOrderLabel = Callable[[str], bool]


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


def split(text: str, known: Sequence[str], is_order_label: IsOrderLabel) -> list[ForumPost]:
    """With no nickname before it, each paragraph is a post of no author."""
    posts.check_size(0, len(text) * posts.MAX_POST_LENGTH // MAX_LENGTH)
    lines = posts.tidy(without_tagged_quotes(text)).split("\n")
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
