"""What the rules ask of a source of dice, and the roll-off that two sides share."""

from enum import StrEnum
from typing import NamedTuple, Protocol

D8 = 8
FACES = range(1, D8 + 1)


class Need(StrEnum):
    """What a die is for, so that a source can route it or say which one is missing."""

    ATTACK_FIRST = "attack_first"
    ATTACK_SECOND = "attack_second"
    ATTACK_FORCE = "attack_force"
    DEFENSE_FIRST = "defense_first"
    DEFENSE_SECOND = "defense_second"
    DEFENSE_FORCE = "defense_force"
    CROSS_TABLE = "cross_table"
    SHOOTER = "shooter"
    KEEPER = "keeper"
    LOOSE_ATTACK = "loose_attack"
    LOOSE_DEFENSE = "loose_defense"
    TOSS_HOME = "toss_home"
    TOSS_AWAY = "toss_away"
    FREE = "free"


ATTACK_DICE = (Need.ATTACK_FIRST, Need.ATTACK_SECOND, Need.ATTACK_FORCE)
DEFENSE_DICE = (Need.DEFENSE_FIRST, Need.DEFENSE_SECOND, Need.DEFENSE_FORCE)


# For a die rolled elsewhere, whose size nobody told.
UNKNOWN_SIDES = 0


class Die(NamedTuple):
    sides: int
    face: int


class Dice(Protocol):
    def roll(self, need: Need, sides: int = D8) -> int: ...


class RollOff(NamedTuple):
    """A die each. Every round but the last was a tie."""

    rounds: tuple[tuple[int, int], ...]
    modifiers: tuple[int, int]

    def totals(self, faces: tuple[int, int]) -> tuple[int, int]:
        return faces[0] + self.modifiers[0], faces[1] + self.modifiers[1]

    @property
    def first_wins(self) -> bool:
        first, second = self.totals(self.rounds[-1])
        return first > second


def roll_off(dice: Dice, needs: tuple[Need, Need], modifiers: tuple[int, int] = (0, 0)) -> RollOff:
    """Ruling `ties`: a tie is rolled again."""
    rounds = []
    while True:
        first, second = dice.roll(needs[0]), dice.roll(needs[1])
        rounds.append((first, second))
        if first + modifiers[0] != second + modifiers[1]:
            return RollOff(tuple(rounds), modifiers)
