"""What `read` found in a thread, and what it proposes."""

from narrador.reading.words import all_women
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.situation import situation


def listing(posts: list[Document], game: Game | None = None) -> Document:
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


def awaited(game: Game, side: Side, manager: str | None) -> Document:
    return {
        "side": side,
        "team": game.team(side).name,
        "manager": manager or None,
        "feminine": all_women(game.team(side)),
        "role": "attack" if side is game.ball.side else "defense",
    }


def reminder(game: Game, waiting_for: list[Document], doubt: str = "") -> Document:
    awaited = " e ".join(side["team"] for side in waiting_for) or "uma resposta"
    return {
        **frame("reminder", f"à espera de {awaited}", game),
        **situation(game),
        "waiting_for": waiting_for,
        "doubt": doubt,
    }
