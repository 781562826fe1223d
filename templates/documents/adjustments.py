"""The narrator's corrections, each with its value before and after."""

from collections.abc import Iterable

from narrador.reading import words
from narrador.reading.words import label
from narrador.rules.engine import Step
from narrador.rules.field import Side
from narrador.rules.orders import AdjustOrder, TeamFigure
from narrador.rules.referee import Cause
from narrador.rules.state import Action, Game
from narrador.templates.documents.frame import Document
from narrador.templates.documents.report import cards_text
from narrador.templates.documents.steps import step_frame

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


def _ball(game: Game) -> str:
    if game.owed is Action.TOSS:
        return "à espera do sorteio"
    return f"{game.team(game.ball.side).name}, {words.in_sector(game.ball.sector)}"


def _owed(game: Game) -> str:
    return "nada, jogo encerrado" if game.finished else words.ACTIONS[game.owed]


def of_the_ball(before: Game, after: Game) -> list[Values]:
    return [("bola", _ball(before), _ball(after)), ("a seguir", _owed(before), _owed(after))]


def of_cards(before: Game, after: Game, side: Side, index: int) -> Values:
    old, new = (cards_text(game, side, index) or "nenhum" for game in (before, after))
    return f"cartões de {label(after.team(side), index)}", old, new


def changed(values: Iterable[Values]) -> list[Document]:
    return [{"what": what, "before": old, "after": new} for what, old, new in values if old != new]


def document(step: Step, order: AdjustOrder, reason: str) -> Document:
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
            places = words.SECTORS[effort.origin], words.SECTORS[effort.destination]
            changes.append((f"setor de {name}", *places))
    booked = dict.fromkeys((side, index) for side, index, _ in order.cards)
    changes += [*(of_cards(before, after, *who) for who in booked), *of_the_ball(before, after)]
    return {
        **step_frame("adjust", f"ajuste do narrador: {reason}", step),
        "reason": reason,
        "changes": changed(changes),
    }
