"""What each match of a folder needs. Nothing here records.

An errand is made from the match's file, and run against its topic, perhaps in another thread.
"""

import gc
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from ..match import shelf
from ..match.entries import Entry
from ..match.notes import Notes
from ..match.store.errors import StorageError
from ..reading.errors import InputError
from ..reading.proposal.proposal import Rulings
from ..reading.text import nickname_key
from ..reading.thread import official
from ..reading.thread.posts import ForumPost
from ..rules.choices import SHOTS
from ..rules.field import Side
from ..rules.state import Action
from ..templates import proposals, shown
from ..templates.documents.frame import Document
from ..templates.proposals import Need, Standing
from .errors import describe
from .press import Outcome, Press
from .table import Table
from .threads import Turn
from .workspace import Workspace

# A forum shows times in a zone of its own, which is never further than this from ours.
_FURTHEST_ZONE = timedelta(hours=26)


class Errand(NamedTuple):
    path: Path
    # Those that the last command gave, and so the last post.
    latest: Sequence[Entry]
    notes: Notes
    since: datetime
    # Only for a match that has a topic.
    turn: Turn | None
    # Where the topic shows our last post with other figures than we wrote.
    altered: Sequence[str] = ()

    def standing(self, state: Need | None, waiting_for: Sequence[Side] = ()) -> Standing:
        last = self.latest[-1].state
        return Standing(
            str(self.path),
            last.game,
            self.turn.memory.managers if self.turn else last.managers,
            state,
            waiting_for,
            self.since,
            self.notes.topic,
            self.notes.deadline,
            altered=self.altered,
        )


def errand(work: Workspace, path: Path, *, leaves_no_trace: bool = False) -> Errand:
    table = Table(Press(work), str(path), dry_run=leaves_no_trace)
    with table.match.transaction(rehearsal=True) as journal:
        latest, noted, start = table.match.latest(), table.notes, journal.history.turn_start()
    return Errand(path, latest, noted, start.recorded_at, Turn(table) if noted.topic else None)


def from_the_file(errand: Errand) -> Standing:
    state = errand.latest[-1].state
    game, attack = state.game, state.game.ball.side
    if game.finished:
        return errand.standing(Need.FINISHED)
    is_time_up = game.owed is Action.PLAY and game.time_up
    if state.awaits_phrases and errand.turn:
        return errand.standing(Need.WAITING, [*Side])
    if game.owed in (Action.TOSS, Action.END) or is_time_up:
        return errand.standing(Need.NARRATOR)
    return errand.standing(Need.WAITING, [attack] if game.owed in SHOTS else [attack, attack.other])


def _ours(turn: Turn) -> list[tuple[ForumPost, list[int | None]]]:
    """Our posts in the topic, each with its entries. A narrator's own template may number none."""
    managers = set(map(nickname_key, turn.memory.managers))
    others = (post for post in turn.thread if nickname_key(post.author or "-") not in managers)
    found = ((post, [result.entry for result in official.results(post)]) for post in others)
    return [(post, entries) for post, entries in found if entries]


def _since(errand: Errand, post: ForumPost | None) -> datetime:
    """When the managers were asked: by the forum's clock, where that can be trusted."""
    if post and post.moment:
        return post.moment
    shown = post.posted.replace(tzinfo=UTC) if post and post.posted else errand.since
    return shown if abs(shown - errand.since) > _FURTHEST_ZONE else errand.since


def look(errand: Errand) -> tuple[Standing, Turn | None]:
    """And the turn as the topic has it."""
    if errand.turn is None:
        return from_the_file(errand), None
    try:
        turn = errand.turn.fetched()
        proposal, ours = turn.propose(Rulings()), _ours(turn)
    except InputError as error:
        return errand.standing(Need.UNREACHABLE)._replace(trouble=describe(error)[0]), None
    numbers = [number for _, entries in ours for number in entries if number]
    if not ours or (any(ours[-1][1]) and max(numbers) < errand.latest[0].number):
        return errand.standing(Need.UNPOSTED), turn
    first = next((post for post, entries in ours if errand.latest[0].number in entries), None)
    errand = errand._replace(altered=shown.differences(first.text, errand.latest) if first else ())
    asking = next((post for post, entries in ours if turn.start.entry in entries), None)
    errand = errand._replace(since=_since(errand, asking))
    if (known := from_the_file(errand)).state is not Need.WAITING:
        return known, turn
    if proposal.waiting_for:
        return errand.standing(Need.WAITING, proposal.waiting_for), turn
    return errand.standing(Need.READY)._replace(doubts=len(proposal.doubts)), turn


def of_folder(press: Press, folder: Path) -> Outcome:
    work, rows = press.work, list[Document]()
    if not folder.is_dir():
        raise InputError(f"A pasta {folder} não existe.")
    paths = shelf.match_files(folder)
    with work.front.progress("Olhando os tópicos", len(paths)) as advance:
        for path in paths:
            try:
                rows.append(
                    proposals.of_standing(look(errand(work, path, leaves_no_trace=True))[0])
                )
            except (InputError, StorageError) as error:
                work.notify(describe(error)[0])
            # A look leaves cycles behind, and a command's collector would wait for a great many.
            gc.collect(0)
            advance(1)
    return press.report(proposals.inbox(rows))
