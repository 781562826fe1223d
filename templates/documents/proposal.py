"""What `read` found in a thread, and what it proposes."""

from typing import Literal, NotRequired, TypedDict

from narrador.reading.proposal.evidence import Evidence
from narrador.reading.words import all_women
from narrador.rules.field import Sector, Side
from narrador.rules.orders import Intent, SpecialMove
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.situation import Situation, situation


class ThreadPost(TypedDict):
    id: int | None
    author: str | None
    text: str
    edited: bool


class ProposedStep(TypedDict):
    command: Literal["attack", "cross", "shot", "spend", "move", "sub"]
    line: str
    summary: str
    evidence: list[Evidence]
    players: list[str]
    against: NotRequired[list[str]]
    intent: NotRequired[Intent]
    dice: NotRequired[list[int]]
    side: NotRequired[Side]
    moves: NotRequired[list[SpecialMove]]
    sector: NotRequired[Sector]


class Question(TypedDict):
    text: str
    options: list[str]


class Awaited(TypedDict):
    side: Side
    team: str
    manager: str | None
    feminine: bool
    role: Literal["attack", "defense"]


class ReadDocument(Document):
    listing: bool
    posts: list[ThreadPost]
    proposal: list[ProposedStep]
    doubts: list[Question]
    notes: list[str]
    waiting_for: list[Awaited]
    # What was recorded, if anything.
    entries: list[Document]


class ReminderDocument(Document, Situation):
    waiting_for: list[Awaited]
    doubt: str


def listing(posts: list[ThreadPost], game: Game | None = None) -> ReadDocument:
    return {
        **frame("read", "leitura do tópico", game),
        "listing": game is None,
        "posts": posts,
        "proposal": [],
        "doubts": [],
        "notes": [],
        "waiting_for": [],
        "entries": [],
    }


def awaited(game: Game, side: Side, manager: str | None) -> Awaited:
    return {
        "side": side,
        "team": game.team(side).name,
        "manager": manager or None,
        "feminine": all_women(game.team(side)),
        "role": "attack" if side is game.ball.side else "defense",
    }


def reminder(game: Game, waiting_for: list[Awaited], doubt: str = "") -> ReminderDocument:
    awaited = " e ".join(side["team"] for side in waiting_for) or "uma resposta"
    return {
        **frame("reminder", f"à espera de {awaited}", game),
        **situation(game),
        "waiting_for": waiting_for,
        "doubt": doubt,
    }
