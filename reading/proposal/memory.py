"""What a match remembers, and so where the open turn begins: no order is played twice.

Two things close a turn: our own post with its result, and the marks that the match keeps of the
posts that each entry was read from.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from ...rules.field import Side
from ...rules.orders import ActionOrder, CrossOrder, Order, PlayOrder
from ...rules.state import Game
from ..errors import quoted
from ..orders.doubts import Questions
from ..orders.meaning import Meaning, Preliminary
from ..people import WhoIsWho
from ..text import fold, nickname_key
from ..thread import official
from ..thread.posts import ForumPost

# After these the managers post anew.
_TURN_ENDS = frozenset(
    {"attack", "tackle", "cross", "shot", "foul", "opening", "toss", "kickoff", "halftime", "end"}
    | {"extra_time", "shootout"}
)


class PastEntry(NamedTuple):
    number: int
    kind: str
    order: Order | None
    # Who had the ball before it.
    attack: Side
    dice: list[int]
    # Of the posts that it was read from.
    marks: tuple[str, ...]
    # Whom its manager wanted in the box for its cross.
    waiting: tuple[int, ...] = ()

    @property
    def ends_a_turn(self) -> bool:
        return self.kind in _TURN_ENDS


class Memory(NamedTuple):
    """`entries` are those that stand, oldest first."""

    game: Game
    managers: tuple[str, str]
    entries: list[PastEntry]
    undone: frozenset[int]
    # The number of the last entry, an undo included.
    last_entry: int
    who: WhoIsWho = WhoIsWho()
    is_sealed: bool = False
    rolls_on_the_forum: bool = False
    proof_id: str | None = None
    # Those that a sealed match has, while it wants one from each manager.
    phrases: tuple[str, ...] | None = None

    @property
    def last_action(self) -> PastEntry | None:
        return next((e for e in reversed(self.entries) if isinstance(e.order, ActionOrder)), None)

    @property
    def recorded(self) -> list[Preliminary]:
        """The substitutions, ME and runs of the turn that is open."""
        ends = [place for place, entry in enumerate(self.entries) if entry.ends_a_turn]
        turn = self.entries[ends[-1] if ends else 0 :]
        return [entry.order for entry in turn if isinstance(entry.order, Preliminary)]

    def last_duel(self, side: Side) -> Meaning | None:
        """What `the same as before` points to: the last one with the same side on the ball."""
        attack = self.game.ball.side
        for entry in reversed(self.entries):
            if isinstance(order := entry.order, PlayOrder | CrossOrder) and entry.attack is attack:
                if side is not attack:
                    return Meaning(order.defense.players)
                intent = order.intent if isinstance(order, PlayOrder) else None
                return Meaning(order.attack.players, intent)
        return None


class Mark(NamedTuple):
    """Enough to know a post again, on a page or in copied text, and nothing of what it says."""

    id: str
    day: str
    hour: str
    digest: str

    @classmethod
    def of(cls, post: ForumPost) -> "Mark":
        said = f"{nickname_key(post.author or '')}\n{fold(post.text)}"
        day, _, hour = post.posted.isoformat().partition("T") if post.posted else ("", "", "")
        return cls(str(post.id or ""), day, hour, f"{zlib.crc32(said.encode()):08x}")

    def __str__(self) -> str:
        return "|".join(self)

    def is_surely(self, other: "Mark") -> bool:
        if self.id and other.id:
            return self.id == other.id
        return bool(self.day) and self[1:] == other[1:]

    def may_be(self, other: "Mark") -> bool:
        """The day is left out: `Hoje` depends on when the page was copied."""
        if self.id and other.id:
            return self.id == other.id
        return self.digest == other.digest and (
            self.hour == other.hour or not (self.hour and other.hour)
        )


def _past(read: list[Mark], pasted: list[Mark], start: int) -> int:
    """Where the posts of one entry end among those pasted; `start` if they are not there."""
    sure = [p for p in range(start, len(pasted)) if any(map(pasted[p].is_surely, read))]
    left = iter(range(start, len(pasted)))
    places = [next((place for place in left if mark.may_be(pasted[place])), None) for mark in read]
    if places[-1] is not None:
        return places[-1] + 1
    if sure:
        return sure[-1] + 1
    # The copy may begin in the middle of them.
    tails = (read[skipped:] for skipped in range(1, len(read)) if start == 0)
    whole = (t for t in tails if len(t) <= len(pasted) and all(map(Mark.may_be, t, pasted)))
    return len(next(whole, [])) or start


def _after_our_last_result(posts: Sequence[ForumPost], memory: Memory) -> tuple[int, int]:
    """The place after that post, and its entry; 0 where either is unknown."""
    ends = {entry.number: entry.ends_a_turn for entry in memory.entries}
    managers = set(map(nickname_key, memory.managers))
    for place in reversed(range(len(posts))):
        post, results = posts[place], official.results(posts[place])
        for number, closes, _ in reversed(results):
            if number not in memory.undone and (ends.get(number, closes) if number else closes):
                return place + 1, number if number in ends else 0
        is_a_managers = post.author is None or nickname_key(post.author) in managers
        if not results and not is_a_managers and f"\n{official.LAST_LINE}" in f"\n{post.sure_text}":
            return place + 1, 0
    return 0, 0


def _check_the_match(posts: Sequence[ForumPost], memory: Memory, questions: Questions) -> None:
    """By the last of our posts in the thread: its teams, its number and its proof line."""
    post = next((post for post in reversed(posts) if official.results(post)), None)
    if post is None:
        return
    entry, _, teams = official.results(post)[-1]
    names = (fold(team.name) for team in (memory.game.home, memory.game.away))
    proofs = {line["match"] for line in official.PROOF_LINE.finditer(post.sure_text)}
    if not all(name in fold(shown) for name, shown in zip(names, teams, strict=True)):
        cause = f"o último resultado nele é de {quoted(' x '.join(teams), 90)}"
    elif proofs and memory.proof_id not in proofs:
        cause = "as linhas de prova dele não são as desta"
    elif entry and entry > memory.last_entry:
        cause = f"ele já tem o registro nº {entry}, e esta só vai até o nº {memory.last_entry}"
    else:
        return
    text = f"Este tópico parece ser de outra partida: {cause}."
    questions.suspect(text, "É desta partida")


def open_turn_start(
    posts: Sequence[ForumPost], memory: Memory, questions: Questions
) -> tuple[int, bool]:
    """The first post of the open turn, and whether posts before it were passed over as read."""
    _check_the_match(posts, memory, questions)
    first, posted = _after_our_last_result(posts, memory)
    pasted = [Mark.of(post) for post in posts]
    later = [entry for entry in memory.entries if entry.marks and entry.number > posted]
    # With no entry number to go by, every marked entry may lie above our post.
    place = first if posted else 0
    for entry in later:
        place = _past([Mark(*mark.split("|")) for mark in entry.marks], pasted, place)
    action = memory.last_action
    if place <= first < len(posts) and posted and action and posted < action.number:
        text = (
            f"O último resultado neste texto é o nº {posted}, e a partida já tem o lance "
            f"nº {action.number}. As ordens abaixo dele podem já ter sido jogadas."
        )
        questions.suspect(text, "São ordens novas")
    return max(first, place), place > first
