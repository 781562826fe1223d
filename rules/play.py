"""An open play, which `attack` and `tackle` both enter."""

from . import duel, movement
from .dice import Dice
from .duel import DuelResult, Matchup
from .field import Sector
from .orders import Intent, PlayOrder
from .referee import Breach, Cause, Reason, Referee
from .state import PLAY, Action, Chance, Game, ShotKind
from .verdict import Outcome

# Ruling `cross-from`.
CROSSING_SECTORS = (Sector.INT_ADV, Sector.GA_ADV)
_CARRY, _CROSS, _SHOT, _SUCCESS = Intent.CARRY, Intent.CROSS, Intent.SHOT, Outcome.SUCCESS
SECTORS_GAINED = {Intent.ADVANCE: 1, Intent.CARRY: 1, Intent.HOLD: 0, Intent.BACK: -1}


def check_crossing_sector(game: Game, referee: Referee) -> None:
    if game.ball.sector not in CROSSING_SECTORS:
        referee.refuse(Breach(Reason.CROSS_FROM, game, game.ball.side))


def prepare(game: Game, order: PlayOrder, referee: Referee) -> Matchup:
    referee.require_turn(game, PLAY)
    duel.check_party(game, game.ball.side, order.attack, referee)
    duel.check_party(game, game.ball.side.other, order.defense, referee)
    if order.intent is _CROSS:
        check_crossing_sector(game, referee)
    return duel.assemble(game, order.attack, order.defense, referee)


def resolve(game: Game, order: PlayOrder, dice: Dice, referee: Referee) -> tuple[Game, DuelResult]:
    game, rolled = duel.fight(prepare(game, order, referee), dice, referee)
    # Ruling `clock`: only open plays are counted.
    game = game.one_play_later().counting(game.ball.side, "plays")
    if rolled.verdict.outcome is _SUCCESS:
        return _carry_out(game, order, rolled, referee), rolled
    return duel.stop_attack(game, rolled, referee), rolled


def _carry_out(game: Game, order: PlayOrder, rolled: DuelResult, referee: Referee) -> Game:
    """Ruling `won-play`."""
    if order.intent is _SHOT:
        reused = game.house.shot_force == "play" and game.tracked
        force_dice = (rolled.attack.force.die, rolled.defense.force.die) if reused else None
        return game.owing(Action.SHOT, game.ball, Chance(ShotKind.KICK, order.shooters, force_dice))
    if order.intent is _CROSS:
        return game.owing(Action.CROSS, game.ball)
    game = game.owing(PLAY, game.ball.ahead(SECTORS_GAINED[order.intent]))
    if order.intent is _CARRY:
        return movement.follow_ball(game, order.attack.players, Cause.CARRY, referee)
    return game
