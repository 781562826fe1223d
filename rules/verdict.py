"""Attack against defence: the two sums, and who wins. Plays and crosses share it."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from . import emotion, fatigue
from .dice import D8
from .field import Sector, Side
from .house import HouseRules
from .orders import Named
from .state import Game
from .terms import Force, RangeTable, Term, TermKind, add_up, nonzero

DOUBLE_ONE_PENALTY = -4
SPECIAL_DOUBLES = range(2, 8)
FOUL_FORCE = 8
STEAL_DEGREE = RangeTable((0, 0, 1), (1, 4, 2), (5, None, 3))
STEAL_ADVANCE = {1: 0, 2: 1, 3: 2}
LEAST_COUNTERATTACK_DEGREE = 2
# Ruling `double-eight`: the first sector in which an 8-8 is offside.
OFFSIDE_FROM = {"opposing-half": Sector.MC_ADV, "from-midfield": Sector.MC}


class Outcome(StrEnum):
    SUCCESS = "success"
    STEAL = "steal"
    COUNTERATTACK = "counterattack"
    OFFSIDE = "offside"
    FOUL = "foul"


@lru_cache(maxsize=2**12)
def share(index: int, ha: int, pc: int, leads: bool, tired: str) -> tuple[Term, tuple[Term, ...]]:
    """What one player adds to a total, and what fatigue takes. `tired` is the house rule."""
    kind, value = (TermKind.PRINCIPAL, ha) if leads else (TermKind.SUPPORT, ha // 2)
    # Ruling `tired-players`.
    penalty = fatigue.PENALTY[pc] if leads or tired == "all" else 0
    return Term(kind, value, index, ha), nonzero(Term(TermKind.FATIGUE, penalty, index, pc))


class Lineup:
    """All of one side's sums that is known before the dice."""

    def __init__(self, game: Game, side: Side, named: Named) -> None:
        team = game.team(side)
        base: list[Term] = []
        modifiers: list[Term] = []
        force, tired = [], game.house.tired_players
        for index in named.players:
            player = team.players[index]
            skill, penalty = share(index, player.sheet.ha, player.pc, not base, tired)
            base.append(skill)
            modifiers += penalty
        if (ce := emotion.team_ce(game, side)) < 0:
            nerves = emotion.nerves(ce)
            modifiers.append(nerves)
            force.append(emotion.as_force(nerves))
        if team.defense_penalty and side is not game.ball.side:
            modifiers.append(Term(TermKind.DOUBLE_ONE, team.defense_penalty))
        if team.bonus:
            modifiers.append(Term(TermKind.SPECIAL, team.bonus))
        if team.play_force:
            force.append(Term(TermKind.SPECIAL, team.play_force))
        if named.bonuses:
            modifiers += nonzero(*named.bonuses)
        self.side, self.players = side, named.players
        self.base, self.modifiers, self.force_modifiers = (
            tuple(base),
            tuple(modifiers),
            tuple(force),
        )


class Throw:
    def __init__(self, lineup: Lineup, first: int, second: int, force_die: int) -> None:
        self.lineup, self.dice, self.force_die = lineup, (first, second), force_die
        self.double = first if first == second else None
        self.total = first + second + add_up(lineup.base + lineup.modifiers)

    @property
    def force(self) -> Force:
        return Force(self.force_die, self.lineup.force_modifiers)

    @property
    def special_points(self) -> int:
        return self.double if self.double and self.double in SPECIAL_DOUBLES else 0

    @property
    def next_defense_penalty(self) -> int:
        return DOUBLE_ONE_PENALTY if self.double == 1 else 0

    @property
    def rough(self) -> bool:
        """Ruling `fouls`."""
        return self.force.value >= FOUL_FORCE


class Verdict(NamedTuple):
    outcome: Outcome
    steal_degree: int | None = None
    by_double: bool = False


# Most verdicts are one of these.
_SUCCESS = Verdict(Outcome.SUCCESS)
_STEALS = {degree: Verdict(Outcome.STEAL, degree) for degree in STEAL_ADVANCE}


def judge(attack: Throw, defense: Throw, sector: Sector, house: HouseRules) -> Verdict:
    """The first case that fits decides."""
    margin = defense.total - attack.total
    if attack.double == 1:
        # Ruling `counterattack-degree`.
        degree = max(LEAST_COUNTERATTACK_DEGREE, STEAL_DEGREE[max(0, margin)])
        return Verdict(Outcome.COUNTERATTACK, degree, by_double=True)
    if attack.double == D8 and sector.depth >= OFFSIDE_FROM[house.offside].depth:
        return Verdict(Outcome.OFFSIDE, by_double=True)
    if defense.double == 1:
        # Ruling `defense-double-one`.
        return Verdict(Outcome.SUCCESS, by_double=True)
    if margin < 0:
        return _SUCCESS
    if house.fouls == "auto" and defense.rough:
        return Verdict(Outcome.FOUL)
    return _STEALS[STEAL_DEGREE[margin]]
