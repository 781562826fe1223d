"""A match and the thread reader: what the reader must remember, and playing what it proposes."""

import json

from ..reading.proposal.memory import Memory, PastEntry
from ..reading.proposal.proposal import Proposal
from ..rules.field import Side
from .entries import PLAINLY, Entry, Telling
from .errors import Refusal, RefusedError
from .forum_dice import ForumDice
from .match import Match
from .sources import Source, topped_up


def memory(match: Match) -> Memory:
    with match.transaction(rehearsal=True) as journal:
        past, attack, state = [], Side.HOME, journal.state
        for entry in journal.entries():
            # Two fields are not worth decoding a whole game for.
            stored = json.loads(str(entry.after))
            kind, marks = entry.account.kind, tuple(stored.get("read_marks", ()))
            past.append(PastEntry(entry.number, kind, entry.order, attack, entry.faces, marks))
            attack = Side(stored["game"]["ball"]["side"])
        return Memory(
            state.game, state.managers, past, journal.history.undone(), journal.number - 1
        )


def play(match: Match, proposal: Proposal, seen: int, telling: Telling = PLAINLY) -> list[Entry]:
    """All its steps or none. `seen` is the last entry of the memory that it was made from."""
    with match.transaction() as journal, journal.running(when=len(proposal.steps) > 1):
        # A copy of the file, put in its place, may have come as far by other plays.
        is_other = any(step.game != journal.state.game for step in proposal.steps[:1])
        if journal.number != seen + 1 or is_other:
            raise RefusedError(Refusal.STALE_PROPOSAL)
        entries = []
        for step in proposal.steps:
            say, marks = (telling.say, proposal.marks) if step is proposal.steps[-1] else ("", ())
            dice: Source | None = ForumDice(step.rolls, is_laid_out=True) if step.rolls else None
            if dice and step.stand_in:
                dice = topped_up(dice, step.game, step.stand_in)
            told = telling._replace(say=say, style=step.style, stand_in=step.stand_in)
            entries.append(
                match.play(step.order, dice, told, override=step.override, read_marks=marks)
            )
        return entries
