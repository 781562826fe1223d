"""A club's players as people, from sheet to sheet."""

from collections.abc import Iterable

from narrador.league.records import Club, Person
from narrador.reading.words import label
from narrador.rules.state import take_field
from narrador.rules.team import Player


def people(club: Club, team: int) -> list[Person]:
    """In the sheet's order."""
    state, players = take_field(club.team), club.team.players
    ids = club.ids or range(len(players))
    return [Person(team, label(state, i), players[i].feminine, ids[i]) for i in range(len(players))]


def everyone(sheets: Iterable[Club]) -> dict[int, Player]:
    """By id, all who were ever on these sheets, each as he was on his latest."""
    return {
        known: player
        for club in sheets
        for known, player in zip(
            club.ids or range(len(club.team.players)), club.team.players, strict=True
        )
    }
