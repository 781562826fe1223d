"""Gives what format 1 stored the facts that it lacks. The file itself is never rewritten.

Later entries hold the ids that are worked out here, so the way to them may never change.
"""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

from ..reading.text import fold
from ..rules.team import Player
from . import records
from . import records as r


def _with_ids(new: r.Club, team: int, sheets: Sequence[r.Club]) -> r.Club:
    """The same name and shirt are the same person; else the same label is."""
    known = records.everyone(sheets)
    labels = {person.id: person.label for club in sheets for person in records.people(club, team)}
    players, persons, ids = new.team.players, records.people(new, team), dict[int, int]()

    def shirt(player: Player) -> tuple[str, int | None]:
        return player.name, player.number

    tests: tuple[Callable[[int, int], bool], ...] = (
        lambda place, old: shirt(players[place]) == shirt(known[old]),
        lambda place, old: persons[place].label == labels[old],
        lambda place, old: fold(persons[place].label) == fold(labels[old]),
    )
    for is_him in tests:
        for place in range(len(players)):
            fits = (old for old in known if is_him(place, old) and old not in ids.values())
            if place not in ids and (old := next(fits, None)) is not None:
                ids[place] = old
    unused = count(len(known))
    return new._replace(
        ids=tuple(ids[i] if i in ids else next(unused) for i in range(len(players)))
    )


class _Register:
    """Each club's people, sheet by sheet, and which sheet is in force."""

    def __init__(self, sheets: Sequence[Sequence[r.Club]]) -> None:
        self.people = [
            [records.people(club, team) for club in own] for team, own in enumerate(sheets)
        ]
        self.in_force = [0] * len(sheets)

    def person(self, old: r.Person) -> r.Person:
        if old.id != r.UNIDENTIFIED:
            return old
        sheets = self.people[old.team]
        known = [p for sheet in (sheets[self.in_force[old.team]], *sheets[::-1]) for p in sheet]
        fits = (p.id for form in (str, fold) for p in known if form(p.label) == form(old.label))
        return old._replace(id=next(fits, r.UNIDENTIFIED - 1 - zlib.crc32(old.label.encode())))

    def result(self, old: r.Result | None) -> r.Result | None:
        return old and old._replace(
            scorers=tuple(map(self.person, old.scorers)),
            bookings=tuple(card._replace(person=self.person(card.person)) for card in old.bookings),
        )

    def outing(self, old: r.Outing) -> r.Outing:
        suspended = tuple(map(self.person, old.suspended))
        return old._replace(suspended=suspended, result=self.result(old.result))


def _identified(events: Sequence[r.Event], sightings: dict[str, r.Sighting]) -> Iterator[r.Event]:
    opening = events[0]
    assert isinstance(opening, r.Opening)
    sheets = [[club] for club in opening.clubs]
    for team, club in (event for event in events if isinstance(event, r.NewSheet)):
        sheets[team].append(_with_ids(club, team, sheets[team]))
    register = _Register(sheets)
    for event in events:
        if isinstance(event, r.NewSheet):
            register.in_force[event.team] += 1
            yield event._replace(club=sheets[event.team][register.in_force[event.team]])
        elif isinstance(event, r.Outings):
            for token in (outing.token for outing in event.outings if outing.token):
                seen = sightings[token]
                sightings[token] = seen._replace(result=register.result(seen.result))
            yield r.Outings(tuple(map(register.outing, event.outings)))
        else:
            yield event


def _latest_phase(events: Sequence[r.Event]) -> int:
    outings = (o for event in events if isinstance(event, r.Outings) for o in event.outings)
    return max((outing.fixture.phase for outing in outings), default=0)


def _with_walkovers(events: Sequence[r.Event]) -> Iterator[r.Event]:
    """Those who went on in the cup, and played there, stay where they are."""
    reached = _latest_phase(events)
    for place, event in enumerate(events):
        if isinstance(event, r.Outings):
            summed = (o._replace(is_summed=0 < o.fixture.phase < reached) for o in event.outings)
            yield r.Outings(tuple(summed))
        elif isinstance(event, r.Withdrawal):
            # Format 1 drew the bracket again. That stands only if a game was played under it.
            keeps_place = _latest_phase(events[:place]) > 0 == _latest_phase(events[place:])
            yield event._replace(keeps_place=keeps_place, summed_below=reached)
        else:
            yield event


def upgraded(
    events: Sequence[r.Event], sightings: Mapping[str, r.Sighting]
) -> tuple[list[r.Event], dict[str, r.Sighting]]:
    """`events` are the league's first, as many as are of format 1."""
    seen = dict(sightings)
    return list(_with_walkovers(list(_identified(events, seen)))), seen
