"""Finds players and teams by what a narrator types."""

import re
from collections.abc import Callable, Iterator, Sequence

from narrador.cli.parsing.aliases import VALUES
from narrador.reading.errors import (
    AmbiguousNameError,
    InputError,
    UnknownNameError,
    closest,
    did_you_mean,
    quoted,
)
from narrador.reading.text import APOSTROPHES, fold, spelling
from narrador.reading.values import look_up
from narrador.rules.field import Side
from narrador.rules.state import Game, TeamState
from narrador.templates.documents.players import label
from narrador.templates.words import listing

MAX_WORDS = 400
_LONGEST_NAME_IN_WORDS = 12


def _in_order(typed: list[str], words: list[str], fits: Callable[[str, str], bool]) -> bool:
    remaining = iter(words)
    return bool(typed) and all(any(fits(word, part) for word in remaining) for part in typed)


class Squad:
    def __init__(self, team: TeamState) -> None:
        self.team = team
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
                if any(_in_order(folded.split(), reading, fits) for reading in readings)
            ]

    def candidates(self, typed: str) -> list[int]:
        return next(filter(None, self._tiers(typed)), [])

    def find(self, typed: str) -> int:
        found = self.candidates(typed)
        if len(found) == 1:
            return found[0]
        if found:
            names = listing((label(self.team, index) for index in found), "ou")
            raise AmbiguousNameError(
                f"{quoted(typed)} pode ser {names}, em {self.team.name}. "
                "Escreva o nome inteiro ou o número da camisa."
            )
        names_by_fold = dict(zip(self.folded, self.sheets, strict=True))
        guesses = [names_by_fold[name].name for name in closest(fold(typed), names_by_fold)]
        playing = listing(label(self.team, index) for index in self.team.on_pitch)
        raise UnknownNameError(
            f"Não há {quoted(typed)} em {self.team.name}.{did_you_mean(guesses)} "
            f"Em campo: {playing}."
        )

    def find_all(self, arguments: Sequence[str]) -> tuple[int, ...]:
        found = tuple(map(self.find, self.split(arguments)))
        if not found:
            raise InputError(f"Falta o nome de pelo menos um jogador de {self.team.name}.")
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
            size = self._name_length(words[start : start + _LONGEST_NAME_IN_WORDS])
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
                raise AmbiguousNameError(
                    f"{quoted(typed)} pode ser um jogador só ou {size} jogadores de "
                    f"{self.team.name}. Para um só, use aspas; para mais de um, vírgula."
                )
            joined_by_and = "e" in map(str.lower, words[:size])
            if self.exact(typed) or (
                not each_is_a_player and not joined_by_and and self.candidates(typed)
            ):
                return size
        return 1


def find_players(game: Game, side: Side, arguments: Sequence[str], role: str) -> tuple[int, ...]:
    """`role` says why they must be of this side, should the names be the other side's."""
    try:
        return Squad(game.team(side)).find_all(arguments)
    except UnknownNameError as error:
        try:
            Squad(game.team(side.other)).find_all(arguments)
        except InputError:
            raise error from None
        raise UnknownNameError(
            f"{quoted(' '.join(arguments))} é de {game.team(side.other).name}, mas aqui vão os "
            f"jogadores de {game.team(side).name}, {role}."
        ) from error


def find_side(game: Game, typed: str) -> Side:
    folded = fold(typed)
    names = {side: fold(game.team(side).name) for side in Side}
    tiers = (
        [Side(typed)] if typed in tuple(Side) else [],
        [side for side, name in names.items() if name == folded],
        [Side(word)] if (word := look_up(typed, VALUES["side"])) else [],
        [s for s, name in names.items() if _in_order(folded.split(), name.split(), str.startswith)],
    )
    found = next(filter(None, tiers), [])
    if len(found) != 1:
        raise (AmbiguousNameError if found else UnknownNameError)(
            f"Não sei que time é {quoted(typed)}. "
            f"Use casa ({game.home.name}) ou fora ({game.away.name})."
        )
    return found[0]


def take_side(game: Game, words: list[str]) -> tuple[Side, list[str]]:
    """The team that the first words name, quoted or not, and the words after it."""
    names = {fold(game.team(side).name) for side in Side}
    sizes = range(min(len(words) - 1, _LONGEST_NAME_IN_WORDS), 1, -1)
    size = next((size for size in sizes if fold(" ".join(words[:size])) in names), 1)
    return find_side(game, " ".join(words[:size])), words[size:]


def find_anyone(
    game: Game, typed: str, preferred: Sequence[tuple[Side, int]] = ()
) -> tuple[Side, int]:
    """A player of either team. `Aurora:10` settles a name or number that both have."""
    team, colon, name = typed.partition(":")
    if colon and not any(Squad(game.team(side)).exact(typed) for side in Side):
        role = None if game.tracked else look_up(team, VALUES["pressure"])
        side = {"team": Side.HOME, "opponent": Side.AWAY}.get(role or "") or find_side(game, team)
        return side, Squad(game.team(side)).find(name)
    squads = {side: Squad(game.team(side)) for side in Side}
    found = [(side, index) for side, squad in squads.items() for index in squad.exact(typed)]
    found = found or [(side, i) for side, squad in squads.items() for i in squad.candidates(typed)]
    found = [player for player in found if player in preferred] or found
    if len(found) == 1:
        return found[0]
    if not found:
        raise UnknownNameError(
            f"Não há {quoted(typed)} em {game.home.name} nem em {game.away.name}."
        )
    names = listing((f"{label(game.team(s), i)} ({game.team(s).name})" for s, i in found), "ou")
    prefixes = ("casa", "fora") if game.tracked else ("time", "adversario")
    raise AmbiguousNameError(
        f"{quoted(typed)} pode ser {names}. Escreva o nome inteiro, ou ponha o time na frente: "
        f"{prefixes[0]}:{typed} ou {prefixes[1]}:{typed}."
    )
