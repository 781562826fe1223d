"""A whole thread, for its proof lines: checking a match, and rebuilding one."""

from collections.abc import Sequence
from pathlib import Path

from ..league import meetings
from ..league.league import link_to, report
from ..match.checking import verification
from ..match.checking.sightings import Thread
from ..match.match import Match
from ..reading import files
from ..reading.errors import InputError
from ..reading.thread import addresses, load
from ..templates import shown
from ..templates.documents.frame import frame
from . import competition, table, threads
from .press import Outcome, Press
from .workspace import Front, Workspace

_EXIT_CODES = {"verified": 0, "failed": 1, "nothing": 1, "partial": 3}


def _is_a_match_file(name: str) -> bool:
    return not addresses.is_an_address(name) and files.is_database(Path(name))


def _thread(
    work: Workspace, names: Sequence[str], narrators: str | None, roller: str | None
) -> Thread:
    for name in names:
        if _is_a_match_file(name):
            raise InputError(f"{name} é o arquivo de uma partida, e aqui vai o texto do tópico.")
    named = [name.strip() for name in (narrators or "").split(",") if name.strip()]
    return Thread(load.read_whole(threads.in_files(work, names)), named, (roller or "").strip())


def verify(
    press: Press, names: Sequence[str], *, narrators: str | None = None, roller: str | None = None
) -> Outcome:
    if _is_a_match_file(names[0]) and not names[1:]:
        found = verification.of_match(Match.open(Path(names[0]), press.teller))
    else:
        thread = _thread(press.work, names, narrators, roller)
        found = verification.of_thread(thread, press.teller, shown.READER)
    outcome = press.publish({**frame("verify", "conferência"), **found._asdict()})
    return outcome._replace(status=_EXIT_CODES[found.verdict])


class Restoration:
    """A match rebuilt from its thread, and not yet stored."""

    def __init__(
        self, press: Press, names: Sequence[str], file: str | None, narrators: str | None = None
    ) -> None:
        self.press, self.path = press, press.work.new_match(file, "partida restaurada")
        thread = _thread(press.work, names, narrators, None)
        self.match, self.notices, self.to_confirm = verification.rebuilt(
            thread, press.teller, shown.READER
        )

    def later(self, front: Front) -> "Restoration":
        """Once the narrator has answered."""
        self.press = self.press.later(front)
        return self

    def store(
        self, league: str | None = None, round_: str | None = None, *, dry_run: bool = False
    ) -> Outcome:
        press, work, match, path = self.press, self.press.work, self.match, self.path
        work.notify(*self.to_confirm, *self.notices)
        found = (
            link_to(book_file, path, token)
            for book_file, book in competition.leagues(work, league)
            if (
                token := meetings.token_of(book, match.state, competition.when(book.season, round_))
            )
        )
        link = next(found, None)
        if league and not link:
            raise InputError(
                f"Esta partida não é um jogo de {league}, ou já foi trocada por outro."
            )
        with match.transaction(rehearsal=dry_run):
            entries = [match.mark_restored(press.telling(), link)]
        post = press.of_entries(entries, dry_run=dry_run)
        if not dry_run:
            match.save_as(path)
            if link:
                work.notify(*report(path, link) or [f"a partida volta a contar para {link.file}."])
        return table.stored(press, post, path, entries)
