"""The coaches that the stand-in is measured against, and whole matches between any two."""

from collections import Counter, deque
from random import Random

from narrador.reading.sheets.load import load
from narrador.rules import fatigue, movement, periods
from narrador.rules.choices import SHOTS
from narrador.rules.coach import autoplay
from narrador.rules.coach.stand_in import STAND_IN
from narrador.rules.field import Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.orders import Intent, Named, SpendOrder


class SeededDice:
    def __init__(self, seed):
        self.random = Random(seed)

    def roll(self, need, sides=8):
        return self.random.getrandbits(3) + 1


class AtRandom:
    def __init__(self, seed=0):
        self.random = Random(seed)

    def before_the_action(self, game, legal):
        moves = [
            m for m in legal.special_moves if m not in ("forward", "back") or m in legal.ball_moves
        ]
        return SpendOrder(legal.side, (self.random.choice(moves),)) if moves else None

    def _party(self, game, legal):
        size = self.random.randint(1, min(legal.most, len(legal.players)))
        return Named(tuple(self.random.sample(legal.players, size)))

    def attack(self, game, legal):
        return self._party(game, legal.attack), self.random.choice(legal.intents or [Intent.SHOT])

    def defense(self, game, legal):
        return self._party(game, legal.defense)


class Greedy:
    """Always the four best that it may name, and shoots from int-adv on."""

    def before_the_action(self, game, legal):
        return None

    def worth(self, game, side, player):
        return player.sheet.ha

    def _party(self, game, legal):
        players = game.team(legal.side).players
        best = sorted(legal.players, key=lambda i: -self.worth(game, legal.side, players[i]))
        return Named(tuple(best[: 1 if game.owed in SHOTS else min(4, legal.most)]))

    def attack(self, game, legal):
        is_near = game.ball.sector.depth >= Sector.INT_ADV.depth
        return self._party(game, legal.attack), Intent.SHOT if is_near else Intent.ADVANCE

    def defense(self, game, legal):
        return self._party(game, legal.defense)


class GreedyButWary(Greedy):
    def worth(self, game, side, player):
        distance = player.sector.distance(game.ball.seen_by(side))
        return (
            player.sheet.ha
            + fatigue.PENALTY[movement.pc_after_covering(player, distance, game.house)]
        )


def game(home="aurora", away="aurora", **house):
    rules = HouseRules(**house)
    return periods.new_game(*(load(name, rules.starting_pc).team for name in (home, away)), rules)


def final(start, seed, home=STAND_IN, away=STAND_IN):
    coaches = {Side.HOME: home, Side.AWAY: away}
    return deque(autoplay.steps(start, SeededDice(seed), coaches), maxlen=1)[0].after


def results(start, matches, away=STAND_IN):
    """Home wins, draws and away wins."""
    winners = Counter(periods.winner(final(start, seed, away=away)) for seed in range(matches))
    return winners[Side.HOME], winners[None], winners[Side.AWAY]
