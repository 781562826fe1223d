"""Compares the dice that a narrator typed with the forum's own dice posts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...reading.dice import pasted
from ...reading.errors import InputError
from ...reading.thread.posts import ForumPost
from ..proof import chain


class Typed(NamedTuple):
    """`place` is that of the entry's post. `unused` are the dice that it lists as left over."""

    entry: int
    place: int
    faces: list[int]
    unused: Sequence[int]
    is_amendment: bool


class Comparison(NamedTuple):
    """The numbers of the entries, by what the forum says of their dice."""

    confirmed: list[int]
    absent: list[int]
    doubtful: list[int]
    problems: list[str]


def _rolls(posts: Sequence[ForumPost]) -> Iterator[list[int]]:
    for post in posts:
        # Members cannot edit the roller's messages, and ours repeat them.
        if not post.edited and chain.MARK not in post.text:
            with suppress(InputError):
                rolls = pasted.parse(post.sure_text, "")[0]
                yield from ([die.face for die in roll.dice] for roll in rolls if roll.dice)


def _spaced(faces: Sequence[int]) -> str:
    return f" {' '.join(map(str, faces))} "


def compare(entries: Sequence[Typed], posts: Sequence[ForumPost], opening: int) -> Comparison:
    """`entries` are those that stand, so the dice of an undone one serve the next."""
    result = Comparison([], [], [], [])
    start, window = opening, list[list[int]]()
    fresh, carried = Counter[int](), Counter[int]()
    for typed in entries:
        if typed.place > start:
            # A shot's die is often rolled early, with those of the play before it.
            window, carried = list(_rolls(posts[start + 1 : typed.place])), fresh
            fresh, start = Counter(face for roll in window for face in roll), typed.place
        wanted, rolled = Counter(typed.faces), sorted(fresh.elements())
        told = _spaced([*typed.faces, *typed.unused])
        if wanted <= fresh + carried:
            is_as_rolled = wanted <= fresh and all(_spaced(roll) in told for roll in window)
            (result.confirmed if is_as_rolled else result.doubtful).append(typed.entry)
        elif len(rolled) < len(typed.faces) or typed.is_amendment:
            (result.doubtful if rolled else result.absent).append(typed.entry)
        else:
            shown = " e ".join(_spaced(roll).strip() for roll in window[:10])
            result.problems.append(
                f"o registro {typed.entry} usa os dados {_spaced(typed.faces).strip()}, mas os "
                f"posts de dados do fórum antes dele dão {shown}."
            )
        carried, fresh = carried - (wanted - fresh), fresh - wanted
        window = [roll for roll in window if _spaced(roll) not in told]
    return result
