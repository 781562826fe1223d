"""The one door to a league.

with League.open(path).transaction() as book:   # looks at its matches first
    book.record("resultado", event)
    post = render(book.season)                  # a failure here stores nothing
"""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from ..match.entries import LeagueLink
from ..match.match import Match, last_entry
from ..match.notes import Notes
from ..match.shelf import covered
from ..match.store import database
from ..match.store.errors import StorageError, UnreadableFileError
from ..reading.errors import InputError
from ..reading.people import WhoIsWho
from ..reading.words import abridged, listing
from ..rules.field import Side
from . import format_1, losses, matches
from .records import Event, Fixture, Opening, Outing, Outings, Pair, Result, Sighting
from .season import Season
from .store import LEAGUE, Entry, Store

_NAMED_AT_MOST = 5


def seen_from(file: Path, target: Path) -> str:
    """Relative where it can be, so that the folder may be copied to another computer."""
    try:
        return PurePath(os.path.relpath(target.resolve(), file.resolve().parent)).as_posix()
    except ValueError:
        return target.resolve().as_posix()


def link_to(league: Path, match: Path, token: str) -> LeagueLink:
    return LeagueLink(seen_from(match, league), token)


class Book:
    """A league inside a transaction."""

    def __init__(self, store: Store) -> None:
        self.store, self.sightings = store, store.sightings()
        self.entries = [entry for entry in store.standing() if not self._was_cut_short(entry.event)]
        self.season = self._season()
        # The matches whose files cannot be read, and the sightings not yet stored.
        self.lost: list[Outing] = []
        self.fresh: dict[str, Sighting] = {}
        # What the league had of each match that has changed behind its back.
        self.outdated: dict[str, Sighting] = {}

    def _was_cut_short(self, event: Event) -> bool:
        token = event.outings[0].token if isinstance(event, Outings) and event.outings else ""
        is_promised = bool(token) and self.sightings[token].is_promised
        return is_promised and not _holds(self.path_of(token), token)

    def _season(self) -> Season:
        events = [entry.event for entry in self.entries]
        if old := sum(entry.format == 1 for entry in self.entries):
            events[:old], self.sightings = format_1.upgraded(events[:old], self.sightings)
        return Season(events, self.sightings)

    def path_of(self, token: str) -> Path:
        assert self.store.path is not None
        return self.store.path.resolve().parent / self.sightings[token].file

    def _look_at(self, outing: Outing) -> Sighting:
        last, path = self.sightings[outing.token], self.path_of(outing.token)
        fingerprint = database.fingerprint(path)
        if fingerprint == last.fingerprint:
            return last
        state = last_entry(path).state
        if state.league is None or state.league.token != outing.token:
            raise InputError(path)
        result = matches.result_of(self.season, outing, state.game)
        if state.game.finished:
            return Sighting(last.file, fingerprint, result)
        # A match under way changes with every play, which is nothing to write down.
        return Sighting(last.file, so_far=result if result.scorers or result.bookings else None)

    def look_at_the_matches(self, but_for: str = "") -> None:
        self.lost = []
        for outing in (o for o in self.season.outings.values() if o.token not in ("", but_for)):
            try:
                sighting = self._look_at(outing)
            except (InputError, StorageError):
                self.lost.append(outing)
                continue
            if sighting != self.sightings[outing.token]:
                self.outdated.setdefault(outing.token, self.sightings[outing.token])
                self.sightings[outing.token] = self.fresh[outing.token] = sighting
        self.season = self._season()

    def catch_up(self) -> None:
        self.look_at_the_matches()
        while self.fresh:
            self.store.saw(*self.fresh.popitem())

    def saw(self, token: str, sighting: Sighting) -> None:
        self.sightings[token] = sighting
        self.store.saw(token, sighting)

    def record(self, summary: str, event: Event) -> int:
        number = self.store.append(summary, event)
        self.entries.append(Entry(number, summary, event))
        self.season = self._season()
        return number

    def keep_with(self, match: Match, path: Path, token: str) -> None:
        """Stores the entry and the new match's file. After a kill, both count or neither."""
        seen = self.sightings[token]
        self.saw(token, seen._replace(is_promised=True))
        with database.afterthought(self.store.connection, LEAGUE):
            match.save_as(path)
            self.saw(token, seen)

    def undo(self) -> Entry:
        if not self.entries[1:]:
            raise InputError("Não há o que desfazer: a liga está na abertura.")
        last = self.entries.pop()
        self.store.append(f"anula o registro {last.number}", None, last.number)
        self.season = self._season()
        # A match that counts again may have gone on in the meantime.
        self.catch_up()
        return last

    def annulled_results(self) -> dict[Fixture, tuple[str, ...]]:
        """What each fixture had before an undo, oldest first."""
        found: dict[Fixture, tuple[str, ...]] = {}
        for event in self.store.annulled():
            for old in event.outings if isinstance(event, Outings) else ():
                if result := self.sightings[old.token].result if old.token else old.result:
                    found[old.fixture] = (*found.get(old.fixture, ()), result.text)
        return found

    def absences(self) -> Counter[Pair]:
        """By team and round: how often the stand-in had to cover for its manager in a match."""
        found: Counter[Pair] = Counter()
        for fixture, outing in self.season.outings.items():
            if outing.token and outing not in self.lost and fixture in self.season.round_of:
                for side in covered(self.path_of(outing.token)):
                    team = fixture[1:][(side is Side.AWAY) != outing.is_reversed]
                    found[team, self.season.round_of[fixture].number] += 1
        return found

    def _setback(self, outing: Outing) -> str | None:
        """What a match's file has taken away, as an older copy of it does."""
        old, new = self.outdated[outing.token], self.sightings[outing.token]
        was, now = (seen.result.text if seen.result else "sem resultado" for seen in (old, new))
        had, has = (seen.result or seen.so_far or Result((0, 0)) for seen in (old, new))
        if old.result and was != now:
            change = f"era {was} e agora está {now}"
        elif gone := losses.between(self.season, had, has):
            change = f"fica sem {listing(gone)}"
        else:
            return None
        return f"na liga, {self.season.title(outing.fixture)} {change}, como diz {new.file}."

    def notices(self) -> list[str]:
        season, found = self.season, []
        if lost := [o for o in self.lost if season.outings.get(o.fixture) == o]:
            named = [f"{self.sightings[o.token].file} ({season.title(o.fixture)})" for o in lost]
            found.append(
                f"não achei ou não consegui ler {abridged(named, _NAMED_AT_MOST)}; "
                "vale o que a liga viu por último."
            )
        changed = (outing for outing in season.outings.values() if outing.token in self.outdated)
        found += filter(None, map(self._setback, changed))
        if void := [season.title(f) for f in season.outings if f not in season.round_of]:
            found.append(f"os classificados mudaram, e não conta mais: {listing(void)}.")
        for tie in (tie for ties in season.ties for tie in ties if tie.is_level):
            found.append(
                f"{season.title(tie.legs[-1])} terminou empatado, e falta a disputa de pênaltis. "
                "Dê o placar de novo em liga resultado, com --penaltis e --forcar."
            )
        return found


