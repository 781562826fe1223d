"""A cross: a second play, in the box, and then a die on one of two tables."""

from enum import StrEnum
from typing import NamedTuple

from . import duel, emotion
from .dice import Dice, Need, RollOff
from .duel import DuelResult, Matchup
from .field import Ball, Sector
from .house import HouseRules
from .orders import CrossOrder, Named
from .referee import Breach, Reason, Referee
from .state import Action, Chance, Game, ShotKind
from .terms import RangeTable, Term, TermKind
from .verdict import Outcome

# Ruling `cross-keeper`: the keeper holds the sixth place, named or not.
MAX_OUTFIELD_DEFENDERS = 5
# Ruling `balanced`.
ADVANTAGE = 4


class CrossOutcome(StrEnum):
    CORNER = "corner"
    THROW_IN = "throw_in"
    RECOVERED = "recovered"
    NEAR_POST = "near_post"
    HEADER = "header"
    SPECTACULAR = "spectacular"
    FAR_POST = "far_post"


class Landing(NamedTuple):
    """A table row. `sector` is as the holder sees it; a loose ball's, as the attack does."""

    outcome: CrossOutcome
    attack_keeps: bool | None
    sector: Sector
    owed: Action = Action.PLAY
    shot: ShotKind | None = None


# Ruling `cross-table`: the book's "3 a 7" is read as 5 to 7.
DEFENSE_WON = RangeTable(
    (1, 1, Landing(CrossOutcome.CORNER, True, Sector.GA_ADV, Action.CROSS)),
    (2, 2, Landing(CrossOutcome.THROW_IN, True, Sector.INT_ADV)),
    (3, 4, Landing(CrossOutcome.THROW_IN, False, Sector.INT)),
    (5, 7, Landing(CrossOutcome.RECOVERED, False, Sector.INT)),
    (8, 8, Landing(CrossOutcome.RECOVERED, False, Sector.MC)),
)
ATTACK_WON = RangeTable(
    (1, 1, Landing(CrossOutcome.NEAR_POST, True, Sector.GA_ADV)),
    (2, 6, Landing(CrossOutcome.HEADER, True, Sector.GA_ADV, Action.SHOT, ShotKind.HEADER)),
    (
        7,
        7,
        Landing(CrossOutcome.SPECTACULAR, True, Sector.GA_ADV, Action.SHOT, ShotKind.SPECTACULAR),
    ),
    (8, 8, Landing(CrossOutcome.FAR_POST, None, Sector.INT_ADV)),
)
# Ruling `cross-doubles`: any other outcome ends the cross with no table die.
TABLES = {Outcome.SUCCESS: ATTACK_WON, Outcome.STEAL: DEFENSE_WON}


class CrossResult(NamedTuple):
    duel: DuelResult
    outcome: Outcome | CrossOutcome
    table_die: int | None = None
    loose_ball: RollOff | None = None


def favoured(attack: Named, house: HouseRules) -> Named:
    if house.crosses == "book":
        return attack
    return attack._replace(bonuses=(Term(TermKind.CROSS, ADVANTAGE), *attack.bonuses))


def prepare(game: Game, order: CrossOrder, referee: Referee) -> Matchup:
    side = game.ball.side
    referee.require_turn(game, Action.CROSS)
    duel.check_party(game, side, order.attack, referee)
    duel.check_names(game, side.other, order.defense, referee)
    keeper = game.team(side.other).keeper
    outfield = sum(index != keeper for index in order.defense.players)
    if outfield > MAX_OUTFIELD_DEFENDERS:
        referee.refuse(
            Breach(Reason.TOO_MANY_IN_BOX, game, side.other, None, outfield, MAX_OUTFIELD_DEFENDERS)
        )
    in_the_box = game._replace(ball=Ball(side, Sector.GA_ADV))
    return duel.assemble(in_the_box, favoured(order.attack, game.house), order.defense, referee)


def resolve(
    game: Game, order: CrossOrder, dice: Dice, referee: Referee
) -> tuple[Game, CrossResult]:
    side = game.ball.side
    game, rolled = duel.fight(prepare(game, order, referee), dice, referee)
    table = TABLES.get(rolled.verdict.outcome)
    if table is None:
        return duel.stop_attack(game, rolled, referee), CrossResult(rolled, rolled.verdict.outcome)

    table_die = dice.roll(Need.CROSS_TABLE)
    landing = table[table_die]
    ball = Ball(side.other if landing.attack_keeps is False else side, landing.sector)
    loose_ball = emotion.loose_ball(game, side, dice) if landing.attack_keeps is None else None
    if loose_ball and not loose_ball.first_wins:
        ball = ball.turned_over()
    chance = Chance(landing.shot, order.attack.players) if landing.shot else None
    ungraded = rolled._replace(verdict=rolled.verdict._replace(steal_degree=None))
    result = CrossResult(ungraded, landing.outcome, table_die, loose_ball)
    return game.owing(landing.owed, ball, chance), result
