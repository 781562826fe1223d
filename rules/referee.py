"""Refuses illegal orders, and notes what one order did besides its result."""

from enum import StrEnum
from typing import NamedTuple

from .field import SIDES, Sector, Side
from .state import PLAYING, Action, Game, PlayerState


class Reason(StrEnum):
    FINISHED = "finished"
    OUT_OF_TURN = "out_of_turn"
    NOT_ON_PITCH = "not_on_pitch"
    NAMED_TWICE = "named_twice"
    TOO_MANY = "too_many"
    TOO_MANY_IN_BOX = "too_many_in_box"
    EXHAUSTED = "exhausted"
    TOO_FAR = "too_far"
    OUT_OF_REACH = "out_of_reach"
    ALREADY_THERE = "already_there"
    CROSS_FROM = "cross_from"
    NOT_THE_SHOOTER = "not_the_shooter"
    SHOOTER_LEFT_OUT = "shooter_left_out"
    NO_SHOT_DECLARED = "no_shot_declared"
    OTHER_SHOT_KIND = "other_shot_kind"
    NO_KEEPER = "no_keeper"
    LACKS_POINTS = "lacks_points"
    NOT_HIS_BALL = "not_his_ball"
    BALL_IS_PLACED = "ball_is_placed"
    OFF_THE_FIELD = "off_the_field"
    NO_PLAY_TO_FOUL = "no_play_to_foul"
    ALREADY_WHISTLED = "already_whistled"
    LAST_PLAYER = "last_player"
    ALREADY_PLAYING = "already_playing"
    MAY_NOT_RETURN = "may_not_return"
    NO_SUBS_LEFT = "no_subs_left"
    SHOOTER_LEAVING = "shooter_leaving"
    ALREADY_STARTED = "already_started"
    SECOND_HALF = "second_half"
    FIRST_HALF = "first_half"
    EXTRA_TIME_BEGUN = "extra_time_begun"
    IN_SHOOTOUT = "in_shootout"
    SHOOTOUT_UNDECIDED = "shootout_undecided"
    SHOOTOUT_DECIDED = "shootout_decided"
    KICKED_ALREADY = "kicked_already"
    NO_SUCH_CARD = "no_such_card"
    NOBODY_NAMED = "nobody_named"
    NO_SUCH_PLAYER = "no_such_player"
    NOTHING_BOUGHT = "nothing_bought"
    BELOW_ZERO = "below_zero"
    NO_SUCH_FACE = "no_such_face"


class Breach(NamedTuple):
    reason: Reason
    game: Game
    side: Side = Side.HOME
    player: int | None = None
    found: int = 0
    limit: int = 0


class IllegalOrderError(Exception):
    def __init__(self, breach: Breach, *, overridable: bool = False) -> None:
        super().__init__(breach.reason)
        self.breach = breach
        self.overridable = overridable


class Cause(StrEnum):
    """Why a player's PC or place changed, or why he did not move."""

    REACH = "reach"
    PRINCIPAL = "principal"
    CARRY = "carry"
    STEAL_RUN = "steal_run"
    MOVE = "move"
    SPECIAL = "special"
    REST = "rest"
    ADJUST = "adjust"
    SENT_HOME = "sent_home"
    LEFT_BEHIND = "left_behind"
    STRANDED = "stranded"


# The moves that are priced by their length.
_RUNS = (Cause.REACH, Cause.CARRY, Cause.STEAL_RUN, Cause.MOVE)


class Effort(NamedTuple):
    side: Side
    player: int
    cause: Cause
    before: int
    after: int
    origin: Sector
    destination: Sector
    # Sectors covered earlier that were priced together with this move.
    earlier_sectors: int
    # The PC that he had before those, which picks the row of the price table.
    set_off_with: int


class Referee:
    """One order's notebook. With `override`, a breach is written down instead of raised."""

    def __init__(self, *, override: bool = False) -> None:
        self.override = override
        self.waived: list[Breach] = []
        self.lost_points: dict[Side, int] = {}
        # Each player whose PC or place was at stake: why, as he was, and as he is.
        self.changes: list[tuple[Side, int, Cause, PlayerState, PlayerState]] = []

    @property
    def efforts(self) -> list[Effort]:
        """Written out only for whoever reads them, which a simulation does not."""
        efforts = []
        for side, index, cause, old, new in self.changes:
            earlier = old.run_sectors if cause in _RUNS else 0
            places, start = (old.sector, new.sector), old.run_pc if earlier else old.pc
            efforts.append(Effort(side, index, cause, old.pc, new.pc, *places, earlier, start))
        return efforts

    def refuse(self, breach: Breach) -> None:
        if not self.override:
            raise IllegalOrderError(breach, overridable=True)
        self.waived.append(breach)

    def require_running(self, game: Game) -> None:
        if game.finished:
            self.refuse(Breach(Reason.FINISHED, game))

    def require_turn(self, game: Game, *legal: Action) -> None:
        """Ruling `sequence`."""
        self.require_running(game)
        if game.owed in legal:
            return
        if game.in_shootout:
            is_over = game.owed is Action.END
            raise IllegalOrderError(
                Breach(Reason.SHOOTOUT_DECIDED if is_over else Reason.IN_SHOOTOUT, game)
            )
        if not game.finished:
            self.refuse(Breach(Reason.OUT_OF_TURN, game))

    def require_kicked_off(self, game: Game) -> None:
        self.require_turn(game, *(action for action in Action if action is not Action.TOSS))

    def require_on_pitch(self, game: Game, side: Side, player: int) -> None:
        if game.player(side, player).status is not PLAYING:
            self.refuse(Breach(Reason.NOT_ON_PITCH, game, side, player))

    def expire_points(self, game: Game) -> Game:
        """Ruling `special-moves`: ME not spent before the next action are lost."""
        if not (game.home.special_points or game.away.special_points):
            return game
        for side in SIDES:
            if points := game.team(side).special_points:
                self.lost_points[side] = points
                game = game.with_team(side, special_points=0)
        return game
