"""Finds a game's teams and players by what a narrator types."""

import re
from collections.abc import Callable, Iterator, Sequence

from ..rules.field import Sector, Side
from ..rules.state import Game, TeamState
from . import values
from .errors import InputError, closest, quoted
from .text import APOSTROPHES, fold, spelling
from .values import VALUES, look_up
from .words import label, listing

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


Someone = tuple[Side, int]


class OtherTeamError(InputError):
    """The names are all of the other side. `role` says why they must be of this one."""

    def __init__(self, typed: str, game: Game, side: Side, role: str) -> None:
        self.typed, self.game, self.side, self.role = typed, game, side, role


class UnclearSideError(InputError):
    def __init__(self, typed: str, game: Game) -> None:
        self.typed, self.game = typed, game


class UnclearPlayerError(InputError):
    """Across both teams, the name fits nobody or more than one."""

    def __init__(self, typed: str, game: Game, fits: list[Someone]) -> None:
        self.typed, self.game, self.fits = typed, game, fits


class Names:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.squads = {side: Squad(game.team(side)) for side in Side}

    @property
    def notices(self) -> list[str]:
        return [notice for squad in self.squads.values() for notice in squad.notices]

    def players(self, side: Side, arguments: Sequence[str], role: str) -> tuple[int, ...]:
        try:
            return self.squads[side].find_all(arguments)
        except UnknownPlayerError as error:
            try:
                self.squads[side.other].find_all(arguments)
            except InputError:
                raise error from None
            raise OtherTeamError(" ".join(arguments), self.game, side, role) from error

    def side(self, typed: str) -> Side:
        folded = fold(typed)
        names = {side: fold(self.game.team(side).name) for side in Side}
        tiers = (
            [Side(typed)] if typed in tuple(Side) else [],
            [side for side, name in names.items() if name == folded],
            [Side(word)] if (word := look_up(typed, VALUES["side"])) else [],
            [s for s, n in names.items() if in_order(folded.split(), n.split(), str.startswith)],
        )
        found = next(filter(None, tiers), [])
        if len(found) != 1:
            raise UnclearSideError(typed, self.game)
        return found[0]

    def leading_side(self, words: list[str]) -> tuple[Side, list[str]]:
        """The team that the first words name, quoted or not, and the words after it."""
        names = {fold(self.game.team(side).name) for side in Side}
        sizes = range(min(len(words) - 1, LONGEST_NAME_IN_WORDS), 1, -1)
        size = next((size for size in sizes if fold(" ".join(words[:size])) in names), 1)
        return self.side(" ".join(words[:size])), words[size:]

    def by_side(self, words: list[str]) -> Iterator[tuple[Side, list[str]]]:
        """`casa A B fora C D`. After the first team, only these plain words name another."""
        side, rest = self.leading_side(words)
        taken: list[str] = []
        for word in rest:
            other = look_up(word.strip(",;"), VALUES["side"])
            if other and taken and not self.squads[side].candidates(word):
                yield side, taken
                side, taken = Side(other), []
            else:
                taken.append(word)
        yield side, taken

    def anyone(self, typed: str, preferred: Sequence[Someone] = ()) -> Someone:
        """A player of either team. `Aurora:10` settles a name or number that both have."""
        squads = self.squads.items()
        found = [(side, index) for side, squad in squads for index in squad.exact(typed)]
        team, colon, name = typed.partition(":")
        if colon and not found:
            role = None if self.game.tracked else look_up(team, VALUES["pressure"])
            side = {"team": Side.HOME, "opponent": Side.AWAY}.get(role or "") or self.side(team)
            return side, self.squads[side].find(name)
        found = found or [(side, i) for side, squad in squads for i in squad.candidates(typed)]
        found = [player for player in found if player in preferred] or found
        if len(found) != 1:
            raise UnclearPlayerError(typed, self.game, found)
        side, index = found[0]
        self.squads[side].note_twins(typed, index)
        return side, index

    def among(self, sides: Sequence[Side], words: Sequence[str]) -> list[Someone]:
        """All of one squad if that settles it; else each name is looked up in both."""
        found: list[list[Someone]] = []
        for side in sides:
            try:
                found.append([(side, index) for index in self.squads[side].find_all(words)])
            except InputError:
                if len(sides) == 1:
                    raise
        if len(found) == 1:
            return found[0]
        home, away = self.game.home, self.game.away
        both = TeamState(f"{home.name} e {away.name}", home.players + away.players)
        return [self.anyone(name) for name in Squad(both).split(words)]


def _groups(words: Sequence[str]) -> Iterator[tuple[list[str], str]]:
    names: list[str] = []
    for word in words[:-1]:
        if names and values.look_up(word.strip(",;"), VALUES["sector"]):
            yield names, word
            names = []
        else:
            names.append(word)
    yield names, "".join(words[-1:])


def read_runs(squad: Squad, words: Sequence[str]) -> Iterator[tuple[int, Sector]]:
    whole = " ".join(words[:-1])
    # A name may hold a sector's word: Zé do Meio.
    is_one = bool(whole) and bool(squad.candidates(whole))
    for names, typed in [([whole], words[-1])] if is_one else _groups(words):
        if not names:
            raise InputError("Diga o nome e o setor, como em: narrador mover casa Paulo mc-adv")
        sector = values.sector(typed.strip(",;"), "Setor")
        players = [squad.find(whole)] if is_one else squad.find_all(names)
        yield from ((player, sector) for player in players)
