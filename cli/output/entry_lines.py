"""The command line that would give an entry again."""

from collections.abc import Iterable
from typing import Any

from narrador.cli.output.command_lines import line, side_word, typed_name, value_word, words_for
from narrador.cli.parsing.aliases import OPTIONS
from narrador.rules import orders as o
from narrador.rules.discipline import offending_side
from narrador.rules.field import Side
from narrador.rules.state import Action, Game
from narrador.templates.documents.frame import Document

Told = dict[str, Any]
_PERIODS = {
    o.TossOrder: "sorteio",
    o.HalftimeOrder: "intervalo",
    o.ExtraTimeOrder: "prorrogacao",
    o.ShootoutOrder: "penaltis",
    o.EndOrder: "fim",
}
_FIGURES = {
    o.TeamFigure.SPECIAL_POINTS: "special-points",
    o.TeamFigure.BONUS: "pending-bonus",
    o.TeamFigure.DEFENSE_PENALTY: "pending-penalty",
    o.TeamFigure.SHOT_FORCE: "pending-force",
    o.TeamFigure.PLAY_FORCE: "pending-play-force",
}


def _options(pairs: Iterable[tuple[str, object]]) -> list[str]:
    """Leaves out the empty ones. `True` is a flag."""
    words = []
    for name, value in pairs:
        words += (
            [f"--{OPTIONS[name][0]}", *([] if value is True else [str(value)])] if value else []
        )
    return words


def _adjustment(game: Game, order: o.AdjustOrder) -> list[tuple[str, object]]:
    def who(side: Side, index: int) -> str:
        return f"{side_word(side)}:{typed_name(game, side, index)}"

    def figure(wanted: o.TeamFigure) -> list[int]:
        return [value for _, name, value in order.figures if name is wanted]

    pressing = {(0, 0): "ninguem", (1, 0): "casa", (0, 1): "fora", (1, 1): "ambos"}
    return [
        ("score", "x".join(map(str, figure(o.TeamFigure.SCORE)))),
        (
            "pressure",
            next((w for k, w in pressing.items() if [*k] == figure(o.TeamFigure.PRESSURE)), ""),
        ),
        *(
            (_FIGURES[n], f"{side_word(s)}={value}")
            for s, n, value in order.figures
            if n in _FIGURES
        ),
        *(("pc", f"{who(side, index)}={pc}") for side, index, pc in order.pcs),
        *(("place", f"{who(side, index)}={sector}") for side, index, sector in order.places),
        *(("card", f"{who(s, i)}={value_word('card change', card)}") for s, i, card in order.cards),
        ("ball", order.ball and side_word(order.ball.side)),
        ("sector", order.ball and order.ball.sector),
        ("next", order.owed and value_word("next", order.owed)),
    ]


def _order(game: Game, order: o.Order, told: Told) -> list[str]:
    match order:
        case o.FoulOrder(player, card):
            name = [] if player is None else [typed_name(game, offending_side(game), player)]
            return ["falta", *name, *_options([("card", card and value_word("card", card))])]
        case o.AdjustOrder():
            return ["ajustar", *_options([*_adjustment(game, order), ("reason", told["reason"])])]
        case o.PlanOrder(side):
            lines = told["standing_orders"]["lines"]
            return ["partida", "instrucoes", side_word(side), *lines, "--limpar"]
        case o.KickoffOrder(side):
            return ["partida", "saida", side_word(side)]
        case o.EndOrder(walkover=Side() as side):
            return ["partida", "wo", side_word(side)]
    if isinstance(order, o.ActionOrder | o.SpendOrder | o.MoveOrder | o.SubOrder):
        words = words_for(game, order, as_tackle=told["kind"] == "tackle")
        return [*words, *_options([("style", told.get("style"))])]
    return ["partida", _PERIODS[type(order)]]


def _record(game: Game, told: Told) -> list[str]:
    nicknames = [nickname for nickname in told.get("managers", {}).values() if nickname]
    match told["kind"]:
        case "opening":
            options = [
                ("kickoff", game.owed is not Action.TOSS and side_word(game.starter)),
                ("managers", nicknames[1:] and ",".join(nicknames)),
                ("rules", told["house_rules"] and "ARQUIVO"),
                ("sealed", told["sealed"]),
                ("proof", bool(told["proof"]) and not told["sealed"]),
            ]
            sheets = told.get("sheets") or ["FICHA-CASA", "FICHA-FORA"]
            return ["partida", "nova", *sheets, *_options(options)]
        case "managers":
            return ["partida", "tecnicos", *nicknames]
        case "restore":
            return ["partida", "restaurar", "TÓPICO"]
        case "phrase":
            return ["partida", "frase", told["phrase"]]
        case "roll":
            options = [("label", told["label"]), ("match", "ARQUIVO")]
            return ["rolar", told["expression"], *_options(options)]
    return ["desfazer"]


def amending(before: Game, order: o.Order, document: Document) -> list[str]:
    """With no dice, so that the entry keeps its own and the credit for them."""
    options = [("override", bool(document["overridden"])), ("amend", document["entry"])]
    return [*_order(before, order, dict(document)), *_options(options)]


def describe(before: Game, order: o.Order | None, document: Document) -> str:
    entry: Told = dict(document)
    told = entry["entries"][0] if entry["kind"] == "amend" else entry
    faces = [*told.get("dice", ()), *told.get("unused_dice", ())]
    options = [
        ("dice", told.get("dice_source") != "sealed" and ",".join(map(str, faces))),
        ("override", bool(told["overridden"])),
        ("amend", told is not entry and told["entry"]),
    ]
    words = _order(before, order, told) if order else _record(before, told)
    return line([*words, *_options(options)])
