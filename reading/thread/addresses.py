"""A topic's addresses. Each forum software is one small class."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar
from urllib.parse import SplitResult, parse_qs, urljoin, urlsplit

from ..errors import InputError

_ADDRESS = re.compile(r"(?i)https?://\S{1,2000}")


@dataclass(frozen=True)
class Topic(ABC):
    """Only what names it is kept, so no token of the narrator's login ever is."""

    # The scheme, the host and the forum's folder, ending in a slash.
    root: str
    # 0 where the address gave only one of its posts.
    number: int
    # Forumotion's slug, or that post.
    detail: str = ""
    # Its name as `--forum` takes it.
    software: ClassVar[str]

    @classmethod
    @abstractmethod
    def at(cls, url: SplitResult, root: str) -> tuple["Topic", int] | None:
        """And how many posts come before that page."""

    @abstractmethod
    def page(self, offset: int = 0) -> str: ...

    @property
    @abstractmethod
    def reply_form(self) -> str: ...

    @property
    def nearest_the_end(self) -> int:
        """The offset to ask for first, when the last page is wanted."""
        return 0

    def offset_of(self, link: str) -> int | None:
        """None for a link to anything but this topic. Its host is not looked at, nor ever used."""
        try:
            found = self.at(urlsplit(urljoin(self.page(), link)), self.root)
        except ValueError:
            return None
        return found[1] if found and found[0].number == self.number else None


class Forumotion(Topic):
    software = "forumeiros"

    @classmethod
    def at(cls, url: SplitResult, root: str) -> tuple[Topic, int] | None:
        # With no offset, `p` and `n` are the previous and the next topic.
        found = re.fullmatch(r"/t([1-9]\d{0,8})(?:p(\d{1,7}))?-([\w%-]{0,200})", url.path)
        return (cls(root, int(found[1]), found[3]), int(found[2] or 0)) if found else None

    def page(self, offset: int = 0) -> str:
        return f"{self.root}t{self.number}{f'p{offset}' if offset else ''}-{self.detail}"

    @property
    def reply_form(self) -> str:
        return f"{self.root}post?t={self.number}&mode=reply"


class PhpBB(Topic):
    software = "phpbb"

    @classmethod
    def at(cls, url: SplitResult, root: str) -> tuple[Topic, int] | None:
        query = {name: values[-1] for name, values in parse_qs(url.query).items()}
        topic, post, start = (
            int(value) if re.fullmatch(r"[0-9]{1,9}", value := query.get(name, "")) else 0
            for name in ("t", "p", "start")
        )
        is_another = query.get("view") in ("next", "previous")
        if not url.path.endswith("/viewtopic.php") or is_another or not (topic or post):
            return None
        return cls(root, topic, "" if topic else str(post)), start

    def page(self, offset: int = 0) -> str:
        query = f"t={self.number}" if self.number else f"p={self.detail}"
        return f"{self.root}viewtopic.php?{query}{f'&start={offset}' if offset else ''}"

    @property
    def reply_form(self) -> str:
        query = f"t={self.number}" if self.number else f"p={self.detail}"
        return f"{self.root}posting.php?mode=reply&{query}"

    @property
    def nearest_the_end(self) -> int:
        """Past the end, it serves the last page."""
        return 9_999_999 if self.number else 0


SOFTWARE: tuple[type[Topic], ...] = (Forumotion, PhpBB)


def is_an_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text.strip()))


def topic_at(address: str) -> Topic:
    """From any of its pages. The address is never quoted back: it may hold a token."""
    try:
        url = urlsplit(address.strip())
        host = url.netloc.rpartition("@")[2].lower()
        is_sound = is_an_address(address) and url.hostname and url.port != 0 and host.isprintable()
    except ValueError:
        is_sound = False
    if is_sound:
        root = f"{url.scheme}://{host}{url.path.rpartition('/')[0]}/"
        if found := next(filter(None, (software.at(url, root) for software in SOFTWARE)), None):
            return found[0]
    raise InputError(
        "Esse endereço não é o de um tópico que eu conheça. Abra o tópico no navegador e copie o "
        "endereço dele, como https://meu.forumeiros.com/t12-aurora-x-cometa ou "
        "https://meu.site/viewtopic.php?t=12."
    )
