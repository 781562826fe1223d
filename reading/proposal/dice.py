"""Lays the turn's rolls out in the order that the action takes them."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, zip_longest

from ...rules import engine
from ...rules.choices import SHOTS
from ...rules.dice import ATTACK_DICE, D8, FACES, UNKNOWN_SIDES, Die, Need
from ...rules.field import Side
from ...rules.orders import ActionOrder
from ...rules.rollers import ROLLERS, Roller, still_owed
from ...rules.state import Game
from ..dice.pasted import Roll
from ..errors import quoted
from ..orders.doubts import Part, Questions
from ..orders.order import Order
from ..people import WhoIsWho
from ..words import DICE, counted, listing
from .turn import Rolled

ROLL_THE_REST = "O programa rola os que faltam"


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


def _singly(rolls: Sequence[Roll]) -> list[Roll]:
    return [Roll(roll.member, [die]) for roll in rolls for die in roll.dice]


def _together(rolls: Sequence[Roll]) -> list[Roll]:
    runs = groupby(rolls, lambda roll: roll.member)
    return [Roll(member, [die for roll in run for die in roll.dice]) for member, run in runs]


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
    return _together(found)


class _Hands:
    """Gives the engine each die from whoever rolls it. The narrator's may decide a loose ball."""

    def __init__(self, hands: Mapping[Roller, Sequence[Roll]]) -> None:
        self.left = {roller: _singly(hands.get(roller, ())) for roller in Roller}
        self.used: list[Roll] = []

    def roll(self, need: Need, sides: int = D8) -> int:
        is_loose = need in (Need.LOOSE_ATTACK, Need.LOOSE_DEFENSE)
        hand = self.left[ROLLERS[need]] or (self.left[Roller.NARRATOR] if is_loose else [])
        if not hand:
            raise RanOutError(need)
        self.used.append(hand.pop(0))
        return faces(self.used)[-1]