class _RehearsedError(Exception):
    pass


class League:
    def __init__(self, base: database.Database) -> None:
        self._database = base

    @classmethod
    def open(cls, path: Path) -> "League":
        return cls(database.FileDatabase(path, LEAGUE))

    @classmethod
    def create(cls, opening: Opening) -> "League":
        """In memory, until `save_as`."""
        base = database.MemoryDatabase(LEAGUE)
        with base.transaction(writing=True) as connection:
            Store(connection, None).append(f"abertura: {opening.name}", opening)
        return cls(base)

    @staticmethod
    def check_free(path: Path) -> None:
        database.refuse_existing(path, LEAGUE.noun)

    def save_as(self, path: Path) -> None:
        self._database = self._database.saved_as(path)

    @contextmanager
    def transaction(self, *, rehearsal: bool = False) -> Iterator[Book]:
        with suppress(_RehearsedError), self._database.transaction(writing=True) as connection:
            book = Book(Store(connection, self._database.path))
            book.catch_up()
            yield book
            if rehearsal:
                raise _RehearsedError

    def notes(self) -> Notes:
        with self._database.transaction(writing=False) as connection:
            return Store(connection, self._database.path).notes()

    def learn(self, news: WhoIsWho) -> None:
        with self._database.transaction(writing=True) as connection:
            store = Store(connection, self._database.path)
            store.keep(store.notes().knowing(news))

    def as_stored(self) -> Book:
        with self._database.transaction(writing=False) as connection:
            return Book(Store(connection, self._database.path))

    def read(self) -> Book:
        """It writes only to keep what a match failed to report, and never to a format 1 file."""
        book = self.as_stored()
        book.look_at_the_matches()
        if book.fresh and book.entries[-1].format > 1:
            with suppress(StorageError), self.transaction():
                pass
        return book


def _holds(path: Path, token: str) -> bool:
    try:
        link = last_entry(path).state.league
    except InputError:
        return False
    return link is not None and link.token == token


def lead_in(path: Path, link: LeagueLink, known: int | None) -> int | None:
    """As `match.Lead`, for the match at `path`."""
    try:
        book = League.open(path.resolve().parent / link.file).as_stored()
    except (InputError, StorageError):
        return known
    # The match is being written, and on POSIX a second look at its file would drop its lock.
    book.look_at_the_matches(but_for=link.token)
    outing = next((o for o, _ in book.season.played if o.token == link.token), None)
    lead = matches.lead(book.season, outing.fixture) if outing else None
    return -lead if lead and outing and outing.is_reversed else lead


def report(path: Path, link: LeagueLink) -> list[str]:
    """Tells a match's league how it now stands. Gives notices, and never fails the match."""
    league = path.resolve().parent / link.file
    try:
        with League.open(league).transaction() as book:
            if link.token not in (outing.token for outing in book.season.outings.values()):
                return ["esta partida não conta mais para a liga."]
            known = book.path_of(link.token)
            if known.resolve() != path.resolve():
                if _holds(known, link.token):
                    return [f"esta é uma cópia, e para a liga vale {known.name}."]
                book.saw(
                    link.token, book.sightings[link.token]._replace(file=seen_from(league, path))
                )
                book.catch_up()
            book.lost = []
            return book.notices()
    except UnreadableFileError:
        return [f"não achei a liga {link.file}. Ponha a partida de volta ao lado dela."]
    except (InputError, StorageError):
        return [f"não consegui gravar na liga {link.file}; ela verá a partida no próximo comando."]
