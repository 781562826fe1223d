"""What stands around a word, while a post's players are still being found."""

from ...rules.orders import Intent
from .tokens import OWN, Token
from .vocabulary import Vocabulary

LINKS = ("e", "com", "mais", "ou")
_OF_THE_RIVAL = ("dele", "dela", "deles", "delas", "adversario", "adversaria", "rival")
_LONGEST_LEAD = 3


class Surroundings:
    def __init__(self, tokens: list[Token], vocabulary: Vocabulary, *, defends: bool) -> None:
        self.tokens, self.vocabulary, self.defends = tokens, vocabulary, defends
        # The places of words that may yet turn out to be names.
        self.candidates: set[int] = set()

    def key(self, place: int, step: int) -> str:
        """The key so many steps away, if it is in the same sentence."""
        other = place + step
        is_inside = 0 <= other < len(self.tokens)
        return (
            self.tokens[other].key
            if is_inside and self.tokens[other].sentence == self.tokens[place].sentence
            else ""
        )

    def starts(self, name: str, place: int) -> bool:
        return place < len(self.tokens) and bool(self.vocabulary[name].at(self.tokens, place))

    def follows(self, name: str, place: int) -> bool:
        starts = range(max(0, place - _LONGEST_LEAD), place)
        spans = (self.vocabulary[name].at(self.tokens, start) for start in starts)
        return not self.tokens[place].pause and any(span and span.end == place for span in spans)

    def is_within(self, name: str, place: int) -> bool:
        starts = range(max(0, place - _LONGEST_LEAD), place + 1)
        spans = (self.vocabulary[name].at(self.tokens, start) for start in starts)
        return any(span and span.end > place for span in spans)

    def plays(self, place: int) -> bool:
        """Whether a word of play comes next."""
        lists = ("play.verbs", *(f"intent.{intent}" for intent in Intent))
        return bool(self.key(place, 1)) and any(self.starts(name, place + 1) for name in lists)

    def _names(self, place: int, step: int) -> bool:
        key = self.key(place, step)
        return key == OWN or (bool(key) and place + step in self.candidates)

    def is_listed(self, place: int) -> bool:
        """Next to another player, with only a comma or `e` between."""
        return any(
            (self._names(place, step) and bool(self.tokens[max(place, place + step)].pause))
            or (self.key(place, step) in LINKS and self._names(place, 2 * step))
            for step in (-1, 1)
        )

    def is_proper(self, place: int) -> bool:
        """Capitalised where a sentence does not start."""
        token = self.tokens[place]
        return token.is_capitalised and bool(self.key(place, -1) or token.article)

    def is_aimed_at(self, start: int, end: int) -> bool:
        """Whether a name or number that both teams have is the rival's."""
        if self.tokens[start].owner:
            return self.tokens[start].owner == "rival"
        after, then = self.key(end - 1, 1), self.key(end - 1, 2)
        if after in _OF_THE_RIVAL or (after == "de" and then in ("voce", "voces", *_OF_THE_RIVAL)):
            return True
        if not self.follows("aside.marks" if self.defends else "aside.takes_on", start):
            return False
        # In `marcam o 9 e o 7`, with nobody else to do it, they are the ones who mark.
        others = [step for step in range(-start, 0) if self.key(start, step)]
        has_subject = any(
            self._names(start, step) or self.key(start, step).isdigit() for step in others
        )
        has_means = any(self.key(start, step) == "com" for step in range(1, 2 * _LONGEST_LEAD))
        return has_subject or has_means or self.key(start, -1) in ("em", "de", "por")
