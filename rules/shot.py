"""A shot, header or penalty: the shooter's force against the keeper's."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from . import emotion, shootout
from .dice import D8, FACES, Dice, Need, RollOff
from .field import Ball, Sector, Side
from .house import HouseRules
from .orders import ShotOrder
from .periods import kick_off
from .referee import Breach, IllegalOrderError, Reason, Referee
from .state import Action, Chance, Game, Goal, Kick, ShotKind, TeamState
from .terms import Force, RangeTable, Term, TermKind, add_up, nonzero

SECTOR_MODIFIER = {
    Sector.GA: -4,
    Sector.INT: -3,
    Sector.MC: -2,
    Sector.MC_ADV: -1,
    Sector.INT_ADV: 0,
    Sector.GA_ADV: 1,
}
# Ruling `balanced`: steeper in the two sectors that are hardest to reach.
SECTOR_MODIFIER_BY_SKILL = dict(zip(Sector, (-3, -2, -1, 0, 2, 5), strict=True))
HEADER_BONUS = 3
Terms = tuple[Term, ...]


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
SAVE_BY_MARGIN = RangeTable(
    (0, 0, ShotOutcome.CORNER),
    (1, 2, ShotOutcome.REBOUND),
    (3, None, ShotOutcome.HELD),
)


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


def judge_by_skill(shot: Force, save: Force) -> ShotOutcome:
    """Ruling `balanced`: no force is too much, and only a close save lets the ball loose."""
    if shot.value > save.value:
        return ShotOutcome.GOAL
    saved = SAVE_BY_MARGIN[save.value - shot.value]
    return ShotOutcome.OUT if saved is ShotOutcome.HELD and shot.die == D8 else saved


def strike(
    faces: tuple[int, int], modifiers: Terms, keeper_modifiers: Terms, house: HouseRules
) -> tuple[Force, Force, ShotOutcome]:
    shot = Force(faces[0], modifiers)
    if house.shots == "book":
        save = Force(faces[1], keeper_modifiers)
        return shot, save, judge(shot.value, save.value)
    save = Force(faces[1], (Term(TermKind.DOUBLED_DIE, faces[1]), *keeper_modifiers))
    return shot, save, judge_by_skill(shot, save)


def _own_terms(game: Game, side: Side, player: int, *, is_nervous: bool) -> Terms:
    """Ruling `shot-skill`: by the book, no HA or PC."""
    team, by_skill = game.team(side), game.house.shots == "skill"
    terms = [Term(TermKind.SKILL, team.players[player].sheet.ha, player)] if by_skill else []
    if is_nervous and (ce := emotion.team_ce(game, side)) < 0:
        # Where more force is always better, nerves that added to it would be a prize.
        terms.append(emotion.nerves(ce) if by_skill else emotion.as_force(emotion.nerves(ce)))
    if team.shot_force:
        terms.append(Term(TermKind.SPECIAL, team.shot_force))
    return tuple(terms)


def placing(house: HouseRules, sector: Sector, kind: ShotKind) -> Terms:
    if house.shots == "book":
        return (Term(TermKind.SECTOR, SECTOR_MODIFIER[sector]),)
    place = Term(TermKind.SECTOR, SECTOR_MODIFIER_BY_SKILL[sector])
    is_crossed = kind in (ShotKind.HEADER, ShotKind.SPECTACULAR)
    return (place, Term(TermKind.HEADER, HEADER_BONUS)) if is_crossed else (place,)


def force_modifiers(
    game: Game, sector: Sector, kind: ShotKind, shooter: int, keeper: int
) -> tuple[Terms, Terms]:
    """The shooter's and the keeper's."""
    side, house = game.ball.side, game.house
    return (
        placing(house, sector, kind) + _own_terms(game, side, shooter, is_nervous=True),
        _own_terms(game, side.other, keeper, is_nervous=house.keeper_nerves),
    )


def ablest(team: TeamState, among: Iterable[int]) -> int:
    """The first of equals, and a keeper only if there is nobody else."""
    return min(among, key=lambda i: (team.players[i].is_keeper, -team.players[i].sheet.ha))


@cache
def goals_at(force: int, keeper_force: int, house: HouseRules) -> int:
    """Of the 64 throws, given the sum of each one's modifiers."""
    own, his = (Term(TermKind.BONUS, force),), (Term(TermKind.BONUS, keeper_force),)
    throws = (strike(faces, own, his, house) for faces in product(FACES, FACES))
    return sum(outcome is ShotOutcome.GOAL for _, _, outcome in throws)


def goals_in_64(game: Game, sector: Sector, kind: ShotKind, shooter: int) -> int:
    """Of a shot yet to come. A side with no keeper is taken to put its ablest in goal."""
    rivals = game.team(game.ball.side.other)
    if (keeper := rivals.keeper) is None:
        keeper = ablest(rivals, rivals.on_pitch)
    own, his = force_modifiers(game, sector, kind, shooter, keeper)
    return goals_at(add_up(own), add_up(his), game.house)


def goals_now(game: Game) -> int:
    """In 64, of the shot owed, by the ablest who may take it."""
    team, kind = game.team(game.ball.side), game.chance.kind if game.chance else ShotKind.KICK
    sector = game.ball.sector if kind is ShotKind.KICK else Sector.GA_ADV
    return goals_in_64(game, sector, kind, ablest(team, game.shooters or team.on_pitch))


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
    own, his = force_modifiers(game, sector, chance.kind, order.shooter, keeper)
    return Aim(
        Ball(side, sector),
        chance,
        order.shooter,
        keeper,
        own + nonzero(*order.bonuses),
        his + nonzero(*order.keeper_bonuses),
    )


def resolve(game: Game, order: ShotOrder, dice: Dice, referee: Referee) -> tuple[Game, ShotResult]:
    aim = prepare(game, order, referee)
    side = aim.ball.side
    # Ruling `shot-force`.
    faces = aim.chance.force_dice or (dice.roll(Need.SHOOTER), dice.roll(Need.KEEPER))
    shot, save, outcome = strike(faces, aim.modifiers, aim.keeper_modifiers, game.house)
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
    # Ruling `balanced`: or else any long shot would be worth its five sectors of ground.
    is_sent_back = game.house.shots == "skill" and not result.loose_ball
    return game.owing(Action.PLAY, (result.aim.ball if is_sent_back else in_the_box).turned_over())
