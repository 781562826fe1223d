"""A match and the thread reader: what the reader must remember, and playing what it proposes."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from ..reading.people import WhoIsWho
from ..reading.proposal.memory import Memory, PastEntry
from ..reading.proposal.proposal import Proposal
from ..reading.thread.posts import ForumPost
from ..rules.field import Side
from . import notes
from .entries import PLAINLY, Entry, Telling
from .errors import Refusal, RefusedError
from .forum_dice import ForumDice
from .journal import TurnStart, as_json
from .match import Match
from .sources import Source, topped_up


def memory(match: Match, of_the_league: WhoIsWho | None = None) -> Memory:
    with match.transaction(rehearsal=True) as journal:
        past, attack, state, history = [], Side.HOME, journal.state, journal.history
        for entry in journal.entries():
            # Two fields are not worth decoding a whole game for.
            stored = json.loads(str(entry.after))
            kind, marks = entry.account.kind, tuple(stored.get("read_marks", ()))
            waiting = entry.facts.telling.waiting
            past.append(
                PastEntry(entry.number, kind, entry.order, attack, entry.faces, marks, waiting)
            )
            attack = Side(stored["game"]["ball"]["side"])
        own, league = notes.read(history.connection, history.path).who, of_the_league or WhoIsWho()
        home, away = (
            own.manager(team.name) or known or league.manager(team.name)
            for team, known in zip((state.game.home, state.game.away), state.managers, strict=True)
        )
        return Memory(
            state.game,
            (home, away),
            past,
            history.undone(),
            journal.number - 1,
            own.over(league),
            is_sealed=state.seal is not None,
            rolls_on_the_forum=state.rolls_on_the_forum,
            proof_id=state.proof_id,
            phrases=state.seal.phrases if state.seal and state.awaits_phrases else None,
        )


def play(match: Match, proposal: Proposal, seen: int, telling: Telling = PLAINLY) -> list[Entry]:
    """All its steps or none. `seen` is the last entry of the memory that it was made from."""
    managers = proposal.managers[Side.HOME], proposal.managers[Side.AWAY]
    with match.transaction() as journal:
        # A copy of the file, put in its place, may have come as far by other plays.
        is_other = any(step.game != journal.state.game for step in proposal.steps[:1])
        if journal.number != seen + 1 or is_other:
            raise RefusedError(Refusal.STALE_PROPOSAL)
        is_news = managers != journal.state.managers
        is_a_run = is_news or len([*proposal.steps, *proposal.phrases]) > 1
        with journal.running(when=is_a_run):
            entries = [match.set_managers(managers)] if is_news else []
            entries += (match.add_phrase(said.text) for said in proposal.phrases)
            for step in proposal.steps:
                is_last = step is proposal.steps[-1]
                say, marks = (telling.say, proposal.marks) if is_last else ("", ())
                dice: Source | None = (
                    ForumDice(step.rolls, is_laid_out=True) if step.rolls else None
                )
                if dice and step.unrolled:
                    dice = topped_up(dice, step.game, step.unrolled)
                told = telling._replace(
                    say=say, style=step.style, stand_in=step.stand_in, waiting=step.waiting
                )
                entries += match.play_through(
                    step.order,
                    dice,
                    told,
                    override=step.override,
                    read_marks=marks,
                    in_a_run=is_a_run,
                )
        return entries


class Pieces:
    """The open turn's posts so far, in a hidden file beside the match, which reading never changes.

    To lose it costs one more paste, so no fault of that file is an error.
    """

    def __init__(self, match: Path, start: TurnStart) -> None:
        self._path, self._turn = match.with_name(f".{match.name}.turno"), start.stamp

    def read(self) -> list[ForumPost]:
        with suppress(OSError, ValueError, TypeError, LookupError):
            turn, stored = json.loads(self._path.read_bytes())
            return [*map(_post, stored)] if turn == self._turn else []
        return []

    def keep(self, posts: Sequence[ForumPost]) -> None:
        dated = ([str(item) if isinstance(item, datetime) else item for item in p] for p in posts)
        with suppress(OSError):
            if posts:
                self._path.write_text(as_json([self._turn, [*dated]]), "utf-8", "replace")
            else:
                self._path.unlink(missing_ok=True)


def _post(fields: list[Any]) -> ForumPost:
    post = ForumPost(*fields)
    posted, edited, moment = (
        datetime.fromisoformat(str(d)) if d else None
        for d in (post.posted, post.edited_at, post.moment)
    )
    return post._replace(posted=posted, edited_at=edited, moment=moment)
