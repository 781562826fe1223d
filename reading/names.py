"""Finds a game's teams and players by what a narrator types."""

from collections.abc import Iterator, Sequence

from narrador.reading.errors import InputError
from narrador.reading.spellings import VALUES
from narrador.reading.squad import LONGEST_NAME_IN_WORDS, Squad, UnknownPlayerError, in_order
from narrador.reading.text import fold
from narrador.reading.values import look_up
from narrador.rules.field import Side
from narrador.rules.state import Game, TeamState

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
