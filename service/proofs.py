"""A whole thread, for its proof lines: checking a match, and rebuilding one."""

from collections.abc import Sequence
from pathlib import Path

from ..league import meetings
from ..league.league import link_to, report
from ..match.checking import verification
from ..match.match import Match
from ..reading import files
from ..reading.errors import InputError
from ..reading.thread import load
from ..reading.thread.posts import ForumPost
from ..templates.documents.frame import frame
from . import competition, table
from .press import Outcome, Press
from .workspace import Workspace

_EXIT_CODES = {"verified": 0, "failed": 1, "nothing": 1, "partial": 3}


def _thread(work: Workspace, names: Sequence[str]) -> list[ForumPost]:
    texts: dict[str, bytes] = {}
    for path in map(Path, names):
        if files.is_database(path):
            raise InputError(f"{path} é o arquivo de uma partida, e aqui vai o texto do tópico.")
        work.in_use.add(path)
        texts[str(path)] = files.read_bytes(path, "o texto do tópico", load.MAX_THREAD)
        load.check_size(texts.values())
    return load.whole_thread(texts)


def verify(press: Press, names: Sequence[str]) -> Outcome:
    if files.is_database(path := Path(names[0])) and not names[1:]:
        found = verification.of_match(Match.open(path, press.teller))
    else:
        found = verification.of_thread(_thread(press.work, names), press.teller)
    outcome = press.publish({**frame("verify", "conferência"), **found._asdict()})
    return outcome._replace(status=_EXIT_CODES[found.verdict])


def restore(
    press: Press,
    names: Sequence[str],
    *,
    file: str | None = None,
    league: str | None = None,
    round_: str | None = None,
    dry_run: bool = False,
) -> Outcome:
    work = press.work
    path = work.new_match(file, "partida restaurada")
    match, notice = verification.rebuilt(_thread(work, names), press.teller)
    work.notify(notice)
    found = (
        link_to(book_file, path, token)
        for book_file, book in competition.leagues(work, league)
        if (token := meetings.token_of(book, match.state, competition.when(book.season, round_)))
    )
    link = next(found, None)
    if league and not link:
        raise InputError(f"Esta partida não é um jogo de {league}, ou já foi trocada por outro.")
    with match.transaction(rehearsal=dry_run):
        entries = [match.mark_restored(press.telling(), link)]
    post = press.of_entries(entries, dry_run=dry_run)
    if not dry_run:
        match.save_as(path)
        if link:
            work.notify(*report(path, link) or [f"a partida volta a contar para {link.file}."])
    return table.stored(press, post, path, entries)
