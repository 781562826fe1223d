"""A shot, header or penalty: the shooter's force against the keeper's."""

from enum import StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from . import emotion, shootout
from .dice import FACES, Dice, Need, RollOff
from .field import Ball, Sector, Side
from .orders import ShotOrder
from .periods import kick_off
from .referee import Breach, IllegalOrderError, Reason, Referee
from .state import Action, Chance, Game, Goal, Kick, ShotKind
from .terms import MIN_FORCE, Force, RangeTable, Term, TermKind, add_up, nonzero

SECTOR_MODIFIER = {
    Sector.GA: -4,
    Sector.INT: -3,
    Sector.MC: -2,
    Sector.MC_ADV: -1,
    Sector.INT_ADV: 0,
    Sector.GA_ADV: 1,
}


class Strength(StrEnum):
    WEAK = "weak"
    MEDIUM = "medium"
    STRONG = "strong"
    EXTREME = "extreme"


# The book's rows are the same for shooter and keeper.
STRENGTH = RangeTable(
    (1, 1, Strength.WEAK),
    (2, 4, Strength.MEDIUM),
    (5, 7, Strength.STRONG),
    (8, None, Strength.EXTREME),
)


class ShotOutcome(StrEnum):
    GOAL = "goal"
    OUT = "out"
    HELD = "held"
    REBOUND = "rebound"
    CORNER = "corner"


SAVE = {
    Strength.WEAK: ShotOutcome.HELD,
    Strength.MEDIUM: ShotOutcome.HELD,
    Strength.STRONG: ShotOutcome.REBOUND,
    Strength.EXTREME: ShotOutcome.CORNER,
}


class Aim(NamedTuple):
    """A legal shot, with no die rolled."""

    ball: Ball
    chance: Chance
    shooter: int
    keeper: int
    modifiers: tuple[Term, ...]
    keeper_modifiers: tuple[Term, ...]


class ShotResult(NamedTuple):
    aim: Aim
    shot: Force
    save: Force
    outcome: ShotOutcome
    loose_ball: RollOff | None


def judge(shot: int, keeper: int) -> ShotOutcome:
    """Ruling `shot-order`: the first case that fits decides."""
    if shot > keeper:
        return ShotOutcome.OUT if STRENGTH[shot] is Strength.EXTREME else ShotOutcome.GOAL
    if STRENGTH[keeper] is Strength.EXTREME and STRENGTH[shot] is Strength.MEDIUM:
        return ShotOutcome.GOAL
    return SAVE[STRENGTH[keeper]]


def force_modifiers(game: Game, side: Side, sector: Sector | None = None) -> tuple[Term, ...]:
    """The shooter's, given his sector, or else the keeper's. Ruling `shot-skill`: no HA or PC."""
    terms = [Term(TermKind.SECTOR, SECTOR_MODIFIER[sector])] if sector else []
    if (sector or game.house.keeper_nerves) and (ce := emotion.team_ce(game, side)) < 0:
        terms.append(emotion.as_force(emotion.nerves(ce)))
    if bought := game.team(side).shot_force:
        terms.append(Term(TermKind.SPECIAL, bought))
    return tuple(terms)


@cache
def _goals_in_64(force: int, keeper: int) -> int:
    throws = product(FACES, FACES)
    forces = ((max(MIN_FORCE, own + force), max(MIN_FORCE, his + keeper)) for own, his in throws)
    return sum(judge(*pair) is ShotOutcome.GOAL for pair in forces)


def goals_in_64(game: Game, sector: Sector, shooter: int) -> int:
    side = game.ball.side
    return _goals_in_64(
        add_up(force_modifiers(game, side, sector)), add_up(force_modifiers(game, side.other))
    )


def settled(game: Game) -> ShotOrder | None:
    """The shot owed, if no choice is left to anyone: of shooter, style, keeper or ME."""
    chance, (shooter, *others) = game.chance, game.shooters or (None,)
    if chance is None or chance.kind is ShotKind.SPECTACULAR or shooter is None or others:
        return None
    if game.home.special_points or game.away.special_points:
        return None
    return None if game.team(game.ball.side.other).keeper is None else ShotOrder(shooter)


def prepare(game: Game, order: ShotOrder, referee: Referee) -> Aim:
    side = game.ball.side
    referee.require_turn(game, Action.SHOT, Action.PENALTY)
    referee.require_on_pitch(game, side, order.shooter)
    chance = game.chance or Chance(order.kind or ShotKind.KICK)
    from_cross = (order.kind, chance.kind) == (ShotKind.HEADER, ShotKind.SPECTACULAR)
    if order.kind and order.kind is not chance.kind and not from_cross:
        referee.refuse(Breach(Reason.OTHER_SHOT_KIND, game, side))
        chance = Chance(order.kind)
    # Ruling `shooter`.
    if chance.shooters and order.shooter not in chance.shooters:
        reason = Reason.KICKED_ALREADY if game.in_shootout else Reason.NOT_THE_SHOOTER
        referee.refuse(Breach(reason, game, side, order.shooter))

    keeper = game.team(side.other).keeper if order.keeper is None else order.keeper
    if keeper is None:
        raise IllegalOrderError(Breach(Reason.NO_KEEPER, game, side.other))
    referee.require_on_pitch(game, side.other, keeper)

    sector = game.ball.sector if chance.kind is ShotKind.KICK else Sector.GA_ADV
    return Aim(
        Ball(side, sector),
        chance,
        order.shooter,
        keeper,
        force_modifiers(game, side, sector) + nonzero(*order.bonuses),
        force_modifiers(game, side.other) + nonzero(*order.keeper_bonuses),
    )


def resolve(game: Game, order: ShotOrder, dice: Dice, referee: Referee) -> tuple[Game, ShotResult]:
    aim = prepare(game, order, referee)
    side = aim.ball.side
    # Ruling `shot-force`.
    faces = aim.chance.force_dice or (dice.roll(Need.SHOOTER), dice.roll(Need.KEEPER))
    shot, save = Force(faces[0], aim.modifiers), Force(faces[1], aim.keeper_modifiers)
    outcome = judge(shot.value, save.value)
    is_loose = outcome is ShotOutcome.REBOUND and not game.in_shootout
    loose_ball = emotion.loose_ball(game, side, dice) if is_loose else None

    game = referee.expire_points(game).with_last_play(None)
    if game.home.shot_force or game.away.shot_force:
        game = game.with_team(side, shot_force=0).with_team(side.other, shot_force=0)
    result = ShotResult(aim, shot, save, outcome, loose_ball)
    if game.in_shootout:
        return shootout.record(game, Kick(side, aim.shooter, outcome is ShotOutcome.GOAL)), result
    return _restart(game.counting(side, "shots"), result), result


def _restart(game: Game, result: ShotResult) -> Game:
    """Ruling `restarts`."""
    side = result.aim.ball.side
    in_the_box = Ball(side, Sector.GA_ADV)
    if result.outcome is ShotOutcome.GOAL:
        goal = Goal(side, result.aim.shooter, game.half, game.play, result.aim.chance.kind)
        game = game.with_team(side, score=game.team(side).score + 1, pressure=0)
        game = game.with_team(side.other, pressure=0)._replace(goals=(*game.goals, goal))
        return kick_off(game, side.other)
    if result.outcome is ShotOutcome.CORNER:
        return game.owing(Action.CROSS, in_the_box)
    if result.loose_ball and result.loose_ball.first_wins:
        return game.owing(Action.PLAY, in_the_box)
    return game.owing(Action.PLAY, in_the_box.turned_over())
