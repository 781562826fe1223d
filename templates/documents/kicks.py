"""A shoot-out, kick by kick."""

from narrador.rules import shootout
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document, shootout_score
from narrador.templates.documents.players import mention


def tally(game: Game) -> Document:
    winner = shootout.winner(game)
    return {
        "shootout": shootout_score(game),
        "kicks": [
            {**mention(game, kick.side, kick.player), "side": kick.side, "scored": kick.scored}
            for kick in game.kicks or ()
        ],
        "shootout_winner": game.team(winner).name if winner else None,
    }
