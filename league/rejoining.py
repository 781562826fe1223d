"""A match that was rebuilt from its thread finds its place in a league again."""

from narrador.league import meetings
from narrador.league.league import Book
from narrador.league.records import Outing
from narrador.league.season import Season
from narrador.match.entries import State
from narrador.match.match import last_entry
from narrador.reading.errors import InputError
from narrador.reading.result_remarks import Told
from narrador.rules.field import SIDES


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
    fitting = [o for o in found if not when or meetings.fits(season, o.fixture, when)]
    if found and len(fitting) != 1:
        rounds = meetings.choices(season, [outing.fixture for outing in found])
        raise InputError(f"Diga que jogo de {season.opening.name} é esta partida, com {rounds}.")
    return fitting[0].token if fitting else None
