"""Everything that a match remembers. A single action uses the same state for one call.

The match file stores these records field by field: a new field needs a default, and a renamed
one needs a migration (docs/match-file.md).
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple, TypedDict, TypeVar, Unpack

from .field import Ball, Sector, Side
from .house import HouseRules
from .plan import Plan
from .team import Player, Position, Team


class Action(StrEnum):
    TOSS = "toss"
    PLAY = "play"
    SHOT = "shot"
    CROSS = "cross"
    PENALTY = "penalty"
    # The final whistle, once a shoot-out is decided.
    END = "end"


class Status(StrEnum):
    PLAYING = "playing"
    BENCH = "bench"
    REPLACED = "replaced"
    SENT_OFF = "sent_off"


# Reading a member off its class is slow before Python 3.12, and these are read in every play.
PLAYING, BENCH = Status.PLAYING, Status.BENCH
TOSS, PLAY, CROSS = Action.TOSS, Action.PLAY, Action.CROSS
_HOME, _KEEPER = Side.HOME, Position.KEEPER

R = TypeVar("R", bound=tuple[object, ...])
_from_fields = tuple.__new__


def _with(record: R, place: int, value: object) -> R:
    """`_replace` for one field, in a third of the time: a simulation is mostly these copies."""
    fields = list(record)
    fields[place] = value
    return _from_fields(type(record), fields)


class ShotKind(StrEnum):
    KICK = "kick"
    HEADER = "header"
    SPECTACULAR = "spectacular"
    PENALTY = "penalty"


class PlayerState(NamedTuple):
    sheet: Player
    pc: int
    sector: Sector
    status: Status
    yellow_cards: int = 0
    # Sectors covered since the last play, and the PC that he set off with (ruling `reach`).
    run_sectors: int = 0
    run_pc: int = 0

    @property
    def is_keeper(self) -> bool:
        return self.sheet.position is _KEEPER

    def with_pc(self, pc: int) -> "PlayerState":
        return _with(self, _PC, pc)

    def at_rest(self, sector: Sector) -> "PlayerState":
        """With no run under way."""
        return PlayerState(self.sheet, self.pc, sector, self.status, self.yellow_cards)


class PlayerChanges(TypedDict, total=False):
    """What may change in a `PlayerState` once the match has begun."""

    pc: int
    sector: Sector
    status: Status
    yellow_cards: int
    run_sectors: int
    run_pc: int


Counted = Literal["plays", "shots", "steals", "fouls", "substitutions"]


class Tally(NamedTuple):
    plays: int = 0
    shots: int = 0
    steals: int = 0
    fouls: int = 0
    substitutions: int = 0


class TeamState(NamedTuple):
    """Elsewhere a player is his index in `players`, which keeps the sheet's order."""

    name: str
    players: tuple[PlayerState, ...]
    score: int = 0
    # How much this team takes off the other's CE.
    pressure: int = 0
    special_points: int = 0
    bonus: int = 0
    defense_penalty: int = 0
    shot_force: int = 0
    play_force: int = 0
    tally: Tally = Tally()
    plan: Plan = Plan()

    @property
    def on_pitch(self) -> tuple[int, ...]:
        return tuple([i for i, player in enumerate(self.players) if player.status is PLAYING])

    @property
    def bench(self) -> tuple[int, ...]:
        return tuple([i for i, player in enumerate(self.players) if player.status is BENCH])

    @property
    def available(self) -> tuple[int, ...]:
        """On the pitch or on the bench: those who may yet play."""
        statuses = (PLAYING, BENCH)
        return tuple([i for i, player in enumerate(self.players) if player.status in statuses])

    @property
    def keeper(self) -> int | None:
        for index, player in enumerate(self.players):
            if player.sheet.position is _KEEPER and player.status is PLAYING:
                return index
        return None

    def with_players(self, players: Iterable[PlayerState]) -> "TeamState":
        return _with(self, _PLAYERS, tuple(players))

    def replacing_player(self, index: int, player: PlayerState) -> "TeamState":
        players = list(self.players)
        players[index] = player
        return _with(self, _PLAYERS, tuple(players))


class TeamChanges(TypedDict, total=False):
    """What may change in a `TeamState` once the match has begun."""

    players: tuple[PlayerState, ...]
    score: int
    pressure: int
    special_points: int
    bonus: int
    defense_penalty: int
    shot_force: int
    play_force: int
    tally: Tally
    plan: Plan


class Chance(NamedTuple):
    """The shot that is owed. Without `shooters`, anyone on the pitch may take it."""

    kind: ShotKind
    shooters: tuple[int, ...] = ()
    force_dice: tuple[int, int] | None = None


class LastPlay(NamedTuple):
    """What a foul called afterwards needs to know."""

    ball: Ball
    defender: int
    stolen: bool
    whistled: bool


