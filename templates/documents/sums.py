"""The arithmetic of a roll, term by term, and what it cost in PC."""

from collections.abc import Iterable, Sequence

from ...reading import words
from ...reading.words import label
from ...rules import fatigue
from ...rules.dice import RollOff
from ...rules.field import Side
from ...rules.house import HouseRules
from ...rules.referee import Cause, Effort
from ...rules.state import Game, TeamState
from ...rules.terms import Force, Term, TermKind, add_up, nonzero
from ...rules.verdict import Lineup, Throw
from .frame import Document, mention

_LABELS = {
    TermKind.PRINCIPAL: "{player}, principal",
    TermKind.SUPPORT: "{player}, HA {stat} pela metade",
    TermKind.FATIGUE: "cansaço de {player}, com {stat} PC",
    TermKind.NERVES: "CE {stat} do time",
    TermKind.DOUBLE_ONE: "duplo 1 anterior",
    TermKind.SPECIAL: "movimento especial",
    TermKind.SECTOR: "setor",
    TermKind.SKILL: "HA de {player}",
    TermKind.DOUBLED_DIE: "dado em dobro",
    TermKind.HEADER: "bola cruzada",
    TermKind.CROSS: "vantagem do cruzamento",
}


def terms(team: TeamState, parts: Iterable[Term]) -> list[Document]:
    return [{"kind": t.kind, "value": t.value, "label": _label(team, t)} for t in parts]


def _label(team: TeamState, term: Term) -> str:
    if term.kind is TermKind.BONUS:
        return term.label or f"{'bônus' if term.value > 0 else 'penalidade'} do narrador"
    player = "" if term.player is None else label(team, term.player)
    return _LABELS[term.kind].format(player=player, stat=term.stat)


def _force(team: TeamState, rolled: Force) -> Document:
    return {
        "force": rolled.value,
        "force_die": rolled.die,
        "force_modifiers": terms(team, rolled.modifiers),
        "raw_force": rolled.raw,
    }


def before_dice(game: Game, lineup: Lineup) -> Document:
    team = game.team(lineup.side)
    principal, *supporters = (label(team, index) for index in lineup.players)
    return {
        "team": team.name,
        "players": [team.players[index].sheet.name for index in lineup.players],
        "principal": principal,
        "feminine": team.players[lineup.players[0]].sheet.feminine,
        "supporters": supporters,
        "base": add_up(lineup.base),
        "base_terms": terms(team, lineup.base),
        "modifiers": terms(team, lineup.modifiers),
        "force_die": None,
        "force_modifiers": terms(team, lineup.force_modifiers),
    }


def throw(game: Game, thrown: Throw) -> Document:
    return {
        **before_dice(game, thrown.lineup),
        **_force(game.team(thrown.lineup.side), thrown.force),
        "dice": list(thrown.dice),
        "double": thrown.double,
        "total": thrown.total,
        "special_points": thrown.special_points,
        "next_defense_penalty": thrown.next_defense_penalty,
    }


def player_force(game: Game, side: Side, index: int, rolled: Force, reading: str) -> Document:
    return {**mention(game, side, index), **_force(game.team(side), rolled), "reading": reading}


def roll_off(game: Game, first: Side, rolled: RollOff) -> Document:
    teams = (game.team(first), game.team(first.other))
    nerves = [nonzero(Term(TermKind.NERVES, value, stat=value)) for value in rolled.modifiers]
    rounds: list[list[Document]] = [
        [
            {"team": team.name, "die": die, "modifiers": terms(team, modifiers), "total": total}
            for team, die, modifiers, total in zip(
                teams, faces, nerves, rolled.totals(faces), strict=True
            )
        ]
        for faces in rolled.rounds
    ]
    return {"rounds": rounds, "winner": teams[0 if rolled.first_wins else 1].name}


_RUNS = {
    Cause.REACH: "sai {origin} e corre {sectors} até a bola",
    Cause.CARRY: "sai {origin} e acompanha a bola por {sectors}",
    Cause.STEAL_RUN: "sai {origin} e arranca {sectors} com a bola",
    Cause.MOVE: "sai {origin} e percorre {sectors}",
}
_OTHERS = {
    Cause.PRINCIPAL: "é (o/a) principal: -1 PC",
    Cause.SPECIAL: "vai {origin} {to}, sem gastar PC",
    Cause.SENT_HOME: "está esgotad(o/a) e volta ao setor de origem",
    Cause.LEFT_BEHIND: "não tem PC para acompanhar a bola e fica onde está",
    Cause.STRANDED: "joga de onde está, pois ninguém do time alcança a bola",
}
_RESTED_PC = min(low for low, _, free in fatigue.FREE_SECTORS.rows if free)


