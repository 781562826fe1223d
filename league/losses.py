"""A result that takes the place of another: what it keeps, and what goes, in words."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from ..reading.words import listing
from .records import Fixture, Pair, Person, Result
from .season import Season


class Cleared(NamedTuple):
    """What the narrator asked to have taken away."""

    goals: bool = False
    cards_of: Collection[Pair] = ()


def _surely_scored(scorers: list[Person], goals: int) -> list[Person]:
    """With more names than goals, any of them may be the one whose goal is gone."""
    excess = max(0, len(scorers) - goals)
    return [who for who, his in Counter(scorers).items() for _ in range(his - excess)]


def kept(season: Season, fixture: Fixture, new: Result, cleared: Cleared) -> Result:
    """`new`, with the old scorers of a team, and cards of a player, that it does not name."""
    if not (old := season.so_far(fixture)):
        return new
    scorers: list[Person] = []
    for team, goals in zip(fixture[1:], new.score, strict=True):
        named, before = ([season.today(p) for p in r.scorers if p.team == team] for r in (new, old))
        scorers += named or _surely_scored(before, 0 if new.walkover or cleared.goals else goals)
    replaced = {*cleared.cards_of, *(card.person.key for card in new.bookings)}
    cards = (card for card in old.bookings if card.person.key not in replaced)
    return new._replace(scorers=tuple(scorers), bookings=(*cards, *new.bookings))


def between(season: Season, old: Result, new: Result) -> list[str]:
    goals = Counter(map(season.today, old.scorers)) - Counter(map(season.today, new.scorers))
    gone = [f"{f'{n} gols' if n > 1 else 'um gol'} de {who.label}" for who, n in goals.items()]
    cards = {person.key: (yellows, red) for person, yellows, red in new.bookings}
    for person, yellows, red in old.bookings:
        yellows_now, red_now = cards.get(person.key, (0, False))
        # A second yellow turns the first into a red, and takes nothing away.
        if yellows > yellows_now and not red_now > red:
            gone.append(f"o amarelo de {season.today(person).label}")
        if red > red_now:
            gone.append(f"o vermelho de {season.today(person).label}")
    return gone + ["a disputa de pênaltis"] * bool(old.shootout and not new.shootout)


def sentences(season: Season, fixture: Fixture, new: Result) -> list[str]:
    """For the post of a replacement."""
    old, title = season.recorded(fixture), season.full_title(fixture)
    said = [f"Correção: {title} estava {old.text}."] if old else []
    if gone := between(season, season.so_far(fixture) or new, new):
        said.append(f"{season.title(fixture)} fica sem {listing(gone)}.")
    return [" ".join(said)] if said else []
