"""The stand-in coach against each rival, over seeded matches: the table in docs/stand-in.md."""

from multiprocessing import Pool

from narrador.rules.coach.stand_in import STAND_IN
from narrador.rules.field import Side
from support import rivals

MATCHES = 1000


def stronger(game):
    players = [p._replace(sheet=p.sheet._replace(ha=p.sheet.ha + 2)) for p in game.home.players]
    return game.with_players(Side.HOME, players)


TRIALS = {
    "a random player": (rivals.game(), rivals.AtRandom()),
    "a greedy one, by HA": (rivals.game(), rivals.Greedy()),
    "a greedy one, by HA less fatigue": (rivals.game(), rivals.GreedyButWary()),
    "itself": (rivals.game(), STAND_IN),
    "itself, with 2 more HA a player at home": (stronger(rivals.game()), STAND_IN),
}


def trial(name):
    game, rival = TRIALS[name]
    return "| {} | {} | {} | {} |".format(name, *rivals.results(game, MATCHES, rival))


if __name__ == "__main__":
    with Pool() as pool:
        print(*pool.map(trial, TRIALS, 1), sep="\n")
