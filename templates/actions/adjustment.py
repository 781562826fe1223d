"""The narrator's corrections, each with its value before and after."""

from collections.abc import Iterable
from typing import Any

from ...match.entries import Event, Telling
from ...match.proof.vocabulary import SIDES, Shirts, meaning
from ...reading.words import ACTIONS, SECTORS, in_sector, label
from ...rules import orders as o
from ...rules.engine import Step
from ...rules.field import Ball, Sector, Side
from ...rules.orders import TeamFigure
from ...rules.referee import Cause
from ...rules.state import Action, Game
from ..documents.frame import Document
from ..documents.overview import cards_text
from .command_lines import options, side_word, typed_name, value_word
from .kind import Kind, step_frame

# What may have changed, and its value before and after.
Values = tuple[str, int | str, int | str]
FIGURES = {
    TeamFigure.SCORE: "gols",
    TeamFigure.PRESSURE: "pressão",
    TeamFigure.SPECIAL_POINTS: "ME",
    TeamFigure.BONUS: "bônus na próxima jogada",
    TeamFigure.DEFENSE_PENALTY: "penalidade na próxima defesa",
    TeamFigure.SHOT_FORCE: "força no próximo chute",
    TeamFigure.PLAY_FORCE: "força na próxima jogada",
}
_FIGURE_WORDS = {
    o.TeamFigure.SCORE: "gols",
    o.TeamFigure.PRESSURE: "pressão",
    o.TeamFigure.SPECIAL_POINTS: "ME",
    o.TeamFigure.BONUS: "bônus",
    o.TeamFigure.DEFENSE_PENALTY: "penalidade",
    o.TeamFigure.SHOT_FORCE: "força-chute",
    o.TeamFigure.PLAY_FORCE: "força-jogada",
}
_CARD_WORDS = {
    o.CardChange.YELLOW: "amarelo",
    o.CardChange.RED: "vermelho",
    o.CardChange.NO_YELLOW: "sem-amarelo",
    o.CardChange.NO_RED: "sem-vermelho",
    o.CardChange.NONE: "nenhum",
}
_ACTION_WORDS = {
    Action.TOSS: "sorteio",
    Action.PLAY: "jogada",
    Action.SHOT: "chute",
    Action.CROSS: "cruzamento",
    Action.PENALTY: "pênalti",
    Action.END: "fim",
}
_OPTIONS = {
    o.TeamFigure.SPECIAL_POINTS: "--me",
    o.TeamFigure.BONUS: "--bonus-pendente",
    o.TeamFigure.DEFENSE_PENALTY: "--penalidade-pendente",
    o.TeamFigure.SHOT_FORCE: "--forca-pendente",
    o.TeamFigure.PLAY_FORCE: "--forca-jogada-pendente",
}
_PRESSING: dict[tuple[int, ...], str] = {
    (0, 0): "ninguem",
    (1, 0): "casa",
    (0, 1): "fora",
    (1, 1): "ambos",
}


def _ball(game: Game) -> str:
    if game.owed is Action.TOSS:
        return "à espera do sorteio"
    return f"{game.team(game.ball.side).name}, {in_sector(game.ball.sector)}"


def _owed(game: Game) -> str:
    return "nada, jogo encerrado" if game.finished else ACTIONS[game.owed]


def of_the_ball(before: Game, after: Game) -> list[Values]:
    return [("bola", _ball(before), _ball(after)), ("a seguir", _owed(before), _owed(after))]


def of_cards(before: Game, after: Game, side: Side, index: int) -> Values:
    old, new = (cards_text(game, side, index) or "nenhum" for game in (before, after))
    return f"cartões de {label(after.team(side), index)}", old, new


def changed(values: Iterable[Values]) -> list[Document]:
    return [{"what": what, "before": old, "after": new} for what, old, new in values if old != new]


