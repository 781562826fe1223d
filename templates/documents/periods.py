"""The frame of a match: opening, toss, kick-off, half-time and the final whistle."""

from narrador.rules.dice import RollOff
from narrador.rules.engine import Step
from narrador.rules.fatigue import HALFTIME_RECOVERY
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.templates.documents import sums
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.overview import Overview, overview, scoreline
from narrador.templates.documents.players import Managers, Roster, by_side, roster
from narrador.templates.documents.situation import Situation, situation
from narrador.templates.documents.steps import StepDocument, step_frame


class OpeningDocument(Document, Situation):
    lineups: list[Roster]
    sealed: bool
    seal: str | None
    managers: Managers


class TossDocument(StepDocument):
    toss: sums.RollOffSums


class KickoffDocument(StepDocument):
    team: str


class HalftimeDocument(StepDocument, Overview):
    recovery: int


class EndDocument(StepDocument, Overview):
    winner: str | None
    secret: str | None


def opening(game: Game, managers: tuple[str, str], seal: str | None) -> OpeningDocument:
    return {
        **frame("opening", f"abertura: {game.home.name} x {game.away.name}", game),
        **situation(game),
        "lineups": [roster(game, side) for side in Side],
        "sealed": seal is not None,
        "seal": seal,
        "managers": by_side(managers),
    }


def toss(step: Step, result: RollOff) -> TossDocument:
    rolled = sums.roll_off(step.after, Side.HOME, result)
    return {**step_frame("toss", f"sorteio: {rolled['winner']} vence", step), "toss": rolled}


def kickoff(step: Step) -> KickoffDocument:
    team = step.after.team(step.after.starter).name
    return {**step_frame("kickoff", f"{team} dá a saída", step), "team": team}


def halftime(step: Step) -> HalftimeDocument:
    shared = step_frame("halftime", f"intervalo: {scoreline(step.after)}", step)
    if heading := shared["match"]:
        # The state is already the second half's.
        heading["clock"] = ""
    return {**shared, **overview(step.after), "recovery": HALFTIME_RECOVERY}


def end(step: Step, secret: str | None) -> EndDocument:
    game = step.after
    leader = max(game.home, game.away, key=lambda team: team.score)
    return {
        **step_frame("end", f"fim de jogo: {scoreline(game)}", step),
        **overview(game),
        "winner": None if game.home.score == game.away.score else leader.name,
        "secret": secret,
    }
