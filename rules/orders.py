"""What a narrator can ask of the rules. The match file stores these, like `state`."""

from enum import StrEnum
from typing import NamedTuple

from .field import Ball, Sector, Side
from .plan import Plan
from .state import Action, ShotKind
from .terms import Term


class Intent(StrEnum):
    ADVANCE = "advance"
    CARRY = "carry"
    SHOT = "shot"
    CROSS = "cross"
    HOLD = "hold"
    BACK = "back"


class SpecialMove(StrEnum):
    FORWARD = "forward"
    BACK = "back"
    BONUS = "bonus"
    CROWD = "crowd"
    FORCE_UP = "force-up"
    FORCE_DOWN = "force-down"
    PRESSURE = "pressure"


class Card(StrEnum):
    YELLOW = "yellow"
    RED = "red"


class Named(NamedTuple):
    """One side's players, the principal first, and the narrator's bonuses for them."""

    players: tuple[int, ...]
    bonuses: tuple[Term, ...] = ()


class PlayOrder(NamedTuple):
    attack: Named
    defense: Named
    intent: Intent = Intent.ADVANCE
    # Of the attackers, the one who is to take the shot.
    shooter: int | None = None

    @property
    def shooters(self) -> tuple[int, ...]:
        """Ruling `shooter`."""
        return self.attack.players if self.shooter is None else (self.shooter,)


class CrossOrder(NamedTuple):
    attack: Named
    defense: Named


class ShotOrder(NamedTuple):
    """A `keeper` or `kind` left out is the one that the game knows."""

    shooter: int
    keeper: int | None = None
    kind: ShotKind | None = None
    bonuses: tuple[Term, ...] = ()
    keeper_bonuses: tuple[Term, ...] = ()


class SpendOrder(NamedTuple):
    side: Side
    moves: tuple[SpecialMove, ...]
    player: int | None = None
    force_in_play: bool = False


class MoveOrder(NamedTuple):
    side: Side
    player: int
    sector: Sector


class SubOrder(NamedTuple):
    side: Side
    leaving: int
    entering: int


class PlanOrder(NamedTuple):
    side: Side
    plan: Plan


class FoulOrder(NamedTuple):
    player: int | None = None
    card: Card | None = None


class Plain:
    """An order with no fields. As empty tuples they would all be equal, and false."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))


class TossOrder(Plain):
    pass


class KickoffOrder(NamedTuple):
    side: Side


class HalftimeOrder(Plain):
    pass


class ExtraTimeOrder(Plain):
    pass


class ShootoutOrder(Plain):
    pass


class EndOrder(NamedTuple):
    walkover: Side | None = None


class TeamFigure(StrEnum):
    """The fields of `TeamState` that a narrator may set."""

    SCORE = "score"
    PRESSURE = "pressure"
    SPECIAL_POINTS = "special_points"
    BONUS = "bonus"
    DEFENSE_PENALTY = "defense_penalty"
    SHOT_FORCE = "shot_force"
    PLAY_FORCE = "play_force"


class CardChange(StrEnum):
    YELLOW = "yellow"
    RED = "red"
    NO_YELLOW = "no-yellow"
    NO_RED = "no-red"
    NONE = "none"


class AdjustOrder(NamedTuple):
    figures: tuple[tuple[Side, TeamFigure, int], ...] = ()
    pcs: tuple[tuple[Side, int, int], ...] = ()
    places: tuple[tuple[Side, int, Sector], ...] = ()
    ball: Ball | None = None
    owed: Action | None = None
    cards: tuple[tuple[Side, int, CardChange], ...] = ()


# The orders that have odds, and that a single action can resolve.
ActionOrder = PlayOrder | CrossOrder | ShotOrder
Order = (
    PlayOrder
    | CrossOrder
    | ShotOrder
    | SpendOrder
    | MoveOrder
    | SubOrder
    | PlanOrder
    | FoulOrder
    | TossOrder
    | KickoffOrder
    | HalftimeOrder
    | ExtraTimeOrder
    | ShootoutOrder
    | EndOrder
    | AdjustOrder
)
