"""What the reader is unsure of. It asks, goes on with a guess, and reads again once answered."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from ..people import WhoIsWho

T = TypeVar("T")
# What the narrator would have to type, to settle a doubt that none of its options does.
Part = Literal["attack", "defense", "intent", "dice", "before", "thread"]


class Doubt(NamedTuple):
    text: str
    options: tuple[str, ...]
    part: Part
    # A manager has given no order.
    is_absence: bool = False
    # The posts may be another match's, or already played.
    is_of_another_turn: bool = False


class Questions:
    """`answers` maps a doubt's text to the place of the option chosen."""

    def __init__(self, answers: Mapping[str, int]) -> None:
        self.answers = answers
        self.doubts: list[Doubt] = []
        # What the answers tell of who is who, which is not to be asked again.
        self.learned = WhoIsWho()

    def ask(self, text: str, options: Sequence[tuple[str, T]], part: Part) -> T:
        """Until it is answered, the first option is the guess."""
        if text not in self.answers:
            self.report(text, part, [label for label, _ in options])
        return options[min(self.answers.get(text, 0), len(options) - 1)][1]

    def suspect(self, text: str, option: str) -> None:
        """That the posts are not this turn's at all."""
        if text not in self.answers:
            self.doubts.append(Doubt(text, (option,), "thread", is_of_another_turn=True))

    def learn(self, text: str, fact: WhoIsWho) -> None:
        """A guess teaches nothing."""
        if text in self.answers:
            self.learned = fact.over(self.learned)

    def report(
        self, text: str, part: Part, options: Sequence[str] = (), *, is_absence: bool = False
    ) -> None:
        if (doubt := Doubt(text, tuple(options), part, is_absence)) not in self.doubts:
            self.doubts.append(doubt)
