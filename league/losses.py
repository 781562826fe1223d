"""What one version of a result has and another lacks, in words."""

from collections import Counter

from narrador.league.records import Result
from narrador.league.season import Season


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
    return gone