class Layout:
    """`absent` are the sides whose dice the program rolls, if nobody has."""

    def __init__(
        self,
        game: Game,
        rolls: list[Rolled],
        names: Mapping[Side, str],
        questions: Questions,
        absent: Sequence[Side] = (),
    ) -> None:
        self.game, self.questions, self.absent = game, questions, absent
        self.sides = {Roller.ATTACK: game.ball.side, Roller.DEFENSE: game.ball.side.other}
        self.names = {roller: names[side] for roller, side in self.sides.items()}
        self.each = _each(game)
        self.rolls = [rolled for rolled in rolls if self._counts(rolled.roll)]
        self.notices: list[str] = []

    def _counts(self, roll: Roll) -> bool:
        if not _is_a_d8(roll):
            text = (
                f"A rolagem de {roll.member or 'alguém'} ({written([roll])}) não é de dados de "
                "8 faces."
            )
            self.questions.ask(text, [("Não é deste lance", None)], "dice")
        return _is_a_d8(roll)

    def check_timing(self, orders: Mapping[Side, Order]) -> None:
        for roller, side in self.sides.items():
            first = next((rolled for rolled in self.rolls if rolled.side is side), None)
            if first and side in orders:
                part: Part = "attack" if roller is Roller.ATTACK else "defense"
                _check_timing(orders[side], part, first, self.names[roller], self.questions)

    def _own(self, roller: Roller, order: Order) -> list[Roll]:
        side, name = self.sides[roller], self.names[roller]
        rolls = [rolled.roll for rolled in self.rolls if rolled.side is side]
        if rolls or not order.told_dice:
            return rolls
        told = Roll("", [Die(D8, int(face)) for face in re.findall(r"\b[1-8]\b", order.told_dice)])
        text = f"{name} conta os dados em vez de rolá-los no fórum: {quoted(order.told_dice)}."
        options = [(f"Valem {written([told])}", [told])] * (len(told.dice) == self.each)
        return self.questions.ask(text, [*options, ("Não valem", [])], "dice")

    def _all_in_one(self) -> list[Roll] | None:
        """One member may have rolled for both sides."""
        everything, owners = [r.roll for r in self.rolls], {r.side for r in self.rolls}
        is_enough = len(faces(everything)) >= 2 * self.each > 0
        if len(owners) != 1 or not is_enough or not (None in owners or len(everything) == 1):
            return None
        if not any(roll.member for roll in everything):
            return everything
        who = listing(dict.fromkeys(roll.member or "sem dono" for roll in everything))
        text = (
            f"Os dados ({written(everything)}) não são um tanto de cada técnico: são todos "
            f"de {who}."
        )
        options = [
            ("Valem nessa ordem, o ataque primeiro", everything),
            ("Não são deste lance", []),
        ]
        return self.questions.ask(text, options, "dice")

    def _dealt(self, order: ActionOrder, hands: Mapping[Roller, list[Roll]]) -> tuple[_Hands, bool]:
        """And whether they were enough."""
        dealer = _Hands(hands)
        try:
            engine.apply(self.game, order, dealer, override=True)
        except RanOutError:
            return dealer, False
        return dealer, True

    def lay_out(self, order: ActionOrder, orders: Mapping[Side, Order]) -> list[Roll]:
        if (together := self._all_in_one()) is not None:
            return together
        hands = {roller: self._own(roller, orders[side]) for roller, side in self.sides.items()}
        if any(side in self.absent and not hands[roller] for roller, side in self.sides.items()):
            # Any further die would take the place of one that nobody rolled.
            return [roll for roller in self.sides for roll in self._cut(roller, hands[roller])]
        hands[Roller.NARRATOR] = [rolled.roll for rolled in self.rolls if rolled.is_narrators]
        strangers = [r.roll for r in self.rolls if not r.side and not r.is_narrators]
        if not any(hands.values()) or self._dealt(order, hands)[1] or not strangers:
            self.notices += (
                f"não usei os dados de {r.member} ({written([r])})." for r in strangers
            )
        else:
            hands[Roller.NARRATOR] += self._if_the_narrators(strangers)
        dealer, is_enough = self._dealt(order, hands)
        if is_enough:
            hands |= {r: self._cut(r, hands[r]) for r in self.sides if dealer.left[r]}
            dealer, is_enough = self._dealt(order, hands)
        if not is_enough and any(hands.values()):
            # The program's dice go after all the others, or before a lone defence's.
            is_in_order = not any(dealer.left.values())
            only_defense = [roller for roller in hands if hands[roller]] == [Roller.DEFENSE]
            may_roll = is_in_order or (only_defense and self.each > 0)
            if self._is_to_roll(order, hands, may_roll=may_roll):
                self.absent = [*Side] if is_in_order else [self.game.ball.side]
                return _together(dealer.used) or self._cut(Roller.DEFENSE, hands[Roller.DEFENSE])
        extra = [
            *(dealer.left[Roller.DEFENSE] if not is_enough else ()),
            *dealer.left[Roller.NARRATOR],
        ]
        return _together([*dealer.used, *extra])

    def _if_the_narrators(self, rolls: list[Roll]) -> list[Roll]:
        who = listing(dict.fromkeys(roll.member for roll in rolls))
        text = (
            f"O lance pede mais dados, e quem rolou {written(rolls)} foi {who}, que eu não sei se "
            "é o narrador."
        )
        taken = self.questions.ask(
            text, [("É o narrador: valem", rolls), ("Não valem", [])], "dice"
        )
        self.questions.learn(text, WhoIsWho(narrator=taken[0].member if taken else ""))
        return taken

    def _cut(self, roller: Roller, rolls: list[Roll]) -> list[Roll]:
        """As many as the action takes of each side."""
        dice = _singly(rolls)
        if len(dice) <= self.each:
            return rolls
        cuts = {written(cut): cut for cut in (dice[: self.each], dice[len(dice) - self.each :])}
        everything = listing((written([roll]) for roll in rolls), "e depois")
        text = (
            f"{self.names[roller]} rolou dados a mais ({everything}), e o lance pede {self.each}."
        )
        options = [(f"Valem {shown}" if cut else "Não valem", cut) for shown, cut in cuts.items()]
        return _together(self.questions.ask(text, options, "dice"))

    def _is_to_roll(
        self, order: ActionOrder, hands: Mapping[Roller, list[Roll]], *, may_roll: bool
    ) -> bool:
        """Tells which dice are lacking, unless the narrator has had the program roll them."""
        owed = still_owed(self.game, order, {roller: faces(hand) for roller, hand in hands.items()})
        parts = (
            f"{self.names.get(roller, 'o narrador')} não rolou "
            + (DICE[needs[0]] if len(needs) == 1 else counted(len(needs), "dado"))
            for roller, needs in owed.items()
        )
        text = f"Faltam dados: {listing(parts)}."
        if may_roll and text in self.questions.answers:
            return True
        self.questions.report(text, "dice", [ROLL_THE_REST] * may_roll)
        return False
