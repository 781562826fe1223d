"""The matches in a folder."""

from narrador.reading import words
from narrador.rules.state import Action, Game
from narrador.templates.documents.frame import Document, clock, frame, score


def listed(file: str, game: Game) -> Document:
    is_narrators = game.finished or game.owed in (Action.TOSS, Action.END)
    turn = None if is_narrators else game.team(game.ball.side).name
    return {
        "file": file,
        "home": game.home.name,
        "away": game.away.name,
        "score": score(game),
        "clock": clock(game),
        "finished": game.finished,
        "next": None if game.finished else game.owed,
        "turn": turn,
        "text": ""
        if game.finished
        else f"vez {f'de {turn}' if turn else 'do narrador'}: {words.ACTIONS[game.owed]}",
    }


def listing(matches: list[Document]) -> Document:
    return {**frame("list", "partidas da pasta"), "matches": matches}
