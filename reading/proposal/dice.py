"""Lays the turn's rolls out in the order that the action takes them."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, zip_longest

from ...rules.choices import SHOTS
from ...rules.dice import ATTACK_DICE, D8, FACES, UNKNOWN_SIDES, Die, Need
from ...rules.field import Side
from ...rules.state import Game
from ..dice.pasted import Roll
from ..errors import quoted
from ..orders.doubts import Part, Questions
from ..orders.order import Order
from ..words import counted, listing
from .turn import Rolled


class RanOutError(Exception):
    def __init__(self, need: Need) -> None:
        self.need = need


class Script:
    """Hands the engine these faces, to learn whether they are enough."""

    def __init__(self, rolls: Sequence[Roll]) -> None:
        self.left = faces(rolls)[::-1]

    def roll(self, need: Need, sides: int = D8) -> int:
        if not self.left:
            raise RanOutError(need)
        return self.left.pop()


def faces(rolls: Sequence[Roll]) -> list[int]:
    return [die.face for roll in rolls for die in roll.dice]


def written(rolls: Sequence[Roll]) -> str:
    return ", ".join(map(str, faces(rolls)))


def _is_a_d8(roll: Roll) -> bool:
    return all(die.sides in (D8, UNKNOWN_SIDES) and die.face in FACES for die in roll.dice)


def _check_timing(
    order: Order, part: Part, rolled: Rolled, name: str, questions: Questions
) -> None:
    """Whoever has seen his dice may no longer choose."""
    for words, *_ in order.sources:
        post, when = words.post, rolled.post.posted
        if words.place > rolled.place:
            text = (
                f"{name} deu ou mudou a ordem depois de rolar os dados: {quoted(words.text, 90)}."
            )
            questions.ask(text, [("Vale a ordem nova", None)], part)
        elif post.edited and not (post.edited_at and when and post.edited_at < when):
            known = (
                "depois" if post.edited_at and when and post.edited_at > when else "talvez depois"
            )
            text = f"O post de {name} foi editado {known} da rolagem: {quoted(words.text, 90)}."
            questions.ask(text, [("Vale como está", None)], part)


def _each(game: Game) -> int:
    """How many dice each side rolls."""
    if game.chance and game.chance.force_dice:
        return 0
    return 1 if game.owed in SHOTS else len(ATTACK_DICE)


def credited(game: Game, rolled: Sequence[Rolled], typed: Sequence[Roll]) -> list[Roll]:
    """A typed die is still the forum's where its side rolled that face in that place."""
    each, left, found = _each(game), faces(typed), []
    singles = [
        (r, Roll(r.roll.member, [die])) for r in rolled if _is_a_d8(r.roll) for die in r.roll.dice
    ]
    extras = [[die for r, die in singles if r.is_narrators]]

    def take(count: int, rolls: Sequence[Roll]) -> None:
        for face, roll in zip_longest(left[:count], rolls[: len(left[:count])]):
            found.append(roll if roll and faces([roll]) == [face] else Roll("", [Die(D8, face)]))
        del left[:count]

    for side in (game.ball.side, game.ball.side.other):
        his = [die for r, die in singles if r.side is side]
        # Of too many dice, the narrator may have chosen the last.
        is_the_last = faces(his[len(his) - each :]) == left[:each] != faces(his[:each])
        start = len(his) - each if is_the_last else 0
        take(each, his[start : start + each])
        extras.append(his[start + each :])
    while left:
        hand = next((hand for hand in extras if faces(hand[:1]) == left[:1]), [])
        take(1, [hand.pop(0)] if hand else [])
    runs = groupby(found, lambda roll: roll.member)
    return [Roll(member, [die for roll in run for die in roll.dice]) for member, run in runs]


