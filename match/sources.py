"""Sources of dice. Each remembers what it gave."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Mapping, Sequence
from itertools import groupby
from random import Random, SystemRandom
from typing import Literal, NamedTuple

from ..reading.errors import InputError
from ..reading.words import DICE_ROLES
from ..rules.dice import ATTACK_DICE, D8, DEFENSE_DICE, UNKNOWN_SIDES, Die, Need
from ..rules.field import Side
from ..rules.state import Game

Origin = Literal["typed", "pasted", "seed", "random", "sealed", "mixed"]
# Given dice wait in one queue for each side, and in a shared one for all that has no owner.
Hand = Literal["attack", "defense", "shared"]
_OWNERS: dict[Need, Hand] = {
    **dict.fromkeys((*ATTACK_DICE, Need.SHOOTER), "attack"),
    **dict.fromkeys((*DEFENSE_DICE, Need.KEEPER), "defense"),
}


class Credit(NamedTuple):
    """Which member of the forum rolled the dice that one side, or the table, got."""

    role: str
    member: str
    dice: tuple[int, ...]


class Run(NamedTuple):
    """Neighbouring dice that came from one source and served one side."""

    source: Origin
    role: str
    dice: tuple[int, ...]


class Thrown(NamedTuple):
    used: tuple[Die, ...]
    origin: Origin = "typed"
    unused: tuple[int, ...] = ()
    seed: int | None = None
    credits: tuple[Credit, ...] = ()
    # Only where the dice may have more than one origin.
    runs: tuple[Run, ...] = ()

    @property
    def origins(self) -> list[Origin]:
        """Of each die."""
        return [run.source for run in self.runs for _ in run.dice] or [self.origin] * len(self.used)

    @property
    def is_from_the_forum(self) -> bool:
        """Even in part. Dice that the narrator types were rolled there too."""
        return not {"typed", "pasted"}.isdisjoint(self.origins)


class MissingDieError(InputError):
    """`place` counts from 1 among the action's dice. `tie`: a roll-off has to be rolled again."""

    def __init__(self, need: Need, place: int, hand: Hand, origin: Origin, *, tie: bool) -> None:
        self.need, self.place, self.hand, self.origin, self.tie = need, place, hand, origin, tie


class ImpossibleFaceError(InputError):
    def __init__(self, die: Die) -> None:
        self.die = die


class WrongDieError(InputError):
    def __init__(self, rolled: int, needed: int) -> None:
        self.rolled, self.needed = rolled, needed


class Source(ABC):
    # No die of it was rolled elsewhere.
    rolls_them_all = False

    def __init__(self, origin: Origin, seed: int | None = None) -> None:
        self.origin = origin
        self.seed = seed
        self.used: list[Die] = []
        self._origins: list[tuple[Origin, Need, int]] = []

    def roll(self, need: Need, sides: int = D8) -> int:
        face = self._next(need, sides)
        self.used.append(Die(sides, face))
        return face

    @abstractmethod
    def _next(self, need: Need, sides: int) -> int: ...

    def seat(self, managers: Mapping[Side, str], attack: Side) -> None:  # noqa: B027
        """Tells a source that knows who rolled each die whose dice are whose."""

    def came_from(self, origin: Origin, need: Need, face: int) -> None:
        """For a source whose dice are not all of one origin."""
        self._origins.append((origin, need, face))
        self.origin = origin if {origin} == set(self.origin_of_each()) else "mixed"

    def origin_of_each(self) -> list[Origin]:
        return [origin for origin, _, _ in self._origins] or [self.origin] * len(self.used)

    def runs(self) -> list[Run]:
        runs = groupby(self._origins, lambda die: (die[0], DICE_ROLES[die[1]]))
        return [Run(*key, tuple(face for _, _, face in run)) for key, run in runs]

    def thrown(self) -> Thrown:
        unused, credits, runs = tuple(self.left_over()), tuple(self.credits()), tuple(self.runs())
        return Thrown(tuple(self.used), self.origin, unused, self.seed, credits, runs)

    def left_over(self) -> list[int]:
        return []

    def credits(self) -> list[Credit]:
        return []

    def notices(self) -> list[str]:
        faces = ", ".join(map(str, self.left_over()))
        return [f"sobraram dados, que o post lista sem usar: {faces}."] if faces else []


