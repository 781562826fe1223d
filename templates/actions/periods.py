"""The frame of a match: the toss, the kick-off, intervals, a shoot-out and the final whistle."""

from typing import ClassVar

from ...match.entries import Event, Telling
from ...match.proof.vocabulary import SIDES, meaning
from ...rules import orders as o
from ...rules import periods
from ...rules.dice import RollOff
from ...rules.engine import Step
from ...rules.fatigue import HALFTIME_RECOVERY
from ...rules.field import Side
from ...rules.shootout import KICKS_EACH
from ...rules.state import Game
from ..documents import sums
from ..documents.frame import Document
from ..documents.overview import overview, report, scoreline
from ..documents.situation import kick_by_kick
from .command_lines import side_word
from .kind import Kind, Own, step_frame


class _Bare(Kind[Own]):
    """An order with no fields, which `narrador partida WORD` gives."""

    word: ClassVar[str]

    def command(self, order: Own, game: Game, telling: Telling) -> list[str]:
        return ["partida", self.word]

    def clauses(self, order: Own, game: Game, telling: Telling) -> list[str]:
        return []

    def read(self, words: list[str], rest: list[str], game: Game) -> Own:
        order: Own = self.order()
        return order


class Toss(_Bare[o.TossOrder]):
    order, verb, word = o.TossOrder, "sorteio", "sorteio"

    def document(self, order: o.TossOrder, step: Step, event: Event) -> Document:
        result = step.result
        assert isinstance(result, RollOff)
        rolled = sums.roll_off(step.after, Side.HOME, result)
        return {**step_frame("toss", f"sorteio: {rolled['winner']} vence", step), "toss": rolled}


class Kickoff(Kind[o.KickoffOrder]):
    order, verb = o.KickoffOrder, "saída"

    def document(self, order: o.KickoffOrder, step: Step, event: Event) -> Document:
        team = step.after.team(step.after.starter).name
        return {**step_frame("kickoff", f"{team} dá a saída", step), "team": team}

    def command(self, order: o.KickoffOrder, game: Game, telling: Telling) -> list[str]:
        return ["partida", "saida", side_word(order.side)]

    def clauses(self, order: o.KickoffOrder, game: Game, telling: Telling) -> list[str]:
        return [SIDES[order.side]]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.KickoffOrder:
        return o.KickoffOrder(meaning(SIDES, words[0]))


def _interval(kind: str, name: str, step: Step, recovery: int) -> Document:
    shared = step_frame(kind, f"{name}: {scoreline(step.after)}", step)
    if heading := shared["match"]:
        # The state is already the next half's.
        heading["clock"] = ""
    return {**shared, **overview(step.after), "recovery": recovery}


class Halftime(_Bare[o.HalftimeOrder]):
    order, verb, word = o.HalftimeOrder, "intervalo", "intervalo"

    def document(self, order: o.HalftimeOrder, step: Step, event: Event) -> Document:
        if step.before.is_extra(step.before.half):
            return _interval("halftime", "intervalo da prorrogação", step, 0)
        return _interval("halftime", "intervalo", step, HALFTIME_RECOVERY)


class ExtraTime(_Bare[o.ExtraTimeOrder]):
    order, verb, word = o.ExtraTimeOrder, "prorrogação", "prorrogacao"

    def document(self, order: o.ExtraTimeOrder, step: Step, event: Event) -> Document:
        return _interval("extra_time", "prorrogação", step, HALFTIME_RECOVERY)


class Shootout(_Bare[o.ShootoutOrder]):
    order, verb, word = o.ShootoutOrder, "pênaltis", "penaltis"

    def document(self, order: o.ShootoutOrder, step: Step, event: Event) -> Document:
        shared = step_frame("shootout", f"disputa de pênaltis: {scoreline(step.after)}", step)
        if heading := shared["match"]:
            heading["clock"] = ""
        return {**shared, **kick_by_kick(step.after), "kicks_each": KICKS_EACH}


class End(Kind[o.EndOrder]):
    order, verb = o.EndOrder, "fim"

    def document(self, order: o.EndOrder, step: Step, event: Event) -> Document:
        game, winner = step.after, periods.winner(step.after)
        how = " por W.O." if game.walkover else ""
        return {
            **step_frame("end", f"fim de jogo{how}: {scoreline(game)}", step),
            **overview(game),
            **report(game, event.earlier),
            "winner": game.team(winner).name if winner else None,
            "walkover": game.walkover is not None,
            "secret": event.secret,
        }

    def command(self, order: o.EndOrder, game: Game, telling: Telling) -> list[str]:
        return ["partida", *(["wo", side_word(order.walkover)] if order.walkover else ["fim"])]

    def clauses(self, order: o.EndOrder, game: Game, telling: Telling) -> list[str]:
        return [f"WO {SIDES[order.walkover]}"] if order.walkover else []

    def read(self, words: list[str], rest: list[str], game: Game) -> o.EndOrder:
        return o.EndOrder(meaning(SIDES, words[1]) if words else None)


KINDS = Toss(), Kickoff(), Halftime(), ExtraTime(), Shootout(), End()
