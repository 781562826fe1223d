"""Which fixture two names or a rebuilt match mean. A pair may meet in its group and in the cup."""

from collections.abc import Iterable
from typing import NamedTuple

from ..match.entries import State
from ..match.match import last_entry
from ..reading.errors import InputError
from ..reading.results import Stage, Told
from ..reading.words import listing
from ..rules.field import SIDES
from .league import Book
from .records import Fixture, Outing
from .season import Season


class Found(NamedTuple):
    fixture: Fixture
    # The teams were named the other way round, where the pair meets only once.
    is_reversed: bool


def _meeting(season: Season, home: int, away: int, phases: Iterable[int]) -> Found | None:
    orders = [(home, away), (away, home)][: 2 if season.draw.legs == 1 else 1]
    fixtures = (Fixture(phase, *pair) for phase in phases for pair in orders)
    return next((Found(game, game.home != home) for game in fixtures if season.has(game)), None)


def in_the_group(season: Season, home: int, away: int) -> Found | None:
    return _meeting(season, home, away, [0])


def in_the_cup(season: Season, home: int, away: int) -> Found | None:
    return _meeting(season, home, away, range(1, len(season.ties) + 1))


def phase_of(season: Season, stage: Stage | None) -> int | None:
    """None if the stage is no one round of the cup."""
    return len(season.ties) - stage.value if stage and isinstance(stage.value, int) else None


def fits(season: Season, fixture: Fixture, when: Told) -> bool:
    if when.round not in (None, season.round_with(fixture).number):
        return False
    if when.stage in (Stage.GROUPS, Stage.CUP):
        return bool(fixture.phase) == (when.stage is Stage.CUP)
    return not when.stage or 0 < fixture.phase == phase_of(season, when.stage)


def absent(season: Season, home: int, away: int, where: str = "na tabela") -> InputError:
    is_open = any(None in tie.teams for tie in season.ties[-1]) if season.ties else False
    later = " Os próximos confrontos dependem de resultados que faltam." * is_open
    return InputError(f"Não há {season.title(Fixture(0, home, away))} {where}.{later}")


def choices(season: Season, fixtures: Iterable[Fixture]) -> str:
    rounds = map(season.round_with, fixtures)
    return listing((f"--rodada {games.number} ({games.name})" for games in rounds), "ou")


def find(season: Season, home: int, away: int, *said: Told | None) -> Found:
    both = in_the_group(season, home, away), in_the_cup(season, home, away)
    if not (found := [game for game in both if game]):
        raise absent(season, home, away)
    fitting = [g for g in found if all(fits(season, g.fixture, when) for when in said if when)]
    if len(fitting) == 1:
        return fitting[0]
    title = season.title(Fixture(0, home, away))
    fault = "aparece duas vezes na tabela. Diga qual, com" if fitting else "não é dessa rodada. Use"
    raise InputError(f"{title} {fault} {choices(season, (game.fixture for game in found))}.")


def _has_its_players(season: Season, outing: Outing, state: State) -> bool:
    teams = outing.fixture[1:][:: -1 if outing.is_reversed else 1]
    sheets = (season.sheet_in(outing.fixture, team).team for team in teams)
    return all(
        sheet.name == (team := state.game.team(side)).name
        and {player.sheet[:2] for player in team.players}
        <= {player[:2] for player in sheet.players}
        for side, sheet in zip(SIDES, sheets, strict=True)
    )


def _may_be(book: Book, outing: Outing, state: State) -> bool:
    if outing.proof_id is not None:
        return outing.proof_id == state.proof_id
    # Format 1 did not keep the match's name, so only its file can tell, or else its teams.
    if outing not in book.lost:
        return last_entry(book.path_of(outing.token)).state.proof_id == state.proof_id
    return _has_its_players(book.season, outing, state)


def token_of(book: Book, state: State, when: Told | None) -> str | None:
    """None if the match is not one of this league's."""
    season = book.season
    found = [o for o, _ in season.played if o.token and _may_be(book, o, state)]
    fitting = [o for o in found if not when or fits(season, o.fixture, when)]
    if found and len(fitting) != 1:
        rounds = choices(season, [outing.fixture for outing in found])
        raise InputError(f"Diga que jogo de {season.opening.name} é esta partida, com {rounds}.")
    return fitting[0].token if fitting else None
