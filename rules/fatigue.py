"""What low PC costs a roll, and what a move costs in PC."""

from .house import HouseRules
from .terms import RangeTable

PENALTY = RangeTable((0, 0, -8), (1, 1, -6), (2, 2, -4), (3, 3, -2), (4, None, 0))
# The most sectors that a player may cover, by his PC; None is no limit.
RANGE: RangeTable[int | None] = RangeTable((0, 0, 0), (1, 1, 1), (2, None, None))
# The least PC with which he may go anywhere.
ROAMING_PC = RANGE.rows[-1][0]
FREE_SECTORS = RangeTable((0, 3, 0), (4, None, 1))
PRINCIPAL_COST = 1
HALFTIME_RECOVERY = 2


def in_range(pc: int, sectors: int) -> bool:
    limit = RANGE[pc]
    return limit is None or sectors <= limit


def price(pc: int, sectors: int, house: HouseRules) -> int:
    """Ruling `movement`: the row is chosen by the PC before the move."""
    free = FREE_SECTORS[pc] if house.movement == "table" else 0
    return sectors - free if sectors > free else 0


def rested(pc: int, sheet_pc: int, house: HouseRules) -> int:
    """The cap takes nothing from one whom the narrator set above his sheet."""
    gained = pc + HALFTIME_RECOVERY
    return max(pc, min(gained, sheet_pc)) if house.rest == "capped" else gained


def pay(pc: int, cost: int) -> int:
    return pc - cost if pc > cost else 0
