"""A forum post, as its author wrote it."""

import re
from datetime import datetime
from typing import NamedTuple

from narrador.reading.errors import InputError
from narrador.reading.thread import dates

MAX_POSTS = 20_000
# Three times what a forum takes.
MAX_POST_LENGTH = 200_000
EDIT_NOTICE = re.compile(
    r"(?:[ÚU]ltima edi[çc][ãa]o por|Editado pela [úu]ltima vez por|Last edited by) [^\n]{1,200}"
)
# The narrator's own links carry his login.
_LINK_WITH_A_TOKEN = re.compile(r"(?<!\S)\S{0,500}[?&;](?:tid|key|sid|hash|token)=\S*")


class UnknownLayoutError(InputError):
    def __init__(self, source: str, *, asks_to_log_in: bool) -> None:
        self.source, self.asks_to_log_in = source, asks_to_log_in


class ForumPost(NamedTuple):
    """`text` has no quote, signature or edit notice. Only a saved page gives an `id`."""

    author: str | None
    text: str
    id: int | None = None
    posted: datetime | None = None
    edited: bool = False
    edited_at: datetime | None = None
    # The line of `text` at which a quote starts whose end the copy does not show.
    open_quote: int | None = None

    @property
    def sure_text(self) -> str:
        return "\n".join(self.text.split("\n")[: self.open_quote])


def check_size(count: int, length: int = 0) -> None:
    if count > MAX_POSTS or length > MAX_POST_LENGTH:
        raise InputError(
            f"O texto tem mais de {MAX_POSTS} posts, ou um post de mais de {MAX_POST_LENGTH} "
            "caracteres. Copie só o fim do tópico."
        )


def tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.split("\n"))
    joined = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    return _LINK_WITH_A_TOKEN.sub("(link)", joined) if "=" in joined else joined


def with_edit_notice(post: ForumPost, text: str) -> ForumPost:
    """Marks the post if `text` tells of an edit."""
    notices = EDIT_NOTICE.findall(text)
    return post._replace(edited=True, edited_at=dates.find(notices[-1])) if notices else post
