"""Dice given in part: the rest are rolled, and each one's origin is kept."""

from collections.abc import Mapping, Sequence

from narrador.match.sources import Generated, Given, MissingDieError, Source
from narrador.rules.dice import ATTACK_DICE, Need
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document


class ToppedUp(Source):
    def __init__(self, given: Given | None, *, defender_gave: bool = False) -> None:
        """`defender_gave`: only the defence is here, so one side's worth of dice is its own."""
        super().__init__("random")
        self.given, self.defender_gave = given or Given(), defender_gave
        self.loose = len(self.given.hands["shared"])
        # A sealed match puts its own dice here.
        self.rolled: Source = Generated()

    def _is_not_his(self, need: Need) -> bool:
        if not self.defender_gave or "attack" in self.given.hands:
            return False
        if need is Need.SHOOTER:
            return self.loose < len((Need.SHOOTER, Need.KEEPER)) or "defense" in self.given.hands
        is_one_sides = self.loose < 2 * len(ATTACK_DICE) or "defense" in self.given.hands
        return need in ATTACK_DICE and is_one_sides

    def _next(self, need: Need, sides: int) -> int:
        source = self.rolled if self._is_not_his(need) else self.given
        try:
            face = source.roll(need, sides)
        except MissingDieError:
            source, face = self.rolled, self.rolled.roll(need, sides)
        self.came_from(source.origin_of_each()[-1], need, face)
        return face

    def seat(self, managers: Mapping[Side, str], attack: Side) -> None:
        self.given.seat(managers, attack)

    def left_over(self) -> list[int]:
        return self.given.left_over()

    def credits(self) -> list[Document]:
        return self.given.credits()

    def notices(self) -> list[str]:
        return self.given.notices()


def topped_up(chosen: Source | None, game: Game, absent: Sequence[Side]) -> Source:
    """Seeded dice need no help."""
    if chosen is not None and not isinstance(chosen, Given):
        return chosen
    return ToppedUp(chosen, defender_gave=tuple(absent) == (game.ball.side,))
