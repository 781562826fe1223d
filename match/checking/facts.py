"""What one match's `narrador/2` lines show when they are played again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ...reading.thread.posts import ForumPost
from ...rules.orders import AdjustOrder
from ...rules.state import Game
from .. import bodies
from ..entries import Amendment, FreeRoll, Restoration, Teller, Undo
from ..match import Match
from ..proof import derivation
from .findings import CheckedRoll, Intervention
from .forum_check import Typed
from .rerun import Budget, FalseLineError, Replayed, Rerun
from .sightings import Sightings

_BY_HAND = (Undo, Amendment, AdjustOrder, FreeRoll, Restoration)


def in_entry(played: Replayed) -> Iterator[Intervention]:
    entry, done = played.link.entry, played.entry
    if isinstance(done.deed, _BY_HAND):
        text = played.deed.what if isinstance(done.deed, AdjustOrder) else done.account.summary
        yield {"entry": entry, "kind": done.account.kind, "text": text}
    if waived := done.facts.waived:
        yield {"entry": entry, "kind": "override", "text": f"forçado: {' '.join(waived)}"}
    if " contra " in played.deed.what and any(sign in played.deed.what for sign in (" +", " -")):
        yield {"entry": entry, "kind": "bonus", "text": f"bônus em {played.deed.what}"}


def edits(seen: Sightings, posts: Sequence[ForumPost]) -> Iterator[Intervention]:
    for link, place in seen.places.items():
        if posts[place].edited:
            text = "o post foi editado depois de publicado"
            yield {"entry": link.entry, "kind": "edit", "text": text}


class Secret(Enum):
    UNSEALED = auto()
    AWAITED = auto()
    REVEALED = auto()
    # The match was restored before its reveal.
    LOST = auto()


class Stop(NamedTuple):
    """The first line that the rules do not bear out, and the version that it was played under."""

    cause: str
    rules: int


class WrongDie(NamedTuple):
    entry: int
    number: int
    face: int
    true_face: int


@dataclass
class Facts:
    """As far as the lines could be played. It does not hold the match, which is large."""

    seen: Sightings
    chain_faults: list[str]
    stop: Stop | None = None
    # After the last line that was played. None if one of them stopped the play.
    game: Game | None = None
    entries: int = 0
    secret: Secret = Secret.UNSEALED
    phrases: list[str] = field(default_factory=list)
    wrong_dice: list[WrongDie] = field(default_factory=list)
    interventions: list[Intervention] = field(default_factory=list)
    # These three go by entry. An undone one keeps only its roll.
    rolls: dict[int, CheckedRoll] = field(default_factory=dict)
    typed: dict[int, Typed] = field(default_factory=dict)
    unsealed_dice: dict[int, int] = field(default_factory=dict)

    def take(self, played: Replayed, secret: str | None) -> None:
        entry, deed, seal = played.link.entry, played.deed, played.entry.state.seal
        self.entries = entry
        self.phrases = list(seal.phrases) if seal else self.phrases
        self.interventions += in_entry(played)
        if deed.verb == bodies.RESTORED and self.secret is Secret.AWAITED:
            self.secret = Secret.LOST
        if deed.verb == "anula" and (target := int(deed.what.split()[1])) in self.rolls:
            self.rolls[target]["undone"] = True
            self.typed.pop(target, None)
            self.unsealed_dice.pop(target, None)
        if faces := [die.face for die in deed.dice if die.origin in ("typed", "pasted")]:
            place, is_amendment = self.seen.places[played.link], deed.amends is not None
            self.typed[entry] = Typed(entry, place, faces, deed.unused, is_amendment)
        if deed.dice:
            self._take_dice(played, secret)

    def _take_dice(self, played: Replayed, secret: str | None) -> None:
        entry, dice = played.link.entry, zip(played.deed.dice, played.sides, strict=True)
        sealed = [(die.number, die.face, sides) for die, sides in dice if die.number is not None]
        status = "typed" if not sealed else "ok" if secret else "unchecked"
        for number, face, sides in sealed:
            true_face = derivation.die(secret, self.phrases, number, sides) if secret else face
            if face != true_face:
                status = "changed"
                self.wrong_dice.append(WrongDie(entry, number, face, true_face))
        self.unsealed_dice[entry] = len(played.deed.dice) - len(sealed)
        self.rolls[entry] = {
            "entry": entry,
            "label": played.deed.what,
            "first": sealed[0][0] if sealed else None,
            "numbers": f"dados {sealed[0][0]} a {sealed[-1][0]}" if sealed else "",
            "dice": [face for _, face, _ in sealed] or [die.face for die in played.deed.dice],
            "status": status,
            "undone": False,
        }


def gather(seen: Sightings, budget: Budget, teller: Teller) -> tuple[Facts, Match | None]:
    """Plays the lines before the chain's first fault. There is no match if one is false."""
    links, chain_faults = seen.sound_part()
    facts = Facts(seen, chain_faults)
    if not links:
        return facts, None
    try:
        rerun = Rerun(links, budget, teller)
        facts.entries = 1
        if rerun.seal:
            facts.secret = Secret.REVEALED if rerun.secret else Secret.AWAITED
        for played in rerun:
            facts.take(played, rerun.secret)
    except FalseLineError as fault:
        facts.stop = Stop(str(fault), fault.link.rules)
        return facts, None
    facts.game = rerun.match.game
    return facts, rerun.match
