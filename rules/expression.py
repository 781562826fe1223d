"""A free roll: sums and differences of dice and numbers."""

from typing import NamedTuple

from .dice import D8, Dice, Need


class Pool(NamedTuple):
    """`size` dice, of which the `keep` highest (or lowest) count."""

    sign: int
    size: int
    sides: int
    keep: int
    highest: bool = True


class RolledPool(NamedTuple):
    pool: Pool
    faces: tuple[int, ...]
    kept: frozenset[int]

    @property
    def value(self) -> int:
        return self.pool.sign * sum(self.faces[place] for place in self.kept)


class Roll(NamedTuple):
    parts: tuple[RolledPool | int, ...]

    @property
    def total(self) -> int:
        return sum(part if isinstance(part, int) else part.value for part in self.parts)

    @property
    def double(self) -> int | None:
        """The face, when the roll has one plain 2d8 and it came up a double."""
        pairs = [
            part.faces
            for part in self.parts
            if not isinstance(part, int) and part.pool == Pool(1, 2, D8, 2)
        ]
        return pairs[0][0] if len(pairs) == 1 and pairs[0][0] == pairs[0][1] else None


def roll(parts: tuple[Pool | int, ...], dice: Dice) -> Roll:
    return Roll(tuple(part if isinstance(part, int) else _roll_pool(part, dice) for part in parts))


def _roll_pool(pool: Pool, dice: Dice) -> RolledPool:
    faces = tuple(dice.roll(Need.FREE, pool.sides) for _ in range(pool.size))
    ranked = sorted(range(pool.size), key=faces.__getitem__, reverse=pool.highest)
    return RolledPool(pool, faces, frozenset(ranked[: pool.keep]))
