"""The players and sectors of a `move`: `Quinho int-adv`, or `Paulo Jorge mc-adv, Zeca int`."""

from collections.abc import Iterator, Sequence

from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.spellings import VALUES
from narrador.reading.squad import Squad
from narrador.rules.field import Sector


def _groups(words: Sequence[str]) -> Iterator[tuple[list[str], str]]:
    names: list[str] = []
    for word in words[:-1]:
        if names and values.look_up(word.strip(",;"), VALUES["sector"]):
            yield names, word
            names = []
        else:
            names.append(word)
    yield names, "".join(words[-1:])


def read(squad: Squad, words: Sequence[str]) -> Iterator[tuple[int, Sector]]:
    whole = " ".join(words[:-1])
    # A name may hold a sector's word: Zé do Meio.
    is_one = bool(whole) and bool(squad.candidates(whole))
    for names, typed in [([whole], words[-1])] if is_one else _groups(words):
        if not names:
            raise InputError("Diga o nome e o setor, como em: narrador mover casa Paulo mc-adv")
        sector = values.sector(typed.strip(",;"), "Setor")
        players = [squad.find(whole)] if is_one else squad.find_all(names)
        yield from ((player, sector) for player in players)
