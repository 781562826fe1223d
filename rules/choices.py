"""What is owed, and who may do it: the legal choices, for whoever has to offer or pick one."""

from typing import NamedTuple

from narrador.rules import bench, movement, special
from narrador.rules.cross import MAX_OUTFIELD_DEFENDERS
from narrador.rules.duel import MAX_NAMED
from narrador.rules.field import Ball, Sector, Side
from narrador.rules.orders import Intent, SpecialMove
from narrador.rules.play import CROSSING_SECTORS
from narrador.rules.state import Action, Game

SHOTS = (Action.SHOT, Action.PENALTY)
_DUELS = (Action.PLAY, Action.CROSS)
_EVERY_INTENT = tuple(Intent)
_ALL_BUT_A_CROSS = tuple(intent for intent in Intent if intent is not Intent.CROSS)


class TeamChoices(NamedTuple):
    side: Side
    # Who may be named in the action owed. For a shot: who may take it, and who may face it.
    players: tuple[int, ...] = ()
    # How many of them at once. Against a cross, the keeper may come on top.
    most: int = 0
    # Ruling `reach`: no outfield player gets to the ball, so one plays from where he stands.
    stranded: bool = False
    # What the ME in hand pay for, and which steps among them the ball itself may take.
    special_moves: tuple[SpecialMove, ...] = ()
    ball_moves: tuple[SpecialMove, ...] = ()
    # Who may come on now.
    substitutes: tuple[int, ...] = ()


class Choices(NamedTuple):
    """`owed` is None once the match is over. `attack` is the side that has the ball."""

    owed: Action | None
    attack: TeamChoices
    defense: TeamChoices
    intents: tuple[Intent, ...] = ()

    def of(self, side: Side) -> TeamChoices:
        return self.attack if side is self.attack.side else self.defense


# The first fields of `TeamChoices`: who may be named, how many, and whether he is stranded.
_Party = tuple[tuple[int, ...], int, bool]


def _in_a_duel(game: Game, side: Side) -> _Party:
    team, crossing = game.team(side), game.owed is Action.CROSS
    sector = (Ball(game.ball.side, Sector.GA_ADV) if crossing else game.ball).seen_by(side)
    most = MAX_OUTFIELD_DEFENDERS if crossing and side is not game.ball.side else MAX_NAMED
    if not game.tracked:
        return team.on_pitch, most, False
    able = movement.within_reach(team, sector)
    for index in reversed(able):
        if not team.players[index].is_keeper:
            return tuple(able), most, False
    return team.on_pitch, 1, True


def _at_a_shot(game: Game, side: Side) -> _Party:
    team = game.team(side)
    if side is game.ball.side:
        return game.shooters or team.on_pitch, 1, False
    keeper = team.keeper
    return team.on_pitch if keeper is None else (keeper,), 1, False


def _team(game: Game, side: Side) -> TeamChoices:
    if game.owed in SHOTS:
        party = _at_a_shot(game, side)
    else:
        party = _in_a_duel(game, side) if game.owed in _DUELS else ((), 0, False)
    if game.in_shootout:
        return TeamChoices(side, *party)
    team = game.team(side)
    if not team.special_points:
        return TeamChoices(side, *party, (), (), bench.may_enter(team))
    moves = tuple(special.affordable(team.special_points))
    ball_moves = tuple(move for move in moves if special.moves_the_ball(game, side, move))
    return TeamChoices(side, *party, moves, ball_moves, bench.may_enter(team))


def choices(game: Game) -> Choices:
    side = game.ball.side
    if game.finished:
        return Choices(None, TeamChoices(side), TeamChoices(side.other))
    intents = _EVERY_INTENT if game.ball.sector in CROSSING_SECTORS else _ALL_BUT_A_CROSS
    return Choices(
        game.owed,
        _team(game, side),
        _team(game, side.other),
        intents if game.owed is Action.PLAY else (),
    )
