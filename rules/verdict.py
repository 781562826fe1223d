"""Attack against defence: the two sums, and who wins. Plays and crosses share it."""

from enum import StrEnum
from typing import NamedTuple

from narrador.rules import emotion, fatigue
from narrador.rules.dice import D8
from narrador.rules.field import Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.orders import Named
from narrador.rules.state import Game
from narrador.rules.tables import RangeTable
from narrador.rules.terms import Force, Term, TermKind, add_up, nonzero

DOUBLE_ONE_PENALTY = -4
SPECIAL_DOUBLES = range(2, 8)
FOUL_FORCE = 8
STEAL_DEGREE = RangeTable((0, 0, 1), (1, 4, 2), (5, None, 3))
STEAL_ADVANCE = {1: 0, 2: 1, 3: 2}
LEAST_COUNTERATTACK_DEGREE = 2
# Ruling `double-eight`: the first sector in which an 8-8 is offside.
OFFSIDE_FROM = {"opposing-half": Sector.MC_ADV, "from-midfield": Sector.MC}


_PRINCIPAL, _SUPPORT = TermKind.PRINCIPAL, TermKind.SUPPORT


class Outcome(StrEnum):
    SUCCESS = "success"
    STEAL = "steal"
    COUNTERATTACK = "counterattack"
    OFFSIDE = "offside"
    FOUL = "foul"


class Lineup(NamedTuple):
    """All of one side's sums that is known before the dice."""

    side: Side
    players: tuple[int, ...]
    base: tuple[Term, ...]
    modifiers: tuple[Term, ...]
    force_modifiers: tuple[Term, ...]

    def throw(self, first: int, second: int, force_die: int) -> "Throw":
        total = add_up(self.base) + first + second + add_up(self.modifiers)
        double = first if first == second else None
        force = Force(force_die, self.force_modifiers)
        return Throw(self, (first, second), double, total, force)


class Throw(NamedTuple):
    lineup: Lineup
    dice: tuple[int, int]
    double: int | None
    total: int
    force: Force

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


def line_up(game: Game, side: Side, named: Named) -> Lineup:
    team = game.team(side)
    base: list[Term] = []
    modifiers = []
    for index in named.players:
        player = team.players[index]
        ha, leads = player.sheet.ha, not base
        base.append(
            Term(_PRINCIPAL, ha, index, ha) if leads else Term(_SUPPORT, ha // 2, index, ha)
        )
        penalty = fatigue.PENALTY[player.pc]
        # Ruling `tired-players`.
        if penalty and (leads or game.house.tired_players == "all"):
            modifiers.append(Term(TermKind.FATIGUE, penalty, index, player.pc))
    force = []
    if (nerves := emotion.on_roll(game, side)).value:
        modifiers.append(nerves)
        force.append(emotion.as_force(nerves))
    if team.defense_penalty and side is not game.ball.side:
        modifiers.append(Term(TermKind.DOUBLE_ONE, team.defense_penalty))
    if team.bonus:
        modifiers.append(Term(TermKind.SPECIAL, team.bonus))
    if team.play_force:
        force.append(Term(TermKind.SPECIAL, team.play_force))
    modifiers += nonzero(*named.bonuses)
    return Lineup(side, named.players, tuple(base), tuple(modifiers), tuple(force))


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
        return Verdict(Outcome.SUCCESS)
    if house.fouls == "auto" and defense.rough:
        return Verdict(Outcome.FOUL)
    return Verdict(Outcome.STEAL, STEAL_DEGREE[margin])