def _price(effort: Effort) -> str:
    if cost := effort.before - effort.after:
        return f"-{cost} PC"
    # Ruling `reach`: the count of sectors starts again once the dice are rolled.
    first = "1º setor" + " após a jogada" * (effort.cause in (Cause.CARRY, Cause.STEAL_RUN))
    # One who is forced to run at 0 PC has nothing left to pay.
    return f"sem custo ({first}, com {_RESTED_PC} PC ou mais)" if effort.before else "sem custo"


def _text(game: Game, effort: Effort) -> str:
    origin = words.from_sector(effort.origin)
    if effort.cause in _OTHERS:
        is_woman = game.player(effort.side, effort.player).sheet.feminine
        text = words.inflect(_OTHERS[effort.cause], is_woman)
        return text.format(origin=origin, to=words.to_sector(effort.destination))
    sectors = words.counted(effort.origin.distance(effort.destination), "setor", "setores")
    earlier = f", além de {effort.earlier_sectors} antes" if effort.earlier_sectors else ""
    return (
        f"{_RUNS[effort.cause].format(origin=origin, sectors=sectors)}{earlier}: {_price(effort)}"
    )


def movements(game: Game, efforts: Sequence[Effort]) -> list[Document]:
    """Half-time's rest and the narrator's adjustments are told by their own posts."""
    return [
        {
            **mention(game, effort.side, effort.player),
            "cause": effort.cause,
            "origin": effort.origin,
            "destination": effort.destination,
            "cost": effort.before - effort.after,
            "text": _text(game, effort),
        }
        for effort in efforts
        if effort.cause in _RUNS or effort.cause in _OTHERS
    ]


def pc_row(game: Game, side: Side, index: int, before: int, after: int) -> Document:
    penalty = fatigue.PENALTY[after]
    return {**mention(game, side, index), "before": before, "after": after, "penalty": penalty}


_SHORT_RUNS = {
    Cause.REACH: "corrida de {}",
    Cause.CARRY: "condução por {}",
    Cause.STEAL_RUN: "arrancada de {}",
    Cause.MOVE: "corrida de {}",
}


def _charge(effort: Effort, house: HouseRules) -> str:
    """Says why wherever the price is not the table's first row."""
    paid = effort.before - effort.after
    if effort.cause is Cause.PRINCIPAL:
        return f"principal (-{paid})"
    sectors, earlier = effort.origin.distance(effort.destination), effort.earlier_sectors
    run = _SHORT_RUNS[effort.cause].format(words.counted(sectors, "setor", "setores"))
    whole, part = (
        fatigue.price(effort.set_off_with, n, house) for n in (sectors + earlier, earlier)
    )
    if whole - part > paid:
        why = f": custaria {whole - part}, mas só havia {effort.before} PC"
    elif effort.set_off_with < _RESTED_PC and house.movement == "table":
        why = f": com {effort.set_off_with} PC, todo setor custa 1"
    else:
        why = f": somada a {earlier} de antes" if earlier else ""
    return f"{run} (-{paid}{why})"


def pc_changes(before: Game, after: Game, efforts: Sequence[Effort]) -> list[Document]:
    """A row for each player whose PC changed, the side that had the ball first."""
    charges: dict[tuple[Side, int], list[str]] = {(e.side, e.player): [] for e in efforts}
    for effort in efforts:
        if effort.after < effort.before and effort.cause in (*_RUNS, Cause.PRINCIPAL):
            charges[effort.side, effort.player].append(_charge(effort, before.house))
    rows = (
        pc_row(after, *who, before.player(*who).pc, after.player(*who).pc)
        | {"why": ", ".join(charges[who])}
        for who in sorted(charges, key=lambda who: who[0] is not before.ball.side)
    )
    return [row for row in rows if row["before"] != row["after"]]


def mobility(pc: int) -> str:
    limit = fatigue.RANGE[pc]
    if limit == 0:
        return "sem fôlego, fica no setor de origem"
    if limit is not None:
        return f"só {words.counted(limit, 'setor', 'setores')} por jogada"
    return "normal" if fatigue.FREE_SECTORS[pc] else "paga cada setor"
