"""One side's decisions. None of them looks at the other side's order."""

from typing import Protocol

from narrador.rules.choices import SHOTS, Choices, TeamChoices
from narrador.rules.coach import changes, party, shooting, spending, tactics
from narrador.rules.orders import Intent, Named, SpendOrder, SubOrder
from narrador.rules.state import PLAY, Game


class Coach(Protocol):
    def before_the_action(self, game: Game, legal: TeamChoices) -> SubOrder | SpendOrder | None: ...

    def attack(self, game: Game, legal: Choices) -> tuple[Named, Intent]: ...

    def defense(self, game: Game, legal: Choices) -> Named: ...


class StandIn:
    def before_the_action(self, game: Game, legal: TeamChoices) -> SubOrder | SpendOrder | None:
        change = None if game.owed in SHOTS else changes.choose(game, legal)
        return change or spending.choose(game, legal)

    def attack(self, game: Game, legal: Choices) -> tuple[Named, Intent]:
        """At a shot, the party is the shooter. The intent counts only in an open play."""
        if game.owed in SHOTS:
            return Named((shooting.shooter(game, legal.attack),)), Intent.SHOT
        style = tactics.style(game, game.ball.side)
        aim = tactics.intent(game, legal, style) if game.owed is PLAY else Intent.SHOT
        wanted = game.team(game.ball.side).plan.shooters if aim is Intent.SHOT else ()
        named = party.choose(game, legal.attack, style, wanted)
        return named, tactics.with_party(game, aim, named)

    def defense(self, game: Game, legal: Choices) -> Named:
        """At a shot, the party is whoever goes in goal for want of a keeper."""
        if game.owed in SHOTS:
            keeper = shooting.keeper(game, legal.defense)
            return Named(() if keeper is None else (keeper,))
        return party.choose(game, legal.defense, tactics.style(game, legal.defense.side))


STAND_IN = StandIn()
