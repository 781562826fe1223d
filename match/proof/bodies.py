"""What a `narrador/2` line says of every entry after the opening, and how it is read back."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from textwrap import wrap
from typing import Any, NamedTuple

from narrador.match.proof import opening_notation, order_notation
from narrador.match.proof import vocabulary as v
from narrador.match.store.history import State
from narrador.rules.engine import Step
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document, shootout_score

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


def _what(told: Mapping[str, Any], step: Step | None, after: State) -> str:
    if step:
        return order_notation.write(step.order, step.before, as_tackle=told["kind"] == "tackle")
    match told["kind"]:
        case "phrase":
            # In hex, since a forum may rewrite any word, and the dice depend on every letter.
            return " ".join(
                [f"frase {told['number']},", *wrap(told["phrase"].encode().hex(), _BLOCK)]
            )
        case "undo":
            return f"anula {told['annulled']['entry']}"
        case "managers":
            return opening_notation.managers(after.managers)
        case "roll":
            return f"rolagem {told['expression'].replace(' ', '')}"
    return RESTORED


def read_phrase(what: str) -> str:
    return bytes.fromhex(what.partition(", ")[2]).decode()


def _runs(told: Mapping[str, Any], origins: Sequence[str], first: int) -> Iterator[str]:
    for origin, run in groupby(zip(told["dice"], origins, strict=True), lambda die: die[1]):
        faces = [str(face) for face, _ in run]
        words = [*faces, v.ORIGINS[origin]]
        if origin == "sealed":
            words.append(f"{first} a {first + len(faces) - 1}")
            first += len(faces)
        yield " ".join(words)
    if told["unused_dice"]:
        yield " ".join([*map(str, told["unused_dice"]), _UNUSED])


def _totals(told: Mapping[str, Any]) -> str:
    match told["kind"]:
        case "attack" | "tackle" | "cross":
            return f"totais {told['attack']['total']} a {told['defense']['total']}"
        case "shot":
            return f"forças {told['shot_force']} a {told['keeper_force']}"
        case "roll":
            return f"total {told['total']}"
    return ""


def _score(game: Game) -> str:
    kicks = shootout_score(game)
    shootout = f", pênaltis {kicks['home']}x{kicks['away']}" if kicks else ""
    return f"placar {game.home.score}x{game.away.score}{shootout}"


def write(
    document: Document,
    step: Step | None,
    origins: Sequence[str] | None,
    before: State,
    after: State,
) -> str:
    """For an amendment, `step` is the new one, and `origins` is None if it keeps the old dice."""
    entry: dict[str, Any] = dict(document)
    told = entry["entries"][0] if entry["kind"] == "amend" else entry
    first = before.seal.dice_used + 1 if before.seal else 1
    absent = [v.SIDES[Side(side["side"])] for side in told["stand_in"]]
    runs = [] if origins is None or "dice" not in told else list(_runs(told, origins, first))
    fields = [
        f"corrige {told['entry']}" if told is not entry else "",
        _what(told, step, after),
        " ".join([_STAND_IN, *absent]) if absent else "",
        _FORCED if told["overridden"] else "",
        f"dados {', '.join(runs)}" if runs else "",
        _totals(told),
        f"segredo {entry['secret']}" if entry.get("secret") else "",
        _score(after.game),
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
