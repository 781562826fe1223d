"""What is owed, and who may do it: the legal choices, for whoever has to offer or pick one."""

from functools import cached_property
from typing import NamedTuple

from . import bench, movement, special
from .cross import MAX_OUTFIELD_DEFENDERS
from .duel import MAX_NAMED
from .field import Sector, Side
from .orders import Intent, SpecialMove
from .play import CROSSING_SECTORS
from .state import CROSS, PLAY, Action, Game
from .terms import add_up
from .verdict import share

SHOTS = (Action.SHOT, Action.PENALTY)
_EVERY_INTENT = tuple(Intent)
_ALL_BUT_A_CROSS = tuple(intent for intent in Intent if intent is not Intent.CROSS)


class Worth(NamedTuple):
    """A player in the duel owed. If he does not reach it, as he would be from where he stands."""

    player: int
    reaches: bool
    # In PC, of his run to the ball.
    cost: int
    as_principal: int
    as_support: int


class TeamChoices:
    """One side's choices. Each is worked out when it is asked for, as few of them ever are."""

    def __init__(self, game: Game, side: Side) -> None:
        self.game, self.side, self.team = game, side, game.team(side)

    @property
    def sector(self) -> Sector:
        """Where the duel owed is fought, as this side sees it."""
        ball = self.game.ball
        sector = Sector.GA_ADV if self.game.owed is CROSS else ball.sector
        return sector if self.side is ball.side else sector.mirrored

    def party(self) -> tuple[tuple[int, ...], int, bool]:
        """`players`, `most` and `stranded` at once."""
        game = self.game
        if game.finished:
            return (), 0, False
        if game.owed is PLAY or game.owed is CROSS:
            return self._in_a_duel()
        return (self._at_a_shot(), 1, False) if game.owed in SHOTS else ((), 0, False)

    def _in_a_duel(self) -> tuple[tuple[int, ...], int, bool]:
        game, team = self.game, self.team
        faces_a_cross = game.owed is CROSS and self.side is not game.ball.side
        most = MAX_OUTFIELD_DEFENDERS if faces_a_cross else MAX_NAMED
        if not game.tracked:
            return team.on_pitch, most, False
        able = movement.within_reach(team, self.sector)
        for index in reversed(able):
            if not team.players[index].is_keeper:
                return tuple(able), most, False
        return team.on_pitch, 1, True

    def _at_a_shot(self) -> tuple[int, ...]:
        if self.side is self.game.ball.side:
            return self.game.shooters or self.team.on_pitch
        keeper = self.team.keeper
        return self.team.on_pitch if keeper is None else (keeper,)

    @property
    def players(self) -> tuple[int, ...]:
        """Who may be named in the action owed. For a shot: who may take it, and who may face it."""
        return self.party()[0]

    @property
    def most(self) -> int:
        """How many of them at once. Against a cross, the keeper may come on top."""
        return self.party()[1]

    @property
    def stranded(self) -> bool:
        """Ruling `reach`: no outfield player gets to the ball, so one plays where he stands."""
        return self.party()[2]

    def _worth(self, index: int) -> Worth:
        player, house = self.team.players[index], self.game.house
        arrived, reaches = movement.arrival(player, self.sector, house)
        pc = arrived.pc if reaches else player.pc
        shares = (
            share(index, player.sheet.ha, pc, leads, house.tired_players) for leads in (True, False)
        )
        as_principal, as_support = (skill.value + add_up(penalty) for skill, penalty in shares)
        return Worth(index, reaches, player.pc - pc, as_principal, as_support)

    @cached_property
    def ranking(self) -> list[Worth]:
        """Everyone on the pitch, best first. Of equals, the cheaper and then the fresher."""

        def merit(worth: Worth) -> tuple[int, ...]:
            pc = self.team.players[worth.player].pc
            return worth.reaches, worth.as_principal, worth.as_support, -worth.cost, pc

        return sorted(map(self._worth, self.team.on_pitch), key=merit, reverse=True)

    @property
    def _is_in_play(self) -> bool:
        return not (self.game.finished or self.game.in_shootout)

    @property
    def special_moves(self) -> tuple[SpecialMove, ...]:
        """What the ME in hand pay for."""
        points = self.team.special_points
        return special.affordable(points) if points and self._is_in_play else ()

    @property
    def ball_moves(self) -> tuple[SpecialMove, ...]:
        """The steps among them that the ball itself may take."""
        game, side = self.game, self.side
        return tuple([m for m in self.special_moves if special.moves_the_ball(game, side, m)])

    @property
    def substitutes(self) -> tuple[int, ...]:
        """Who may come on now."""
        return self.team.bench if bench.is_open(self.team) and self._is_in_play else ()


class Choices:
    """`owed` is None once the match is over. `attack` is the side that has the ball."""

    def __init__(self, game: Game) -> None:
        self.game, side = game, game.ball.side
        self.owed = None if game.finished else game.owed
        self.attack, self.defense = TeamChoices(game, side), TeamChoices(game, side.other)

    def of(self, side: Side) -> TeamChoices:
        return self.attack if side is self.attack.side else self.defense

    @property
    def intents(self) -> tuple[Intent, ...]:
        if self.owed is not PLAY:
            return ()
        return _EVERY_INTENT if self.game.ball.sector in CROSSING_SECTORS else _ALL_BUT_A_CROSS


def choices(game: Game) -> Choices:
    return Choices(game)
