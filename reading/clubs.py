"""Finds a league's teams by what people type."""

from collections.abc import Sequence
from functools import cache

from .errors import InputError, closest, did_you_mean, quoted
from .names import in_order
from .text import fold, spelling
from .words import listing

_CLUB_WORDS = frozenset({"fc", "ec", "sc", "ac", "cf", "futebol", "clube", "esporte"})
VERSUS = ("x", "vs", "contra", "×")


def _core(name: str) -> list[str]:
    return [word for word in fold(name).split() if word not in _CLUB_WORDS]


class Clubs:
    def __init__(self, names: Sequence[str], former: Sequence[tuple[str, int]] = ()) -> None:
        """`former` are the names that teams have given up, which still find them."""
        self.names = names
        known = [*former, *((name, team) for team, name in enumerate(names))]
        self._by_spelling = {spelling(name): team for name, team in known}
        self._known = [(fold(name), _core(name), team) for name, team in known]
        self._folded = [fold(name) for name in names]
        # A long file asks for the same few names over and over.
        self.candidates = cache(self._candidates)

    def _candidates(self, typed: str, *, by_start: bool = False) -> list[int]:
        """The whole name, else without `FC`, else some of its words, else their starts."""
        if (team := self._by_spelling.get(spelling(typed))) is not None:
            return [team]
        folded, core, known = fold(typed), _core(typed), self._known
        tiers = (
            (team for name, _, team in known if name == folded != ""),
            (team for _, words, team in known if words == core != []),
            (team for _, words, team in known if in_order(core, words, str.__eq__)),
            (t for _, words, t in known if by_start and in_order(core, words, str.startswith)),
        )
        return next(filter(None, (sorted(set(tier)) for tier in tiers)), [])

    def find(self, typed: str, *, by_start: bool = True) -> int:
        found = self.candidates(typed, by_start=by_start)
        if len(found) == 1:
            return found[0]
        if found:
            fits = listing((self.names[team] for team in found), "ou")
            raise InputError(f"{quoted(typed)} pode ser {fits}. Escreva o nome inteiro.")
        near = closest(fold(typed)[:100], self._folded)
        guesses = did_you_mean([self.names[self._folded.index(name)] for name in near])
        raise InputError(f"Não há {quoted(typed)} na liga.{guesses}")

    def pair(self, words: Sequence[str]) -> tuple[int, int]:
        """Two teams, quoted or not, with or without an `x` between them."""
        cuts = [(words[:n], words[n:]) for n in range(1, len(words))]
        cuts += [
            (left, right[1:]) for left, right in cuts if right[0].lower() in VERSUS and right[1:]
        ]
        if not cuts:
            raise InputError("Diga os dois times, o da casa primeiro.")
        typed = [(" ".join(left), " ".join(right)) for left, right in cuts]
        for by_start in (False, True):
            found = (
                [self.candidates(name, by_start=by_start) for name in names] for names in typed
            )
            pairs = {(h[0], a[0]) for h, a in found if len(h) == len(a) == 1 and h != a}
            if len(pairs) == 1:
                return pairs.pop()
        if len(words) == 2 and self.find(words[0]) == self.find(words[1]):
            raise InputError("Um time não joga contra si mesmo.")
        raise InputError(
            f"Não sei que dois times são {quoted(' '.join(words))}. Ponha cada um entre aspas."
        )
