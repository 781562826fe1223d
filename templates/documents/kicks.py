"""A shoot-out, kick by kick."""

from typing import TypedDict

from narrador.rules import shootout
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.templates.documents.frame import Score, shootout_score
from narrador.templates.documents.players import Mention, mention


class Kick(Mention):
    side: Side
    scored: bool


class Shootout(TypedDict):
    shootout: Score | None
    kicks: list[Kick]
    shootout_winner: str | None


def tally(game: Game) -> Shootout:
    winner = shootout.winner(game)
    return {
        "shootout": shootout_score(game),
        "kicks": [
            {**mention(game, kick.side, kick.player), "side": kick.side, "scored": kick.scored}
            for kick in game.kicks or ()
        ],
        "shootout_winner": game.team(winner).name if winner else None,
    }
