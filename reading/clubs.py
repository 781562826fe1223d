"""Finds a league's teams by what people type."""

from collections.abc import Sequence

from narrador.reading.errors import InputError, closest, did_you_mean, quoted
from narrador.reading.squad import in_order
from narrador.reading.text import fold, spelling
from narrador.templates.words import listing

_CLUB_WORDS = frozenset({"fc", "ec", "sc", "ac", "cf", "futebol", "clube", "esporte"})
VERSUS = ("x", "vs", "contra", "×")


def _core(name: str) -> list[str]:
    return [word for word in fold(name).split() if word not in _CLUB_WORDS]


class Clubs:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._by_spelling = {spelling(name): team for team, name in enumerate(names)}
        self._folded = [fold(name) for name in names]
        self._cores = [_core(name) for name in names]

    def candidates(self, typed: str, *, by_start: bool = False) -> list[int]:
        """The whole name, else without `FC`, else some of its words, else their starts."""
        if (team := self._by_spelling.get(spelling(typed))) is not None:
            return [team]
        folded, core = fold(typed), _core(typed)
        tiers = (
            (name == folded != "" for name in self._folded),
            (name == core != [] for name in self._cores),
            (in_order(core, name, str.__eq__) for name in self._cores),
            (by_start and in_order(core, name, str.startswith) for name in self._cores),
        )
        found = ([team for team, fits in enumerate(tier) if fits] for tier in tiers)
        return next(filter(None, found), [])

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
