"""Exact chances, found by putting every possible throw before the judges that resolve actions."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations_with_replacement, product
from typing import NamedTuple, TypeVar

from . import cross, play, sanity, shot
from .dice import D8, FACES
from .duel import Matchup
from .field import Sector
from .house import HouseRules
from .orders import ActionOrder, CrossOrder, Intent, PlayOrder, ShotOrder
from .referee import Referee
from .shot import Aim
from .state import Game, ShotKind
from .verdict import Outcome, Throw, Verdict

T = TypeVar("T")
# 3-5 and 5-3 are judged alike, so each pair is tried once and weighted.
PAIRS = [(pair, len(set(pair))) for pair in combinations_with_replacement(FACES, 2)]


class Odds(NamedTuple):
    """`outcomes` leaves out what cannot happen, and adds up to 1."""

    setup: Matchup | Aim
    outcomes: dict[str, Fraction]
    steal_degrees: dict[int, Fraction]
    # Of the shot or header that follows, with no ME spent.
    goal: Fraction | None


def _merged(chances: Iterable[tuple[T, Fraction]]) -> dict[T, Fraction]:
    merged: dict[T, Fraction] = defaultdict(Fraction)
    for key, chance in chances:
        merged[key] += chance
    return dict(merged)


def _shares(counts: Counter[T]) -> dict[T, Fraction]:
    total = counts.total()
    return {key: Fraction(count, total) for key, count in counts.items()}


def _verdicts(matchup: Matchup) -> dict[Verdict, Fraction]:
    # No verdict reads the attack's force die, so one face stands for all eight.
    attacks = [(Throw(matchup.attack, *pair, 1), ways) for pair, ways in PAIRS]
    defenses = [(Throw(matchup.defense, *pair, die), ways) for pair, ways in PAIRS for die in FACES]
    counts: Counter[Verdict] = Counter()
    for (attack, attack_ways), (defense, defense_ways) in product(attacks, defenses):
        counts[matchup.judge(attack, defense)] += attack_ways * defense_ways
    return _shares(counts)


def shot_outcomes(aim: Aim, house: HouseRules) -> dict[str, Fraction]:
    throws = [aim.chance.force_dice] if aim.chance.force_dice else product(FACES, FACES)
    counts: Counter[str] = Counter(
        shot.strike(faces, aim.modifiers, aim.keeper_modifiers, house)[-1] for faces in throws
    )
    return _shares(counts)


def _goal(game: Game, sector: Sector, kind: ShotKind, shooters: Iterable[int]) -> Fraction:
    # A play is won or lost whatever its force dice, so reusing them leaves this chance as it is.
    shooter = shot.ablest(game.team(game.ball.side), shooters)
    return Fraction(shot.goals_in_64(game, sector, kind, shooter), D8 * D8)


def _of_play(game: Game, order: PlayOrder, referee: Referee) -> Odds:
    matchup = play.prepare(game, order, referee)
    verdicts = _verdicts(matchup).items()
    outcomes: dict[str, Fraction] = _merged((v.outcome, chance) for v, chance in verdicts)
    degrees = _merged(
        (verdict.steal_degree, chance)
        for verdict, chance in verdicts
        if verdict.steal_degree and verdict.outcome is Outcome.STEAL
    )
    if order.intent is not Intent.SHOT:
        return Odds(matchup, outcomes, degrees, None)
    goal = _goal(game, game.ball.sector, ShotKind.KICK, order.shooters)
    return Odds(matchup, outcomes, degrees, outcomes[Outcome.SUCCESS] * goal)


def _of_cross(game: Game, order: CrossOrder, referee: Referee) -> Odds:
    matchup = cross.prepare(game, order, referee)
    endings: list[tuple[str, Fraction]] = []
    finish = Fraction()
    for verdict, chance in _verdicts(matchup).items():
        table = cross.TABLES.get(verdict.outcome)
        if table is None:
            endings.append((verdict.outcome, chance))
            continue
        for landing in (table[die] for die in FACES):
            endings.append((landing.outcome, chance / D8))
            finish += chance / D8 if landing.shot else 0
    goal = _goal(game, Sector.GA_ADV, ShotKind.HEADER, order.attack.players)
    return Odds(matchup, _merged(endings), {}, finish * goal)


def _of_shot(game: Game, order: ShotOrder, referee: Referee) -> Odds:
    aim = shot.prepare(game, order, referee)
    return Odds(aim, shot_outcomes(aim, game.house), {}, None)


def of(game: Game, order: ActionOrder, referee: Referee) -> Odds:
    sanity.check(game, order)
    if isinstance(order, PlayOrder):
        return _of_play(game, order, referee)
    if isinstance(order, CrossOrder):
        return _of_cross(game, order, referee)
    return _of_shot(game, order, referee)


def by_sector(game: Game, order: ShotOrder) -> dict[Sector, Odds]:
    """The same shooter's kick from each sector, whatever is owed."""
    kick = order._replace(kind=ShotKind.KICK)
    return {
        sector: _of_shot(
            game._replace(ball=game.ball._replace(sector=sector)), kick, Referee(override=True)
        )
        for sector in Sector
    }