class Generated(Source):
    rolls_them_all = True

    def __init__(self, seed: int | None = None) -> None:
        super().__init__("random" if seed is None else "seed", seed)
        self.generator = SystemRandom() if seed is None else Random(seed)

    def _next(self, need: Need, sides: int) -> int:
        return self.generator.randint(1, sides)


class Given(Source):
    """Dice rolled elsewhere. A missing one is an error: it is never made up.

    A `Die` also tells which die was rolled: a d6 shows only faces that a d8 has too.
    """

    def __init__(
        self,
        shared: Sequence[int | Die] = (),
        attack: Sequence[int | Die] = (),
        defense: Sequence[int | Die] = (),
        origin: Origin = "typed",
    ) -> None:
        super().__init__(origin)
        hands: dict[Hand, Sequence[int | Die]] = {"attack": attack, "defense": defense}
        self.hands = {hand: _queue(dice) for hand, dice in hands.items() if dice}
        self.hands["shared"] = _queue(shared)
        self.asked: set[Need] = set()

    def fill_in(self, attack: Sequence[int], defense: Sequence[int], shared: Sequence[int]) -> None:
        """Only the hands that were given no dice."""
        hands: dict[Hand, Sequence[int]] = {"attack": attack, "defense": defense, "shared": shared}
        self.hands |= {
            hand: _queue(dice) for hand, dice in hands.items() if not self.hands.get(hand)
        }

    def _next(self, need: Need, sides: int) -> int:
        hand = _OWNERS[need] if _OWNERS.get(need) in self.hands else "shared"
        die = self._take(need, hand)
        if die is None:
            tie = need in self.asked and need is not Need.FREE
            raise MissingDieError(need, len(self.used) + 1, hand, self.origin, tie=tie)
        self.asked.add(need)
        if die.sides not in (sides, UNKNOWN_SIDES):
            raise WrongDieError(die.sides, sides)
        return _checked(die.face, sides)

    def _take(self, need: Need, hand: Hand) -> Die | None:
        return self.hands[hand].popleft() if self.hands[hand] else None

    def left_over(self) -> list[int]:
        largest = max((die.sides for die in self.used), default=D8)
        return [_checked(die.face, largest) for queue in self.hands.values() for die in queue]


def _queue(dice: Sequence[int | Die]) -> deque[Die]:
    return deque(die if isinstance(die, Die) else Die(UNKNOWN_SIDES, die) for die in dice)


def _checked(face: int, sides: int) -> int:
    if not 1 <= face <= sides:
        raise ImpossibleFaceError(Die(sides, face))
    return face


class ToppedUp(Source):
    def __init__(self, given: Given | None, *, defender_gave: bool = False) -> None:
        """`defender_gave`: only the defence is here, so one side's worth of dice is its own."""
        super().__init__("random")
        self.given, self.defender_gave = given or Given(), defender_gave
        self.rolls_them_all = given is None
        self.loose = len(self.given.hands["shared"])
        # A sealed match puts its own dice here.
        self.rolled: Source = Generated()

    def _is_not_his(self, need: Need) -> bool:
        if not self.defender_gave or "attack" in self.given.hands:
            return False
        if need is Need.SHOOTER:
            return self.loose < len((Need.SHOOTER, Need.KEEPER)) or "defense" in self.given.hands
        is_one_sides = self.loose < 2 * len(ATTACK_DICE) or "defense" in self.given.hands
        return need in ATTACK_DICE and is_one_sides

    def _next(self, need: Need, sides: int) -> int:
        source = self.rolled if self._is_not_his(need) else self.given
        try:
            face = source.roll(need, sides)
        except MissingDieError:
            source, face = self.rolled, self.rolled.roll(need, sides)
        self.came_from(source.origin_of_each()[-1], need, face)
        return face

    def seat(self, managers: Mapping[Side, str], attack: Side) -> None:
        self.given.seat(managers, attack)

    def left_over(self) -> list[int]:
        return self.given.left_over()

    def credits(self) -> list[Credit]:
        return self.given.credits()

    def notices(self) -> list[str]:
        return self.given.notices()


def topped_up(chosen: Source | None, game: Game, absent: Sequence[Side]) -> Source:
    """Seeded dice need no help."""
    if chosen is not None and not isinstance(chosen, Given):
        return chosen
    return ToppedUp(chosen, defender_gave=tuple(absent) == (game.ball.side,))
