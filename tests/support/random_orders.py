"""Legal orders picked at random, for tests that need a whole match."""

from narrador.match.sources import Given
from narrador.reading.sheets.load import load
from narrador.rules import orders as o
from narrador.rules import periods
from narrador.rules.choices import SHOTS, choices
from narrador.rules.field import Side
from narrador.rules.house import HouseRules
from narrador.rules.state import Action
from support import matches

# Ends in pairs that settle any loose ball.
SPARE = [8, 1, 8, 1, 1, 8]


def new_match(path=None, home="aurora", away="cometa", **house):
    rules = HouseRules(**house)
    teams = (load(name, rules.starting_pc).team for name in (home, away))
    match = matches.new_match(periods.new_game(*teams, rules), path, sheets=[home, away])
    match.play(o.KickoffOrder(Side.HOME))
    return match


def _party(random, legal):
    size = random.randint(1, min(2, legal.most, len(legal.players)))
    return o.Named(tuple(random.sample(legal.players, size)))


def action(random, game):
    legal = choices(game)
    if legal.owed in SHOTS:
        return o.ShotOrder(random.choice(legal.attack.players))
    parties = _party(random, legal.attack), _party(random, legal.defense)
    if legal.owed is Action.CROSS:
        return o.CrossOrder(*parties)
    return o.PlayOrder(*parties, random.choice(legal.intents))


def any_order(random, game):
    legal = choices(game)
    others = [
        o.SpendOrder(side, (o.SpecialMove.BONUS,))
        for side in Side
        if o.SpecialMove.BONUS in legal.of(side).special_moves
    ]
    if game.last_play and not game.last_play.whistled:
        others.append(o.FoulOrder(None, random.choice([None, o.Card.YELLOW])))
    if legal.owed is Action.PLAY and game.half == 1:
        others.append(o.HalftimeOrder())
    if legal.owed is Action.PLAY and legal.defense.substitutes:
        leaving = game.team(legal.defense.side).on_pitch[-1]
        others.append(o.SubOrder(legal.defense.side, leaving, legal.defense.substitutes[-1]))
    return random.choice(others) if others and random.random() < 0.2 else action(random, game)


def faces(random):
    return [random.randint(1, 8) for _ in range(7)] + SPARE


def play(match, order, dice):
    return match.play(order, Given(dice))
