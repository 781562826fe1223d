"""Who ran where, and what it cost."""

from collections.abc import Sequence

from narrador.reading import words
from narrador.rules import fatigue
from narrador.rules.field import Side
from narrador.rules.referee import Cause, Effort
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document
from narrador.templates.documents.players import mention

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


def pc_changes(before: Game, after: Game, efforts: Sequence[Effort]) -> list[Document]:
    """A row for each player whose PC changed, the side that had the ball first."""
    touched = dict.fromkeys((effort.side, effort.player) for effort in efforts)
    rows = (
        pc_row(after, side, index, before.player(side, index).pc, after.player(side, index).pc)
        for side, index in sorted(touched, key=lambda player: player[0] is not before.ball.side)
    )
    return [row for row in rows if row["before"] != row["after"]]


def mobility(pc: int) -> str:
    limit = fatigue.RANGE[pc]
    if limit == 0:
        return "sem fôlego, fica no setor de origem"
    if limit is not None:
        return f"só {words.counted(limit, 'setor', 'setores')} por jogada"
    return "normal" if fatigue.FREE_SECTORS[pc] else "paga cada setor"
