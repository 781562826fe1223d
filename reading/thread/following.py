"""Walks a topic's pages, from the last one back.

A post that is deleted meanwhile moves the later ones back, so that way none is missed. Nothing is
remembered between two looks, so no change of page size can mislead one.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from . import load, page, posts
from .addresses import Topic
from .guest import Guest, UnreachableError, members_only
from .posts import ForumPost, UnknownLayoutError

MAX_PAGES_IN_A_TURN = 8
# A topic may grow while it is read, but not at every page.
_MOST_STEPS_FORWARD = 3


class Fetched(NamedTuple):
    topic: Topic
    html: str
    posts: list[ForumPost]
    offset: int
    # Of the pages that it links to.
    others: set[int]


def _fetch(guest: Guest, topic: Topic, offset: int) -> Fetched:
    host = urlsplit(topic.root).netloc
    html = guest.get(
        topic.page(offset), lambda url: not topic.number or topic.offset_of(url) is not None
    )
    try:
        found = page.read(html, f"A página de {host}")
    except UnknownLayoutError as error:
        if error.asks_to_log_in:
            raise members_only(host) from error
        raise UnreachableError(
            f"Não achei posts na página de {host}: ela pode ser um teste contra robôs, ou de um "
            "tema que eu não conheço"
        ) from error
    if not topic.number:
        links = (urlsplit(urljoin(topic.page(), link)) for link in (found.canonical, *found.links))
        known = (topic.at(link, topic.root) for link in links)
        topic = next((at[0] for at in known if at and at[0].number), topic)
    stated = topic.offset_of(found.canonical) if found.canonical else None
    others = {other for other in map(topic.offset_of, found.links) if other is not None}
    return Fetched(topic, html, found.posts, offset if stated is None else stated, others)


def _in_circles(topic: Topic) -> UnreachableError:
    return UnreachableError(
        f"As páginas de {urlsplit(topic.root).netloc} se repetem, ou não têm fim"
    )


def backwards(guest: Guest, topic: Topic) -> Iterator[Fetched]:
    current = _fetch(guest, topic, topic.nearest_the_end)
    first = {} if current.offset else {0: current}
    for steps_left in reversed(range(_MOST_STEPS_FORWARD + 1)):
        if (last := max(current.others, default=0)) <= current.offset:
            break
        if not steps_left:
            raise _in_circles(topic)
        current = _fetch(guest, current.topic, last)
    seen: set[int | None] = set()
    while True:
        if seen >= (own := {post.id for post in current.posts}):
            raise _in_circles(topic)
        seen |= own
        yield current
        earlier = [offset for offset in current.others if offset < current.offset]
        if not earlier:
            return
        # After a step back, a first page from before it could leave a gap.
        is_next = len(seen) == len(own) and max(earlier) in first
        current = first[0] if is_next else _fetch(guest, current.topic, max(earlier))


def open_turn(
    guest: Guest, topic: Topic, is_enough: Callable[[list[ForumPost]], bool]
) -> list[ForumPost]:
    """The last posts, as far back as `is_enough` wants them."""
    found: list[ForumPost] = []
    for count, fetched in enumerate(backwards(guest, topic), 1):
        if is_enough(found := posts.joined(found, fetched.posts)):
            break
        if count == MAX_PAGES_IN_A_TURN and fetched.offset:
            raise UnreachableError(
                f"Não há nenhum resultado nosso nas últimas {count} páginas do tópico",
                "Confira o endereço, ou copie os últimos posts e cole-os na mesa.",
            )
    return found


def whole(guest: Guest, topic: Topic, told: Callable[[int], object]) -> list[bytes]:
    """Every page, oldest first. `told` hears how many are still to come."""
    pages: list[bytes] = []
    count = 0
    for fetched in backwards(guest, topic):
        pages.append(fetched.html.encode())
        load.check_size(pages)
        posts.check_size(count := count + len(fetched.posts))
        before = max((other for other in fetched.others if other < fetched.offset), default=None)
        told(0 if before is None else -(-fetched.offset // (fetched.offset - before)))
    return pages[::-1]
