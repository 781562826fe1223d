"""Who is who on a club's new sheet. What is not certain is put to the narrator."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count

from ..reading.errors import InputError, closest, quoted
from ..reading.names import Squad
from ..reading.sheets.vocabulary import NAME_PARTICLES
from ..reading.text import fold, spelling
from ..reading.words import listing
from ..rules.state import take_field
from ..rules.team import Player, Team
from . import discipline, records
from .records import Club
from .season import Season

# Of difflib's ratio: Juca and Joca reach it, and Juca and Tico do not.
_ALIKE = 0.75
_SHORTEST_START = 3


def _words(name: str) -> set[str]:
    return set(fold(name).split()).difference(NAME_PARTICLES)


def _are_alike(one: str, other: str) -> bool:
    """A word in common, one that starts another, or nearly the same letters."""
    pairs = (sorted((a, b), key=len) for a in _words(one) for b in _words(other))
    shares = any(a == b or (len(a) >= _SHORTEST_START and b.startswith(a)) for a, b in pairs)
    return shares or bool(closest(fold(one), [fold(other)], _ALIKE))


def _shown(player: Player) -> str:
    return player.name if player.number is None else f"{player.name} (nº {player.number})"


def _find(team: Team, typed: str) -> int:
    return Squad(take_field(team)).find(typed)


def _as_typed(team: Team, player: Player) -> str:
    """His name, or his shirt where the name fits another too."""
    is_enough = len(Squad(take_field(team)).candidates(player.name)) == 1
    return player.name if is_enough or player.number is None else str(player.number)


class _Pairing:
    def __init__(self, season: Season, team: int, new: Team) -> None:
        self.season, self.team, self.new = season, team, new
        self.known = records.everyone(season.sheets[team])
        self.current = records.everyone([season.clubs[team]])
        # Those yet to be accounted for: by id, and by their place on the new sheet.
        self.gone, self.come = dict(self.known), dict(enumerate(new.players))
        self.ids: dict[int, int] = {}
        self._unused = count(len(self.known))

    def settle(self, place: int, known: int | None) -> None:
        if place not in self.come or (known is not None and known not in self.gone):
            raise InputError("Cite cada atleta uma vez só em --mesmo e --novo.")
        del self.come[place]
        self.ids[place] = next(self._unused) if known is None else known
        self.gone.pop(self.ids[place], None)

    def _sheet_of(self, ids: Iterable[int]) -> Team:
        return Team(self.season.names[self.team], tuple(self.known[known] for known in ids))

    def _circle(self, is_current: bool) -> list[int]:
        return [known for known in self.known if (known in self.current) == is_current]

    def old(self, typed: str) -> int:
        """One of the last sheet, or else one who had left before."""
        circles = [self._circle(is_current) for is_current in (True, False)]
        squad_of = [Squad(take_field(self._sheet_of(ids))) for ids in circles]
        tiers = (
            find(squad, typed) for find in (Squad.exact, Squad.candidates) for squad in squad_of
        )
        place = next((place % len(circles) for place, fits in enumerate(tiers) if fits), 0)
        return circles[place][squad_of[place].find(typed)]

    def pair_by(self, key: Callable[[Player], Hashable], *, unless_alike: bool = False) -> None:
        """Where one on each side has that key, and nobody else."""
        times = Counter(map(key, self.gone.values())), Counter(map(key, self.come.values()))
        by_key = {key(player): known for known, player in self.gone.items()}
        pairs = [
            (place, by_key[key(player)])
            for place, player in self.come.items()
            if times[0][key(player)] == times[1][key(player)] == 1
        ]
        places, ids = {place for place, _ in pairs}, {known for _, known in pairs}
        left = [player.name for place, player in self.come.items() if place not in places]
        left += [player.name for known, player in self.gone.items() if known not in ids]
        for place, known in pairs:
            if not (unless_alike and any(_are_alike(self.come[place].name, n) for n in left)):
                self.settle(place, known)

    def _with_a_record(self) -> set[int]:
        """A match under way may yet give anyone a goal or a card."""
        played = [(o, result) for o, result in self.season.played if self.team in o.fixture[1:]]
        if any(result is None for _, result in played):
            return set(self.known)
        persons = [person for person, _ in discipline.scorers(self.season)]
        persons += [record.person for record in discipline.Ledger(self.season).records([self.team])]
        return {person.id for person in persons if person.team == self.team}

    def doubts(self) -> list[str]:
        """Whoever looks like one who left, or takes the shirt of one with goals or cards."""
        watched, found = self._with_a_record().intersection(self.current), []
        for player in self.come.values():
            fits = [
                known
                for known, old in self.gone.items()
                if _are_alike(old.name, player.name)
                or (known in watched and old.number == player.number)
            ]
            if fits:
                found.append(self._doubt(player, fits))
        return found

    def _doubt(self, player: Player, fits: Sequence[int]) -> str:
        circle = self._sheet_of(self._circle(fits[0] in self.current))
        old, new = _as_typed(circle, self.known[fits[0]]), _as_typed(self.new, player)
        before = listing((_shown(self.known[known]) for known in fits), "ou")
        return (
            f"- {_shown(player)} é {before}, de antes? Se é, use --mesmo "
            f"{quoted(f'{old}={new}', 999)}; se é outra pessoa, --novo {quoted(new)}."
        )


def identified(
    season: Season, team: int, new: Club, same: Sequence[tuple[str, str]], others: Sequence[str]
) -> Club:
    """`same` pairs an old name with a new one, and `others` are new to the club."""
    pairing = _Pairing(season, team, new.team)
    for old, typed in same:
        pairing.settle(_find(new.team, typed), pairing.old(old))
    for typed in others:
        pairing.settle(_find(new.team, typed), None)
    pairing.pair_by(lambda player: (spelling(player.name), player.number))
    pairing.pair_by(lambda player: (fold(player.name), player.number))
    pairing.pair_by(lambda player: spelling(player.name), unless_alike=True)
    pairing.pair_by(lambda player: fold(player.name), unless_alike=True)
    if doubts := pairing.doubts():
        heading = "Não sei quem é quem na ficha nova, e gols e cartões seguem a pessoa."
        raise InputError("\n".join([f"{heading} Nada foi gravado.", *doubts]))
    for place in list(pairing.come):
        pairing.settle(place, None)
    return new._replace(ids=tuple(known for _, known in sorted(pairing.ids.items())))


def changes(season: Season, team: int, new: Club) -> list[str]:
    """The sentences of its post."""
    before, after = (
        {person.id: person.label for person in records.people(club, team)}
        for club in (season.clubs[team], new)
    )
    latest = {p.id: p.label for club in season.sheets[team] for p in records.people(club, team)}
    moves = {
        "Quem chega": [label for known, label in after.items() if known not in latest],
        "Quem volta": [after[known] for known in after if known in latest and known not in before],
        "Quem sai": [label for known, label in before.items() if known not in after],
    }
    was, name = season.names[team], new.team.name
    return [
        f"{was} tem ficha nova{'' if name == was else f', e passa a se chamar {name}'}.",
        *(f"{title}: {listing(names)}." for title, names in moves.items() if names),
        *(
            f"{latest[known]} passa a constar como {label}."
            for known, label in after.items()
            if latest.get(known, label) != label
        ),
    ]
