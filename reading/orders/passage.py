"""One post while it is being read: its tokens, and the questions that they raise."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from ...rules.field import Side
from ...rules.orders import MoveOrder, SpendOrder, SubOrder
from ..errors import quoted
from ..words import label, listing
from . import mentions
from .doubts import Part, Questions
from .names import Cast
from .tokens import OWN
from .vocabulary import Span

Preliminary = SubOrder | SpendOrder | MoveOrder
T = TypeVar("T")
_QUOTED = 120


class Said(NamedTuple):
    """An order that comes before the play, and the words that gave it."""

    order: Preliminary
    words: str


class Passage:
    def __init__(
        self, text: str, side: Side, author: str, cast: Cast, questions: Questions
    ) -> None:
        self.text, self.side, self.author, self.questions = text, side, author, questions
        self.game, self.vocabulary = cast.game, cast.vocabulary
        self.other_names = cast.other_names
        self.team = self.game.team(side)
        self.tokens = mentions.mark(text, side, cast)
        self.attacks = side is self.game.ball.side
        self.part: Part = "attack" if self.attacks else "defense"
        self.sentences = self._spans(token.sentence for token in self.tokens)
        self.clauses = self._spans(token.clause for token in self.tokens)

    @staticmethod
    def _spans(numbers: Iterable[int]) -> dict[int, Span]:
        spans, start = {}, 0
        for number, run in groupby(numbers):
            spans[number] = Span(start, start := start + len(list(run)))
        return spans

    def sentence(self, place: int) -> Span:
        return self.sentences[self.tokens[place].sentence]

    def clause(self, place: int) -> Span:
        return self.clauses[self.tokens[place].clause]

    def key(self, place: int) -> str:
        return self.tokens[place].key if 0 <= place < len(self.tokens) else ""

    def find(self, name: str, within: Span | None = None) -> Iterator[Span]:
        return self.vocabulary[name].find(self.tokens, within)

    def first(self, name: str, within: Span | None = None) -> Span | None:
        return next(self.find(name, within), None)

    def is_for_later(self, span: Span) -> bool:
        is_early = self.game.half == 1 and not self.game.time_up
        lists = ["aside.later", *["aside.second_half"] * is_early]
        return any(self.first(name, span) for name in lists)

    def mentions(self, within: Span | None = None) -> list[int]:
        """The places of his own players that nothing has used yet."""
        places = range(*within) if within else range(len(self.tokens))
        return [p for p in places if self.tokens[p].key == OWN and not self.tokens[p].is_taken]

    def listed_with(self, place: int, step: int, *, commas: bool = False) -> list[int]:
        """He, and those joined to him by `e` in that direction."""
        found = [place]
        while True:
            near, far = found[-1] + step, found[-1] + 2 * step
            if self.key(near) in ("e", "nem", "mais") and self.key(far) == OWN:
                near = far
            elif not commas or self.key(near) != OWN:
                return sorted(found)
            if self.tokens[near].is_taken or self.sentence(near) != self.sentence(place):
                return sorted(found)
            found.append(near)

    def is_plural_verb(self, place: int) -> bool:
        key = self.key(place + (self.key(place) in ("ja", "se", "so", "nao")))
        return key in ("vao", "tao") or (
            key.endswith(("am", "em")) and len(key) > 3 and key not in ("tambem", "quem")
        )

    def has(self, span: Span, *keys: str) -> bool:
        return any(token.key in keys for token in self.tokens[span.start : span.end])

    def ask(self, cause: str, about: Span, options: Sequence[tuple[str, T]], part: Part) -> T:
        """A doubt names its cause and quotes the words."""
        return self.questions.ask(f"{cause}: {self.quote(about)}.", options, part)

    def take(self, span: Span) -> None:
        for token in self.tokens[span.start : span.end]:
            token.is_taken = True

    def words(self, span: Span) -> str:
        return " ".join(
            self.text[self.tokens[span.start].start : self.tokens[span.end - 1].end].split()
        )

    def quote(self, span: Span) -> str:
        return quoted(self.words(span), _QUOTED)

    def name(self, index: int) -> str:
        return label(self.team, index)

    def player(self, place: int, likely: Iterable[int], part: Part) -> int | None:
        """Who is meant. Of several who fit, those who are `likely` here come before the rest."""
        token, likely = self.tokens[place], set(likely)
        fits = [index for index in token.players if index in likely] or list(token.players)
        if len(fits) == 1:
            return fits[0]
        written = (
            f"{self.author} escreveu {self.quote(Span(place, place + 1))}, em "
            f"{self.quote(self.clause(place))}"
        )
        options: list[tuple[str, int | None]] = [(self.name(index), index) for index in fits]
        if fits:
            text = f"{written}, e isso pode ser {listing((name for name, _ in options), 'ou')}."
            return self.questions.ask(text, options, part)
        text = f"{written}, e {self.team.name} não tem essa camisa."
        return self.questions.ask(text, [("Não é ninguém do time", None)], part)
