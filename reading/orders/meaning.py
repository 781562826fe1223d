"""What an order means, and how the marks on a post's words add up to it.

corpus/README.md explains each mark. The short form and the tagger both speak in them.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...rules.field import Sector, Side
from ...rules.orders import Intent, MoveOrder, SpecialMove, SpendOrder, SubOrder
from ...rules.special import STEPS

Preliminary = SubOrder | SpendOrder | MoveOrder

IN_PLAY = ("in", "lead", "add")
# One mention that brings a player on, and gives him a part as well.
ON_AND = {"on-in": "in", "on-after": "in", "on-lead": "lead", "on-box": "box", "on-run": "run"}
ACTING = (*IN_PLAY, "box", "off", "on", "run", "step", *ON_AND)
# What a mention of a player may be. The first is for words that name none.
ROLES = ("none", *ACTING, "out", "talk", "rival")
INTENTS = tuple(map(str, Intent))
MOVES = {f"me-{move}": move for move in SpecialMove}
SECTORS = {f"to-{sector}": sector for sector in Sector}
CAUTIONS = ("same", "cancel", "if", "either", "vague", "dice")
# Stands for the half of a substitution that the post does not name.
NOBODY = -1


class Mark(NamedTuple):
    name: str
    start: int
    end: int
    player: int | None = None


def spelt_out(mark: Mark, last: int) -> list[Mark]:
    """As marks of one meaning each. `last` is where the post ends."""
    if mark.name not in ON_AND:
        return [mark]
    part = mark._replace(name=ON_AND[mark.name])
    is_the_last = mark.name == "on-after"
    return [part._replace(start=last, end=last) if is_the_last else part, mark._replace(name="on")]


class Meaning(NamedTuple):
    """One side's order. `players` has the principal first."""

    players: tuple[int, ...] = ()
    intent: Intent | None = None
    before: tuple[Preliminary, ...] = ()
    # Those who are to go for the cross that the play declares.
    waiting: tuple[int, ...] = ()
    shooter: int | None = None

    @property
    def gist(self) -> tuple[object, ...]:
        """Equal for two orders that play alike."""
        before = (
            order._replace(moves=tuple(sorted(order.moves)))
            if isinstance(order, SpendOrder)
            else order
            for order in self.before
        )
        play = self.players[:1], frozenset(self.players), self.intent or Intent.ADVANCE
        return *(play if self.players else ()), frozenset(before), self.shooter


def _players(marks: Iterable[Mark], *names: str) -> list[int]:
    return [*dict.fromkeys(m.player for m in marks if m.name in names and m.player is not None)]


def _party(marks: Sequence[Mark], earlier: Sequence[int]) -> list[int]:
    """A post that only adds, removes or promotes works on the `earlier` players."""
    is_anew = _players(marks, "in") or not set(_players(marks, "lead")) <= set(earlier)
    is_swap = len(_players(marks, *IN_PLAY)) == len(set(_players(marks, "out")) & set(earlier))
    places: list[int | None] = [] if is_anew and not is_swap else [*earlier]
    left_out = [*_players(marks, "off", "run"), *_left_out(marks)]
    places = [None if player in left_out else player for player in places]
    for player in _players(marks, *IN_PLAY):
        if player not in (*places, *left_out):
            if None in places:
                places[places.index(None)] = player
            else:
                places.append(player)
    party = [player for player in places if player is not None]
    leads = [mark.player for mark in marks if mark.name == "lead" and mark.player in party]
    return sorted(party, key=lambda player: [player] != leads[-1:])


def _left_out(marks: Sequence[Mark]) -> list[int]:
    """The last word on a player stands."""
    last = {mark.player: mark.name for mark in marks if mark.name in (*IN_PLAY, "out")}
    return [player for player, name in last.items() if name == "out" and player is not None]


def _substitutions(marks: Sequence[Mark], side: Side) -> list[SubOrder]:
    leaving, entering = _players(marks, "off"), _players(marks, "on")
    count = max(len(leaving), len(entering))
    padded = ([*players, *[NOBODY] * count][:count] for players in (leaving, entering))
    return [SubOrder(side, *pair) for pair in zip(*padded, strict=True)]


