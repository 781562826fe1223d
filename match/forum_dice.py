"""Dice from the forum's roller, each going to the side of the manager who rolled it."""

from collections import deque
from collections.abc import Mapping, Sequence

from ..reading.dice.pasted import Roll
from ..reading.text import nickname_key
from ..reading.words import DICE_ROLES
from ..rules.dice import ATTACK_DICE, DEFENSE_DICE, Die, Need
from ..rules.field import Side
from .sources import Credit, Given, Hand, Run

_ATTACK = (*ATTACK_DICE, Need.SHOOTER, Need.LOOSE_ATTACK)
_DEFENSE = (*DEFENSE_DICE, Need.KEEPER, Need.LOOSE_DEFENSE)


class ForumDice(Given):
    """Until `seat` names a manager who rolled, they go out in the order given."""

    def __init__(
        self,
        rolls: Sequence[Roll],
        attack: Sequence[int] = (),
        defense: Sequence[int] = (),
        *,
        is_laid_out: bool = False,
    ) -> None:
        """`is_laid_out`: the thread reader has put them in the action's order already."""
        self.is_laid_out = is_laid_out
        is_anonymous = is_laid_out and not any(roll.member for roll in rolls)
        dice = [die for roll in rolls for die in roll.dice]
        super().__init__(
            dice, attack, defense, "typed" if attack or defense or is_anonymous else "pasted"
        )
        self.members = deque(roll.member for roll in rolls for _ in roll.dice)
        self.is_one_roll = len(rolls) == 1
        self.owners: dict[Need, str] = {}
        self.given: dict[tuple[str, str], list[int]] = {}

    def seat(self, managers: Mapping[Side, str], attack: Side) -> None:
        keys = {side: nickname_key(nickname) for side, nickname in managers.items() if nickname}
        if not self.is_laid_out and set(keys.values()) & set(map(nickname_key, self.members)):
            sides = {Need.TOSS_HOME: Side.HOME, Need.TOSS_AWAY: Side.AWAY}
            sides |= dict.fromkeys(_ATTACK, attack) | dict.fromkeys(_DEFENSE, attack.other)
            self.owners = {need: keys[side] for need, side in sides.items() if side in keys}

    def _place(self, need: Need) -> int | None:
        """His own die; else one of the narrator's; a rival's only if he rolled for both at once."""
        keys = [nickname_key(member) for member in self.members]
        own = (place for place, key in enumerate(keys) if key == self.owners.get(need))
        neutral = (place for place, key in enumerate(keys) if key not in self.owners.values())
        anyone = range(len(keys) if self.is_one_roll or need is Need.CROSS_TABLE else 0)
        return next(iter([*own, *neutral, *anyone]), None)

    def _take(self, need: Need, hand: Hand) -> Die | None:
        if hand != "shared" or (place := self._place(need)) is None:
            if typed := None if hand == "shared" else super()._take(need, hand):
                self.came_from("typed", need, typed.face)
            return typed
        die, member = self.hands[hand][place], self.members[place]
        del self.hands[hand][place], self.members[place]
        self.given.setdefault((DICE_ROLES[need], member), []).append(die.face)
        self.came_from("typed" if self.is_laid_out and not member else "pasted", need, die.face)
        return die

    def runs(self) -> list[Run]:
        return super().runs() if self.origin == "mixed" else []

    def credits(self) -> list[Credit]:
        return [
            Credit(role, member, tuple(dice))
            for (role, member), dice in self.given.items()
            if member
        ]

    def notices(self) -> list[str]:
        sides = [credit for credit in self.credits() if credit.role != DICE_ROLES[Need.FREE]]
        if self.owners or self.is_laid_out or len({credit.member for credit in sides}) < 2:
            return super().notices()
        order = ", ".join(f"{credit.role} com os de {credit.member}" for credit in sides)
        return [
            f"sem saber de que time é cada membro, segui a ordem da página: {order}. Confira; em "
            "partida, registre os técnicos com narrador partida tecnicos.",
            *super().notices(),
        ]
