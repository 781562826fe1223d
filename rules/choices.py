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


def _party(game: Game, side: Side) -> TeamChoices:
    team, crossing = game.team(side), game.owed is Action.CROSS
    sector = (Ball(game.ball.side, Sector.GA_ADV) if crossing else game.ball).seen_by(side)
    most = MAX_OUTFIELD_DEFENDERS if crossing and side is not game.ball.side else MAX_NAMED
    if not game.tracked:
        return TeamChoices(side, team.on_pitch, most)
    able = movement.within_reach(team, sector)
    if any(not team.players[index].is_keeper for index in reversed(able)):
        return TeamChoices(side, tuple(able), most)
    return TeamChoices(side, team.on_pitch, 1, stranded=True)


def _at_a_shot(game: Game, side: Side) -> TeamChoices:
    team = game.team(side)
    if side is game.ball.side:
        return TeamChoices(side, game.shooters or team.on_pitch, 1)
    return TeamChoices(side, team.on_pitch if team.keeper is None else (team.keeper,), 1)


def _team(game: Game, side: Side) -> TeamChoices:
    if game.in_shootout:
        return _at_a_shot(game, side) if game.owed in SHOTS else TeamChoices(side)
    if game.owed is Action.TOSS:
        in_action = TeamChoices(side)
    else:
        in_action = _at_a_shot(game, side) if game.owed in SHOTS else _party(game, side)
    team = game.team(side)
    moves = tuple(special.affordable(team.special_points)) if team.special_points else ()
    ball_moves = tuple([move for move in moves if special.moves_the_ball(game, side, move)])
    players, most, stranded = in_action.players, in_action.most, in_action.stranded
    return TeamChoices(side, players, most, stranded, moves, ball_moves, bench.may_enter(team))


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
