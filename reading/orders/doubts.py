"""What the reader is unsure of. It asks, goes on with a guess, and reads again once answered."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")
# What the narrator would have to type, to settle a doubt that none of its options does.
Part = Literal["attack", "defense", "intent", "dice", "before", "thread"]


class Doubt(NamedTuple):
    text: str
    options: tuple[str, ...]
    part: Part
    # A manager has given no order.
    is_absence: bool = False


class Questions:
    """`answers` maps a doubt's text to the place of the option chosen."""

    def __init__(self, answers: Mapping[str, int]) -> None:
        self.answers = answers
        self.doubts: list[Doubt] = []

    def ask(self, text: str, options: Sequence[tuple[str, T]], part: Part) -> T:
        """Until it is answered, the first option is the guess."""
        if text not in self.answers:
            self.report(text, part, [label for label, _ in options])
        return options[self.answers.get(text, 0)][1]

    def report(
        self, text: str, part: Part, options: Sequence[str] = (), *, is_absence: bool = False
    ) -> None:
        if (doubt := Doubt(text, tuple(options), part, is_absence)) not in self.doubts:
            self.doubts.append(doubt)