class Layout:
    def __init__(
        self,
        game: Game,
        rolls: list[Rolled],
        names: Mapping[Side, str],
        questions: Questions,
        absent: Sequence[Side] = (),
    ) -> None:
        self.questions, self.names, self.absent = questions, names, absent
        self.sides = (game.ball.side, game.ball.side.other)
        self.each = _each(game)
        self.rolls = [rolled for rolled in rolls if self._counts(rolled.roll)]

    def _counts(self, roll: Roll) -> bool:
        if not _is_a_d8(roll):
            text = (
                f"A rolagem de {roll.member or 'alguém'} ({written([roll])}) não é de dados de "
                "8 faces."
            )
            self.questions.ask(text, [("Não é deste lance", None)], "dice")
        return _is_a_d8(roll)

    def _of(self, side: Side) -> list[Roll]:
        return [rolled.roll for rolled in self.rolls if rolled.side is side]

    def _own(self, side: Side, order: Order) -> list[Roll]:
        """His dice for the action itself."""
        rolls, name = self._of(side), self.names[side]
        count = len(faces(rolls))
        if not rolls and side in self.absent:
            return []
        if not rolls and order.told_dice:
            told = [Die(D8, int(face)) for face in re.findall(r"\b[1-8]\b", order.told_dice)]
            text = f"{name} conta os dados em vez de rolá-los no fórum: {quoted(order.told_dice)}."
            if len(told) == self.each:
                roll = Roll(name, told)
                return self.questions.ask(text, [(f"Valem {written([roll])}", [roll])], "dice")
            self.questions.report(text, "dice")
        elif count < self.each and self.rolls:
            got = (
                f"rolou {counted(count, 'dado')} ({written(rolls)})"
                if rolls
                else "não rolou os dados"
            )
            self.questions.report(f"{name} {got}, e o lance pede {self.each} de cada lado.", "dice")
        elif count > self.each:
            dice = [die for roll in rolls for die in roll.dice]
            cuts = dict.fromkeys([tuple(dice[: self.each]), tuple(dice[len(dice) - self.each :])])
            options = [
                (f"Valem {written([r])}", [r]) for r in (Roll(name, list(cut)) for cut in cuts)
            ]
            all_of_them = listing((written([roll]) for roll in rolls), "e depois")
            text = f"{name} rolou dados a mais ({all_of_them}), e o lance pede {self.each}."
            return self.questions.ask(text, options, "dice")
        return rolls

    def _loose_ball(self) -> list[Roll]:
        """After a rebound, managers often roll a second die each."""
        hands = [self._of(side) for side in self.sides]
        extras = [
            [r for n, r in enumerate(hand) if len(faces(hand[:n])) >= self.each] for hand in hands
        ]
        is_even = len(extras[0]) == len(extras[1]) and all(
            len(r.dice) == 1 for hand in extras for r in hand
        )
        return [roll for pair in zip(*extras, strict=True) for roll in pair] if is_even else []

    def candidates(self) -> list[Roll] | None:
        """All the dice, if the managers' extra ones are a loose ball's. The engine will tell."""
        loose = self._loose_ball()
        if not loose:
            return None
        own = [
            r
            for side in self.sides
            for r in self._of(side)
            if not any(r is extra for extra in loose)
        ]
        return [*own, *(r.roll for r in self.rolls if r.is_narrators), *loose]

    def check_timing(self, orders: Mapping[Side, Order]) -> None:
        for side in orders:
            if first := next((rolled for rolled in self.rolls if rolled.side is side), None):
                part: Part = "attack" if side is self.sides[0] else "defense"
                _check_timing(orders[side], part, first, self.names[side], self.questions)

    def lay_out(self, orders: Mapping[Side, Order]) -> list[Roll]:
        everything = [rolled.roll for rolled in self.rolls]
        owners = {rolled.side for rolled in self.rolls}
        is_all_in_one = len(owners) == 1 and len(faces(everything)) >= 2 * self.each > 0
        if is_all_in_one and (None in owners or len(everything) == 1):
            who = listing(dict.fromkeys(roll.member or "sem dono" for roll in everything))
            text = (
                f"Os dados ({written(everything)}) não são um tanto de cada técnico: são todos "
                f"de {who}."
            )
            if not any(roll.member for roll in everything):
                return everything
            return self.questions.ask(
                text,
                [("Valem nessa ordem, o ataque primeiro", everything), ("Não são deste lance", [])],
                "dice",
            )
        own = [roll for side in self.sides for roll in self._own(side, orders[side])]
        if not all(map(self._of, self.absent)):
            # The narrator's die would take the place of one that nobody rolled.
            return own
        return [*own, *(rolled.roll for rolled in self.rolls if rolled.is_narrators)]

    @property
    def strangers(self) -> list[Roll]:
        return [rolled.roll for rolled in self.rolls if not rolled.side and not rolled.is_narrators]
