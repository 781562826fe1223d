"""Which words of a post fit which players' names."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...rules.field import Side
from ...rules.state import Game
from .likeness import Likeness, Word
from .tokens import Token
from .vocabulary import Vocabulary

_PARTICLES = ("de", "e")
LONGEST_NAME = 6
_NICKNAME = re.compile(r'["“(]([^"”)]+)["”)]')


class Fit(NamedTuple):
    """Of two fits the greater is the better."""

    length: int
    likeness: Likeness
    is_whole: bool


class Cast:
    """Both squads, ready to be looked for."""

    def __init__(self, game: Game, managers: Iterable[str], vocabulary: Vocabulary) -> None:
        self.game, self.vocabulary = game, vocabulary
        others = " ".join([game.home.name, game.away.name, *managers])
        # Proper names that are no players.
        self.other_names = {token.key for token in vocabulary.tokenize(others)}
        self.names = {
            (side, index): [Word(token.key) for token in vocabulary.tokenize(player.sheet.name)]
            for side in Side
            for index, player in enumerate(game.team(side).players)
        }
        # `Ronaldo "Mago"` is Mago as wholly as he is Ronaldo Mago.
        self.nicknames = {
            who: [token.key for token in vocabulary.tokenize(found[1])]
            for who in self.names
            if (found := _NICKNAME.search(game.player(*who).sheet.name))
        }
        self.joined = {
            who: Word("".join(word.key for word in name))
            for who, name in self.names.items()
            if name[1:]
        }

    def fits(self, tokens: Sequence[Token], words: Sequence[Word]) -> dict[tuple[Side, int], Fit]:
        """The players whom the first tokens name best."""
        if tokens[0].key.isdigit():
            return {}
        found = {}
        for who, name in self.names.items():
            fits = [self._word_by_word(name, tokens, words), self._in_one_word(who, words[0])]
            if best := max(filter(None, fits), default=None):
                typed = [token.key for token in tokens[: best.length]]
                found[who] = best._replace(
                    is_whole=best.is_whole or typed == self.nicknames.get(who)
                )
        top = max(found.values(), default=None)
        return {who: fit for who, fit in found.items() if top and fit[:2] == top[:2]}

    def _least(self, word: Word) -> Likeness:
        """An everyday word is nobody's typo."""
        return Likeness.EXACT if word.key in self.vocabulary.known else Likeness.TYPO

    def _in_one_word(self, who: tuple[Side, int], word: Word) -> Fit | None:
        likeness = word.likeness(self.joined[who]) if who in self.joined else Likeness.NONE
        # The start of the joined name is the start of its first word, and fits as that.
        is_fit = likeness >= self._least(word) and likeness is not Likeness.SHORT
        return Fit(1, likeness, True) if is_fit else None

    def _word_by_word(
        self, name: list[Word], tokens: Sequence[Token], words: Sequence[Word]
    ) -> Fit | None:
        """Words of the name in their order, though some may be skipped."""
        found: list[Likeness] = []
        left = iter(name)
        for token, word in zip(tokens, words, strict=False):
            has_article = token.article and tokens[len(found) - 1].key != "de"
            if found and (token.pause or has_article):
                break
            is_initial = bool(found) and len(token.text) == 1 and token.text.isupper()
            likenesses = (
                Likeness.EXACT
                if is_initial and part.key.startswith(token.text.lower())
                else word.likeness(part)
                for part in left
            )
            if not (
                likeness := next((like for like in likenesses if like >= self._least(word)), None)
            ):
                break
            found.append(likeness)
        is_whole = len(found) == len(name)
        while found and not is_whole and tokens[len(found) - 1].key in _PARTICLES:
            found.pop()
        if not found or (tokens[0].key in _PARTICLES and not is_whole):
            return None
        return Fit(len(found), min(found), is_whole)