def _purchases(marks: Sequence[Mark], side: Side) -> list[SpendOrder]:
    """A player who is moved with ME takes the nearest step. Any other step is the ball's."""
    bought = [mark for mark in marks if mark.name in MOVES]
    steps = [mark for mark in bought if MOVES[mark.name] in STEPS]
    moved = [mark for mark in marks if mark.name == "step"] if steps else []
    taken = dict.fromkeys((mark.player, _nearest(mark, steps)) for mark in moved)
    own = [SpendOrder(side, (MOVES[step.name],), player) for player, step in taken]
    rest = [mark for mark in bought if mark not in (step for _, step in taken)]
    moves = tuple(MOVES[mark.name] for mark in rest)
    if own and not set(moves) & set(STEPS):
        return [own[0]._replace(moves=(*moves, *own[0].moves)), *own[1:]]
    return [*own, *([SpendOrder(side, moves)] if moves else [])]


def _nearest(mark: Mark, others: Sequence[Mark]) -> Mark:
    return min(others, key=lambda other: max(other.start - mark.end, mark.start - other.end))


def _runs(marks: Sequence[Mark], side: Side) -> list[MoveOrder]:
    """Each goes to the next sector that is named, or else to the last."""
    places = [mark for mark in marks if mark.name in SECTORS]
    runs = {
        mark.player: next((place for place in places if place.start > mark.start), places[-1])
        for mark in marks
        if mark.name == "run" and places and mark.player is not None
    }
    return [MoveOrder(side, player, SECTORS[place.name]) for player, place in runs.items()]


def _clash(old: Preliminary, new: Preliminary) -> bool:
    if isinstance(old, SubOrder) and isinstance(new, SubOrder):
        return old.leaving == new.leaving or old.entering == new.entering
    if isinstance(old, MoveOrder) and isinstance(new, MoveOrder):
        return old.player == new.player
    return type(old) is type(new)


def amended(earlier: Meaning, marks: Sequence[Mark], side: Side) -> Meaning:
    """The order as a post leaves it. `marks` are in the order of its words."""
    new: list[Preliminary] = [
        *_substitutions(marks, side),
        *_purchases(marks, side),
        *_runs(marks, side),
    ]
    kept = [old for old in earlier.before if not any(_clash(old, order) for order in new)]
    party = _party(marks, earlier.players)
    base = Meaning() if _players(marks, "in") and not _players(marks, "out") else earlier
    intent = next((Intent(mark.name) for mark in marks if mark.name in INTENTS), base.intent)
    waiting = [player for player in _players(marks, "box") if player not in party]
    shooter = next(iter(_players(marks, "shooter")), base.shooter)
    return Meaning(
        tuple(party),
        intent,
        (*kept, *new),
        tuple(waiting) or base.waiting,
        shooter if shooter in party and intent is Intent.SHOT else None,
    )


# One thing that the tagger had to decide: each way to mark it, with its probability.
Choice = Sequence[tuple[float, Sequence[Mark]]]
_NEGLIGIBLE, _HOPELESS = 0.002, 0.02


class Weighed(NamedTuple):
    marks: list[Mark]
    # The likeliest first, and then what it would mean if one choice went another way.
    meanings: list[Meaning]
    # That no choice goes in a way that changes the first.
    confidence: float


def weighed(choices: Sequence[Choice], earlier: Meaning, side: Side) -> Weighed:
    def in_order(taken: Iterable[Sequence[Mark]]) -> list[Mark]:
        return sorted((mark for marks in taken for mark in marks), key=lambda mark: mark.start)

    taken = [max(choice, key=lambda way: way[0])[1] for choice in choices]
    best, confidence = amended(earlier, in_order(taken), side), 1.0
    others: dict[object, tuple[float, Meaning]] = {}
    for place, choice in enumerate(choices):
        dissent = 0.0
        for chance, marks in choice:
            if chance < _NEGLIGIBLE or marks is taken[place] or confidence < _HOPELESS:
                continue
            changed = in_order([*taken[:place], marks, *taken[place + 1 :]])
            other = amended(earlier, changed, side)
            if other.gist != best.gist:
                dissent += chance
                others[other.gist] = chance + others.get(other.gist, (0.0,))[0], other
        confidence *= 1 - dissent
    likeliest = sorted(others.values(), key=lambda other: -other[0])
    return Weighed(in_order(taken), [best, *(other for _, other in likeliest)], confidence)
