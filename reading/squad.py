"""Finds a team's players by what a narrator types."""

import re
from collections.abc import Callable, Iterator, Sequence

from narrador.reading.errors import InputError, closest, quoted
from narrador.reading.text import APOSTROPHES, fold, spelling
from narrador.reading.words import label, listing
from narrador.rules.state import TeamState

MAX_WORDS = 400
LONGEST_NAME_IN_WORDS = 12


class UnknownPlayerError(InputError):
    def __init__(self, typed: str, team: TeamState, guesses: list[int]) -> None:
        self.typed, self.team, self.guesses = typed, team, guesses


class AmbiguousPlayerError(InputError):
    def __init__(self, typed: str, team: TeamState, fits: list[int]) -> None:
        self.typed, self.team, self.fits = typed, team, fits


class OneOrManyError(InputError):
    """The words are one player's name, and each is also another's."""

    def __init__(self, words: list[str], team: TeamState) -> None:
        self.words, self.team = words, team


def in_order(typed: list[str], words: list[str], fits: Callable[[str, str], bool]) -> bool:
    remaining = iter(words)
    return bool(typed) and all(any(fits(word, part) for word in remaining) for part in typed)


class Squad:
    def __init__(self, team: TeamState) -> None:
        self.team = team
        self.notices: list[str] = []
        self.sheets = [player.sheet for player in team.players]
        self.folded = [fold(sheet.name) for sheet in self.sheets]

    def exact(self, typed: str) -> list[int]:
        """Accents decide only between names that differ in nothing else."""
        folded = fold(typed)
        alike = [index for index, name in enumerate(self.folded) if name == folded]
        same = [index for index in alike if spelling(self.sheets[index].name) == spelling(typed)]
        return same if same or not folded else alike

    def _tiers(self, typed: str) -> Iterator[list[int]]:
        yield self.exact(typed)
        folded = fold(typed)
        if number := re.fullmatch(r"(?:no? ?|camisa )?([0-9]{1,4})", folded):
            yield [i for i, sheet in enumerate(self.sheets) if sheet.number == int(number[1])]
            return
        # `Avila` is a word of `D'Ávila` too.
        words = [
            (name.split(), fold(APOSTROPHES.sub(" ", sheet.name)).split())
            for name, sheet in zip(self.folded, self.sheets, strict=True)
        ]
        for fits in (str.__eq__, str.startswith):
            yield [
                index
                for index, readings in enumerate(words)
                if any(in_order(folded.split(), reading, fits) for reading in readings)
            ]

    def candidates(self, typed: str) -> list[int]:
        return next(filter(None, self._tiers(typed)), [])

    def note_twins(self, typed: str, chosen: int) -> None:
        """Whoever types `vinicius` may mean Vinícius, even where the squad has a Vinicius."""
        twins = [i for i, name in enumerate(self.folded) if name == fold(typed) and i != chosen]
        if twins and APOSTROPHES.sub("", typed).isascii():
            others = listing(label(self.team, index) for index in twins)
            self.notices.append(
                f"{quoted(typed)} foi lido como {label(self.team, chosen)}, mas {self.team.name} "
                f"também tem {others}. Para trocar, escreva o acento ou o número da camisa."
            )

    def find(self, typed: str) -> int:
        found = self.candidates(typed)
        if len(found) == 1:
            self.note_twins(typed, found[0])
            return found[0]
        if found:
            raise AmbiguousPlayerError(typed, self.team, found)
        by_name = {name: index for index, name in enumerate(self.folded)}
        guesses = [by_name[name] for name in closest(fold(typed), by_name)]
        raise UnknownPlayerError(typed, self.team, guesses)

    def find_all(self, arguments: Sequence[str]) -> tuple[int, ...]:
        found = tuple(map(self.find, self.split(arguments)))
        if not found:
            raise InputError(f"Falta pelo menos um nome de {self.team.name}.")
        return found

    def split(self, arguments: Sequence[str]) -> Iterator[str]:
        """Commas always separate; spaces do unless the words together are one player's name."""
        if sum(len(argument.replace(",", " ").split()) for argument in arguments) > MAX_WORDS:
            raise InputError(f"A lista de jogadores passa de {MAX_WORDS} palavras.")
        loose: list[str] = []
        for argument in arguments:
            whole = " " in argument.strip() and self.exact(argument)
            pieces = [argument] if whole else re.split(r"([,;])", argument)
            for piece in pieces:
                quoted_name = len(piece.split()) > 1 and self.exact(piece)
                if quoted_name or piece in (",", ";"):
                    yield from self._split_words(loose)
                    yield from [piece] if quoted_name else []
                    loose = []
                else:
                    loose += piece.split()
        yield from self._split_words(loose)

    def _split_words(self, words: list[str]) -> Iterator[str]:
        start = 0
        while start < len(words):
            size = self._name_length(words[start : start + LONGEST_NAME_IN_WORDS])
            typed = " ".join(words[start : start + size])
            # "Paulo e Jorge" must not call up an Estêvão.
            if typed.lower() != "e" or self.exact(typed):
                yield typed
            start += size

    def _name_length(self, words: list[str]) -> int:
        for size in range(len(words), 1, -1):
            typed = " ".join(words[:size])
            each_is_a_player = all(self.exact(word) for word in words[:size])
            if self.exact(typed) and each_is_a_player:
                raise OneOrManyError(words[:size], self.team)
            joined_by_and = "e" in map(str.lower, words[:size])
            if self.exact(typed) or (
                not each_is_a_player and not joined_by_and and self.candidates(typed)
            ):
                return size
        return 1
