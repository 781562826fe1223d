"""What a `narrador/2` line says of its entry. Reading raises ValueError or LookupError."""

import re
from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap
from typing import Any, NamedTuple

from ..rules import orders as o
from ..rules import periods, shootout
from ..rules.cross import CrossResult
from ..rules.duel import DuelResult
from ..rules.engine import Step
from ..rules.field import Sector, Side
from ..rules.house import WORDING, HouseRules
from ..rules.referee import Referee
from ..rules.shot import ShotResult
from ..rules.state import Action, Game
from ..rules.team import HOME_SECTORS, Player, Position, Team
from . import sources
from .entries import (
    PLAINLY,
    Entry,
    Event,
    FreeRoll,
    NewManagers,
    Opening,
    Phrase,
    SealState,
    State,
    Teller,
    Undo,
)
from .proof import vocabulary
from .proof import vocabulary as v
from .proof.vocabulary import Shirts

VERB = "abertura"
_MAX_PLAYERS = 200
_PLAYER = re.compile(
    r"(?P<number>\d{1,4}|-) (?P<position>[A-Z]{2}|-) (?P<name>[^/]+) "
    r"(?P<ha>\d{1,7})/(?P<ce>\d{1,7})/(?P<pc>\d{1,7})"
    r"(?: (?P<home>(?:ga|int|mc)(?:-adv)?))?(?P<reserve> banco)?(?P<feminine> ela)?"
)


def managers(nicknames: tuple[str, str]) -> str:
    return ", ".join(["técnicos", *map(v.escaped, nicknames)])


def read_managers(field: str) -> tuple[str, str]:
    _, home, away = field.split(", ")
    return v.unescaped(home), v.unescaped(away)


def _player(sheet: Player) -> str:
    words = [
        "-" if sheet.number is None else str(sheet.number),
        sheet.position or "-",
        v.escaped(sheet.name),
        f"{sheet.ha}/{sheet.ce}/{sheet.pc}",
        "" if sheet.home is HOME_SECTORS[sheet.position] else sheet.home,
        "banco" * sheet.reserve,
        "ela" * sheet.feminine,
    ]
    return " ".join(filter(None, words))


def _house_rule(key: str, value: str | int | bool) -> str:
    name, _, values = WORDING[key]
    return f"{name.proof} {values[value].proof if values else value}"


def _fields(state: State, teller: Teller) -> Iterator[str]:
    game = state.game
    yield VERB
    for side, word in v.SIDES.items():
        team = game.team(side)
        squad = (_player(player.sheet) for player in team.players)
        yield ", ".join([f"{word} {v.escaped(team.name)}", *squad])
    for side in Side:
        if any(plan := game.team(side).plan):
            yield teller.notation(o.PlanOrder(side, plan), game, PLAINLY)
    if changed := game.house.changed():
        yield ", ".join(["regras", *(_house_rule(*rule) for rule in changed.items())])
    if any(state.managers):
        yield managers(state.managers)
    if game.owed is not Action.TOSS:
        yield teller.notation(o.KickoffOrder(game.starter), game, PLAINLY)
    if state.seal:
        yield f"selo {state.seal.seal}"


def write_opening(state: State, teller: Teller) -> str:
    return " | ".join(_fields(state, teller))


def _read_player(clause: str) -> Player:
    found = _PLAYER.fullmatch(clause)
    if not found:
        raise ValueError(clause)
    position = None if found["position"] == "-" else Position(found["position"])
    return Player(
        name=v.unescaped(found["name"]),
        number=None if found["number"] == "-" else int(found["number"]),
        position=position,
        ha=int(found["ha"]),
        ce=int(found["ce"]),
        pc=int(found["pc"]),
        home=Sector(found["home"] or HOME_SECTORS[position]),
        reserve=bool(found["reserve"]),
        feminine=bool(found["feminine"]),
    )


def _read_team(field: str) -> Team:
    head, *players = field.split(", ")
    if not 0 < len(players) <= _MAX_PLAYERS:
        raise ValueError(head)
    return Team(v.unescaped(head.partition(" ")[2]), tuple(map(_read_player, players)))


def _read_house(clauses: list[str]) -> HouseRules:
    rules: dict[str, Any] = {}
    for name, word in map(str.split, clauses):
        key = v.meaning({key: rule.name.proof for key, rule in WORDING.items()}, name)
        words = {value: own.proof for value, own in (WORDING[key].values or {}).items()}
        rules[key] = v.meaning(words, word) if words else int(word)
    return HouseRules(**rules)


def read_opening(body: str) -> State:
    _, home, away, *fields = body.split(" | ")
    game = periods.new_game(_read_team(home), _read_team(away), HouseRules())
    nicknames, seal = ("", ""), None
    for field in fields:
        head, *clauses = field.split(", ")
        match head.split():
            case ["instruções", word]:
                side = v.meaning(v.SIDES, word)
                game = game.with_team(
                    side, plan=vocabulary.read_plan(clauses, Shirts(game.team(side)))
                )
            case ["regras"]:
                game = game._replace(house=_read_house(clauses))
            case ["técnicos"]:
                nicknames = read_managers(field)
            case ["saída", word]:
                game = periods.choose_kickoff(game, v.meaning(v.SIDES, word), Referee())
            case ["selo", digits]:
                seal = SealState(digits)
    return State(game, seal, managers=nicknames)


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
            return managers(entry.state.managers)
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
        return write_opening(entry.state, teller)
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
