"""What a match remembers that the reader needs."""

from typing import NamedTuple

from narrador.reading.orders.passage import Preliminary
from narrador.rules.field import Side
from narrador.rules.orders import ActionOrder, CrossOrder, Order, PlayOrder
from narrador.rules.state import Game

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

    @property
    def last_action(self) -> PastEntry | None:
        return next((e for e in reversed(self.entries) if isinstance(e.order, ActionOrder)), None)

    @property
    def recorded(self) -> list[Preliminary]:
        """The substitutions, ME and runs of the turn that is open."""
        ends = [place for place, entry in enumerate(self.entries) if entry.ends_a_turn]
        turn = self.entries[ends[-1] if ends else 0 :]
        return [entry.order for entry in turn if isinstance(entry.order, Preliminary)]

    def last_duel(self, attack: Side) -> PlayOrder | CrossOrder | None:
        """What `the same as before` points to: the last one with the same side on the ball."""
        for entry in reversed(self.entries):
            if isinstance(entry.order, PlayOrder | CrossOrder) and entry.attack is attack:
                return entry.order
        return None
