"""One side's decisions. None of them looks at the other side's order."""

from collections.abc import Collection
from functools import cache
from itertools import product
from typing import Protocol

from .. import cross, duel, shot
from ..choices import SHOTS, Choices, TeamChoices, choices
from ..dice import D8, FACES
from ..field import Sector, Side
from ..orders import (
    ActionOrder,
    CrossOrder,
    Intent,
    Named,
    PlayOrder,
    ShotOrder,
    SpendOrder,
    SubOrder,
)
from ..plan import Style
from ..referee import Referee
from ..state import CROSS, PLAY, Action, Game, ShotKind
from ..terms import add_up
from . import changes, party, tactics

_FINISHES = sum(cross.ATTACK_WON[die].shot is not None for die in FACES) / D8


@cache
def _wins(lead: int) -> float:
    """The chance of the higher total. A double 1 or 8 is too rare to sway the choice."""
    return sum(a + b + lead > c + d for a, b, c, d in product(FACES, repeat=4)) / D8**4


def _cross_is_better(game: Game, in_the_play: Named, style: Style) -> bool:
    """Than the shot. It takes the rival to defend the play and the box as it would itself."""
    side, sector = game.ball
    team = game.team(side)
    kick = shot.goals_in_64(game, sector, ShotKind.KICK, shot.ablest(team, in_the_play.players))
    markers = party.choose(game, TeamChoices(game, side.other), Style.NORMAL)
    at_the_ball = duel.assemble(game, in_the_play, markers, Referee()).game
    box = at_the_ball.owing(CROSS, game.ball._replace(sector=Sector.GA_ADV))
    attack = party.choose(box, TeamChoices(box, side), style)
    defense = party.choose(box, TeamChoices(box, side.other), Style.NORMAL)
    matchup = cross.prepare(box, CrossOrder(attack, defense), Referee())
    own, rivals = (add_up(s.base + s.modifiers) for s in (matchup.attack, matchup.defense))
    header = shot.goals_in_64(
        box, Sector.GA_ADV, ShotKind.HEADER, shot.ablest(team, attack.players)
    )
    return _wins(own - rivals) * _FINISHES * header > kick


class Coach(Protocol):
    def before_the_action(self, game: Game, legal: TeamChoices) -> SubOrder | SpendOrder | None: ...

    def attack(self, game: Game, legal: Choices) -> tuple[Named, Intent]: ...

    def defense(self, game: Game, legal: Choices) -> Named: ...


class StandIn:
    def __init__(self, *, to_the_end: bool) -> None:
        """A substitution is for good, so the tired stay on while their manager may come back."""
        self.to_the_end = to_the_end

    def before_the_action(self, game: Game, legal: TeamChoices) -> SubOrder | SpendOrder | None:
        if game.owed not in SHOTS and (change := changes.choose(game, legal, self.to_the_end)):
            return change
        return tactics.purchase(game, legal) if legal.team.special_points else None

    def attack(self, game: Game, legal: Choices) -> tuple[Named, Intent]:
        """At a shot, the party is the shooter. The intent counts only in an open play."""
        if game.owed in SHOTS:
            return Named((tactics.shooter(game, legal.attack),)), Intent.SHOT
        style = tactics.style(game, game.ball.side)
        aim = tactics.intent(game, legal, style) if game.owed is PLAY else Intent.SHOT
        wanted = game.team(game.ball.side).plan.shooters if aim is Intent.SHOT else ()
        named = party.choose(game, legal.attack, style, wanted)
        may_cross = game.house.crosses != "book" and Intent.CROSS in legal.intents
        if may_cross and aim is Intent.SHOT and _cross_is_better(game, named, style):
            return named, Intent.CROSS
        return named, tactics.with_party(game, aim, named)

    def defense(self, game: Game, legal: Choices) -> Named:
        """At a shot, the party is whoever goes in goal for want of a keeper."""
        if game.owed in SHOTS:
            keeper = tactics.keeper(game, legal.defense)
            return Named(() if keeper is None else (keeper,))
        return party.choose(game, legal.defense, tactics.style(game, legal.defense.side))


STAND_IN, FOR_A_WHILE = StandIn(to_the_end=True), StandIn(to_the_end=False)


def filled(
    game: Game, order: ActionOrder, absent: Collection[Side], *, keeps_intent: bool = False
) -> ActionOrder:
    """Whoever `order` names for an absent side is a placeholder. Its bonuses stay."""
    if isinstance(order, ShotOrder) and order.kind is ShotKind.PENALTY:
        game = game._replace(owed=Action.PENALTY)
    legal, side = choices(game), game.ball.side
    if side in absent:
        party, intent = STAND_IN.attack(game, legal)
        if isinstance(order, ShotOrder):
            order = order._replace(shooter=party.players[0])
        else:
            order = order._replace(attack=order.attack._replace(players=party.players))
        if isinstance(order, PlayOrder) and not keeps_intent:
            order = order._replace(intent=intent)
    if side.other not in absent:
        return order
    players = STAND_IN.defense(game, legal).players
    if isinstance(order, ShotOrder):
        return (
            order if order.keeper is not None else order._replace(keeper=next(iter(players), None))
        )
    return order._replace(defense=order.defense._replace(players=players))
