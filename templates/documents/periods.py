"""The frame of a match: opening, toss, kick-off, intervals, a shoot-out and the final whistle."""

from collections.abc import Sequence

from narrador.rules import periods
from narrador.rules.dice import RollOff
from narrador.rules.engine import Step
from narrador.rules.fatigue import HALFTIME_RECOVERY
from narrador.rules.field import Side
from narrador.rules.shootout import KICKS_EACH
from narrador.rules.state import Game
from narrador.templates.documents import kicks, sums
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.overview import overview, scoreline
from narrador.templates.documents.past import Past
from narrador.templates.documents.plans import standing_orders
from narrador.templates.documents.players import by_side, roster
from narrador.templates.documents.report import report
from narrador.templates.documents.situation import situation
from narrador.templates.documents.steps import step_frame


def opening(
    game: Game,
    managers: tuple[str, str],
    sheets: Sequence[str],
    seal: str | None,
    league: Document | None,
) -> Document:
    return {
        **frame("opening", f"abertura: {game.home.name} x {game.away.name}", game),
        **situation(game),
        "lineups": [roster(game, side) for side in Side],
        "sealed": seal is not None,
        "seal": seal,
        "managers": by_side(managers),
        "sheets": list(sheets),
        "league": league,
        "standing_orders": [standing_orders(game.team(side)) for side in Side],
    }


def toss(step: Step, result: RollOff) -> Document:
    rolled = sums.roll_off(step.after, Side.HOME, result)
    return {**step_frame("toss", f"sorteio: {rolled['winner']} vence", step), "toss": rolled}


def kickoff(step: Step) -> Document:
    team = step.after.team(step.after.starter).name
    return {**step_frame("kickoff", f"{team} dá a saída", step), "team": team}


def _interval(kind: str, name: str, step: Step, recovery: int) -> Document:
    shared = step_frame(kind, f"{name}: {scoreline(step.after)}", step)
    if heading := shared["match"]:
        # The state is already the next half's.
        heading["clock"] = ""
    return {**shared, **overview(step.after), "recovery": recovery}


def halftime(step: Step) -> Document:
    if step.before.is_extra(step.before.half):
        return _interval("halftime", "intervalo da prorrogação", step, 0)
    return _interval("halftime", "intervalo", step, HALFTIME_RECOVERY)


def extra_time(step: Step) -> Document:
    return _interval("extra_time", "prorrogação", step, HALFTIME_RECOVERY)


def shootout(step: Step) -> Document:
    shared = step_frame("shootout", f"disputa de pênaltis: {scoreline(step.after)}", step)
    if heading := shared["match"]:
        heading["clock"] = ""
    return {**shared, **kicks.tally(step.after), "kicks_each": KICKS_EACH}


def end(step: Step, secret: str | None, past: Sequence[Past]) -> Document:
    game, winner = step.after, periods.winner(step.after)
    how = " por W.O." if game.walkover else ""
    return {
        **step_frame("end", f"fim de jogo{how}: {scoreline(game)}", step),
        **overview(game),
        **report(game, past),
        "winner": game.team(winner).name if winner else None,
        "walkover": game.walkover is not None,
        "secret": secret,
    }
