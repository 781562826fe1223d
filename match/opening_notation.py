"""The body of a match's first line. Reading raises ValueError or LookupError."""

import re
from collections.abc import Iterator
from typing import Any

from ..rules import orders as o
from ..rules import periods
from ..rules.field import Sector, Side
from ..rules.house import WORDING, HouseRules
from ..rules.referee import Referee
from ..rules.state import Action
from ..rules.team import HOME_SECTORS, Player, Position, Team
from .entries import PLAINLY, SealState, State, Teller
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


def write(state: State, teller: Teller) -> str:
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


def read(body: str) -> State:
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