class Adjust(Kind[o.AdjustOrder]):
    order, verb = o.AdjustOrder, "ajuste"

    def document(self, order: o.AdjustOrder, step: Step, event: Event) -> Document:
        reason = event.entry.facts.telling.reason
        before, after = step.before, step.after
        changes: list[Values] = [
            (
                f"{FIGURES[figure]} de {after.team(side).name}",
                getattr(before.team(side), figure),
                value,
            )
            for side, figure, value in order.figures
        ]
        for effort in step.notes.efforts:
            name = label(after.team(effort.side), effort.player)
            if effort.cause is Cause.ADJUST:
                changes.append((f"PC de {name}", effort.before, effort.after))
                places = SECTORS[effort.origin], SECTORS[effort.destination]
                changes.append((f"setor de {name}", *places))
        booked = dict.fromkeys((side, index) for side, index, _ in order.cards)
        changes += [*(of_cards(before, after, *who) for who in booked), *of_the_ball(before, after)]
        return {
            **step_frame("adjust", f"ajuste do narrador: {reason}", step),
            "reason": reason,
            "changes": changed(changes),
        }

    def command(self, order: o.AdjustOrder, game: Game, telling: Telling) -> list[str]:
        def who(side: Side, index: int) -> str:
            return f"{side_word(side)}:{typed_name(game, side, index)}"

        def figure(wanted: o.TeamFigure) -> tuple[int, ...]:
            return tuple(value for _, name, value in order.figures if name is wanted)

        changes = options(
            ("--placar", "x".join(map(str, figure(o.TeamFigure.SCORE)))),
            ("--pressao", _PRESSING.get(figure(o.TeamFigure.PRESSURE))),
            *(
                (_OPTIONS[n], f"{side_word(s)}={value}")
                for s, n, value in order.figures
                if n in _OPTIONS
            ),
            *(("--pc", f"{who(side, index)}={pc}") for side, index, pc in order.pcs),
            *(("--lugar", f"{who(side, index)}={sector}") for side, index, sector in order.places),
            *(
                ("--cartao", f"{who(s, i)}={value_word('card change', card)}")
                for s, i, card in order.cards
            ),
            ("--bola", order.ball and side_word(order.ball.side)),
            ("--setor", order.ball and order.ball.sector),
            ("--proximo", order.owed and value_word("next", order.owed)),
            ("--motivo", telling.reason),
        )
        return ["ajustar", *changes]

    def clauses(self, order: o.AdjustOrder, game: Game, telling: Telling) -> list[str]:
        def who(side: Side, player: int) -> str:
            return f"{SIDES[side]} {Shirts(game.team(side))[player]}"

        return [
            "",
            *(
                f"{_FIGURE_WORDS[name]} {SIDES[side]} {value}"
                for side, name, value in order.figures
            ),
            *(f"pc {who(side, player)} {pc}" for side, player, pc in order.pcs),
            *(f"lugar {who(side, player)} {sector}" for side, player, sector in order.places),
            *(
                f"cartão {who(side, player)} {_CARD_WORDS[card]}"
                for side, player, card in order.cards
            ),
            *([f"bola {SIDES[order.ball.side]} {order.ball.sector}"] if order.ball else []),
            *([f"vez {_ACTION_WORDS[order.owed]}"] if order.owed else []),
        ]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.AdjustOrder:
        def who(word: str, name: str) -> tuple[Side, int]:
            side = meaning(SIDES, word)
            return side, Shirts(game.team(side)).player(name)

        fields: dict[str, Any] = dict.fromkeys(("figures", "pcs", "places", "cards"), ())
        for clause in rest:
            match clause.split():
                case ["pc", side, name, pc]:
                    fields["pcs"] += ((*who(side, name), int(pc)),)
                case ["lugar", side, name, sector]:
                    fields["places"] += ((*who(side, name), Sector(sector)),)
                case ["cartão", side, name, change]:
                    fields["cards"] += ((*who(side, name), meaning(_CARD_WORDS, change)),)
                case ["bola", side, sector]:
                    fields["ball"] = Ball(meaning(SIDES, side), Sector(sector))
                case ["vez", action]:
                    fields["owed"] = meaning(_ACTION_WORDS, action)
                case [figure, side, value]:
                    fields["figures"] += (
                        (meaning(SIDES, side), meaning(_FIGURE_WORDS, figure), int(value)),
                    )
                case _:
                    raise ValueError(clause)
        return o.AdjustOrder(**fields)


KINDS = (Adjust(),)