class Goal(NamedTuple):
    side: Side
    player: int
    half: int
    play: int
    kind: ShotKind


class Kick(NamedTuple):
    side: Side
    player: int
    scored: bool


# Ruling `extra-time`: as 15 minutes are to 45.
EXTRA_TIME_SHARE = 3


class Game(NamedTuple):
    home: TeamState
    away: TeamState
    house: HouseRules
    ball: Ball = Ball(Side.HOME, Sector.MC)
    owed: Action = Action.TOSS
    chance: Chance | None = None
    last_play: LastPlay | None = None
    starter: Side = Side.HOME
    half: int = 1
    play: int = 0
    finished: bool = False
    goals: tuple[Goal, ...] = ()
    # False in a single action, where nobody's place is known.
    tracked: bool = True
    # The half with which extra time began.
    extra_time_from: int | None = None
    # None until a shoot-out begins.
    kicks: tuple[Kick, ...] | None = None
    # The side that was awarded the match.
    walkover: Side | None = None

    @property
    def in_shootout(self) -> bool:
        return self.kicks is not None

    def is_extra(self, half: int) -> bool:
        return self.extra_time_from is not None and half >= self.extra_time_from

    def length_of(self, half: int) -> int:
        plays = self.house.plays_per_half
        return -(-plays // EXTRA_TIME_SHARE) if self.is_extra(half) else plays

    @property
    def is_last_half(self) -> bool:
        return self.half > (self.extra_time_from or 1)

    @property
    def time_up(self) -> bool:
        return self.play >= self.length_of(self.half) and not (self.finished or self.in_shootout)

    @property
    def shooters(self) -> tuple[int, ...]:
        """Those named for the shot owed who are still on the pitch."""
        players = self.team(self.ball.side).players
        named = self.chance.shooters if self.chance else ()
        return tuple([index for index in named if players[index].status is PLAYING])

    def team(self, side: Side) -> TeamState:
        return self.home if side is _HOME else self.away

    def player(self, side: Side, index: int) -> PlayerState:
        return (self.home if side is _HOME else self.away).players[index]

    def replacing_team(self, side: Side, team: TeamState) -> "Game":
        return _with(self, _HOME_TEAM if side is _HOME else _AWAY_TEAM, team)

    def replacing_teams(self, attack: TeamState, defense: TeamState) -> "Game":
        fields = list(self)
        teams = (attack, defense) if self.ball.side is _HOME else (defense, attack)
        fields[_HOME_TEAM], fields[_AWAY_TEAM] = teams
        return _from_fields(Game, fields)

    def with_team(self, side: Side, **changes: Unpack[TeamChanges]) -> "Game":
        return self.replacing_team(side, self.team(side)._replace(**changes))

    def with_players(self, side: Side, players: Iterable[PlayerState]) -> "Game":
        return self.replacing_team(side, self.team(side).with_players(players))

    def replacing_player(self, side: Side, index: int, player: PlayerState) -> "Game":
        return self.replacing_team(side, self.team(side).replacing_player(index, player))

    def with_player(self, side: Side, index: int, **changes: Unpack[PlayerChanges]) -> "Game":
        return self.replacing_player(side, index, self.player(side, index)._replace(**changes))

    def with_last_play(self, last_play: LastPlay | None) -> "Game":
        return _with(self, _LAST_PLAY, last_play)

    def one_play_later(self) -> "Game":
        return _with(self, _PLAY, self.play + 1)

    def counting(self, side: Side, figure: Counted, amount: int = 1) -> "Game":
        team, place = self.team(side), _FIGURES[figure]
        tally = _with(team.tally, place, team.tally[place] + amount)
        return self.replacing_team(side, _with(team, _TALLY, tally))

    def owing(self, action: Action, ball: Ball, chance: Chance | None = None) -> "Game":
        fields = list(self)
        fields[_BALL], fields[_OWED], fields[_CHANCE] = ball, action, chance
        return _from_fields(Game, fields)


# Where the fields that every play changes stand in their records.
_PC = PlayerState._fields.index("pc")
_FIGURES = {figure: place for place, figure in enumerate(Tally._fields)}
_PLAYERS, _TALLY = map(TeamState._fields.index, ("players", "tally"))
_HOME_TEAM, _AWAY_TEAM, _BALL, _OWED, _CHANCE, _LAST_PLAY, _PLAY = map(
    Game._fields.index, ("home", "away", "ball", "owed", "chance", "last_play", "play")
)


def take_field(team: Team) -> TeamState:
    players = tuple(
        PlayerState(sheet, sheet.pc, sheet.home, Status.BENCH if sheet.reserve else Status.PLAYING)
        for sheet in team.players
    )
    return TeamState(team.name, players, plan=team.plan)
