"""A penalty shoot-out (ruling `shootout`). Each kick is an ordinary penalty with no rebound."""

from .field import Ball, Sector, Side
from .state import Action, Chance, Game, Kick, ShotKind

KICKS_EACH = 5


def taken(game: Game, side: Side) -> list[Kick]:
    return [kick for kick in game.kicks or () if kick.side is side]


def scored(game: Game, side: Side) -> int:
    return sum(kick.scored for kick in taken(game, side))


def winner(game: Game) -> Side | None:
    """The side that the other can no longer catch, in the first five or in this pair."""
    each = max(KICKS_EACH, len(taken(game, Side.HOME)))
    for side in Side:
        left = each - len(taken(game, side.other))
        if scored(game, side) > scored(game, side.other) + left:
            return side
    return None


def _may_kick(game: Game, side: Side) -> tuple[int, ...]:
    kickers = [kick.player for kick in taken(game, side)]
    playing = game.team(side).on_pitch
    fewest = min(map(kickers.count, playing))
    return tuple(index for index in playing if kickers.count(index) == fewest)


def next_kick(game: Game) -> Game:
    if winner(game):
        return game.owing(Action.END, game.ball)
    side = Side.AWAY if len(game.kicks or ()) % 2 else Side.HOME
    chance = Chance(ShotKind.PENALTY, _may_kick(game, side))
    return game.owing(Action.PENALTY, Ball(side, Sector.GA_ADV), chance)


def record(game: Game, kick: Kick) -> Game:
    return next_kick(game._replace(kicks=(*(game.kicks or ()), kick)))
