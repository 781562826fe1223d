"""What a `narrador/2` line says of every entry after the opening, and how it is read back."""

import re
from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from ..rules import shootout
from ..rules.cross import CrossResult
from ..rules.duel import DuelResult
from ..rules.engine import Step
from ..rules.field import Side
from ..rules.shot import ShotResult
from ..rules.state import Game
from . import opening_notation, sources
from .entries import (
    Entry,
    Event,
    FreeRoll,
    NewManagers,
    Opening,
    Phrase,
    Teller,
    Undo,
)
from .proof import vocabulary as v

RESTORED = "restaurada"
_FORCED, _STAND_IN, _UNUSED = "forçado", "automático", "sobram"
_AMENDS = re.compile(r"corrige ([0-9]{1,7})")
_RUN = re.compile(r"(?P<faces>[0-9 ]+) (?P<origin>[^0-9]+?)(?: (?P<first>[0-9]+) a [0-9]+)?")
# Short enough that no forum breaks a block in two.
_BLOCK = 16


class Thrown(NamedTuple):
    """`number` is a sealed die's."""

    face: int
    origin: str
    number: int | None = None


class Deed(NamedTuple):
    """What a body says was done. The rest of it follows from these, by the rules."""

    what: str
    amends: int | None
    dice: tuple[Thrown, ...]
    unused: tuple[int, ...]
    override: bool
    stand_in: tuple[Side, ...]

    @property
    def verb(self) -> str:
        return self.what.partition(" ")[0].removesuffix(",")


def _what(entry: Entry, step: Step | None, teller: Teller) -> str:
    if step:
        return teller.notation(step.order, step.before, entry.facts.telling)
    match entry.deed:
        case Phrase(number, text):
            # In hex, since a forum may rewrite any word, and the dice depend on every letter.
            return " ".join([f"frase {number},", *wrap(text.encode().hex(), _BLOCK)])
        case Undo(target):
            return f"anula {target}"
        case NewManagers():
            return opening_notation.managers(entry.state.managers)
        case FreeRoll(written, _):
            return f"rolagem {written.replace(' ', '')}"
    return RESTORED


def read_phrase(what: str) -> str:
    return bytes.fromhex(what.partition(", ")[2]).decode()


def _runs(dice: sources.Thrown, first: int) -> Iterator[str]:
    for origin, run in groupby(zip(dice.used, dice.origins, strict=True), lambda die: die[1]):
        faces = [str(die.face) for die, _ in run]
        words = [*faces, v.ORIGINS[origin]]
        if origin == "sealed":
            words.append(f"{first} a {first + len(faces) - 1}")
            first += len(faces)
        yield " ".join(words)
    if dice.unused:
        yield " ".join([*map(str, dice.unused), _UNUSED])


def _totals(event: Event) -> str:
    match event.step and event.step.result:
        case (DuelResult() as duel) | CrossResult(duel=duel):
            return f"totais {duel.attack.total} a {duel.defense.total}"
        case ShotResult(shot=shot, save=save):
            return f"forças {shot.value} a {save.value}"
    return f"total {event.roll.total}" if event.roll else ""


def _score(game: Game) -> str:
    kicks = ", pênaltis {}x{}".format(*(shootout.scored(game, side) for side in Side))
    return f"placar {game.home.score}x{game.away.score}{kicks if game.in_shootout else ''}"


def write(event: Event, teller: Teller) -> str:
    """An amendment has dice only if it was given new ones."""
    entry, seal = event.entry, event.before.seal
    if isinstance(entry.deed, Opening):
        return opening_notation.write(entry.state, teller)
    done, dice = next(iter(entry.versions), entry), entry.facts.dice
    absent = [v.SIDES[side] for side in done.facts.telling.stand_in]
    runs = [*_runs(dice, seal.dice_used + 1 if seal else 1)] if dice else []
    fields = [
        f"corrige {done.number}" if entry.versions else "",
        _what(done, event.step, teller),
        " ".join([_STAND_IN, *absent]) if absent else "",
        _FORCED if entry.facts.waived else "",
        f"dados {', '.join(runs)}" if runs else "",
        _totals(event),
        f"segredo {event.secret}" if event.secret else "",
        _score(entry.state.game),
    ]
    return " | ".join(filter(None, fields))


def _read_dice(field: str) -> tuple[tuple[Thrown, ...], tuple[int, ...]]:
    dice: list[Thrown] = []
    unused: tuple[int, ...] = ()
    for clause in field.split(", ") if field else ():
        run = _RUN.fullmatch(clause)
        if not run:
            raise ValueError(clause)
        faces = tuple(map(int, run["faces"].split()))
        if run["origin"] == _UNUSED:
            unused = faces
            continue
        origin = v.meaning(v.ORIGINS, run["origin"])
        for number, face in enumerate(faces, int(run["first"] or 0)):
            dice.append(Thrown(face, origin, number if origin == "sealed" else None))
    return tuple(dice), unused


def read(body: str) -> Deed:
    """Raises ValueError or LookupError."""
    fields = body.split(" | ")
    amends = _AMENDS.fullmatch(fields[0])
    what, *rest = fields[1:] if amends else fields
    named = {word: value for word, _, value in (field.partition(" ") for field in rest)}
    return Deed(
        what,
        int(amends[1]) if amends else None,
        *_read_dice(named.get("dados", "")),
        override=_FORCED in named,
        stand_in=tuple(v.meaning(v.SIDES, word) for word in named.get(_STAND_IN, "").split()),
    )
