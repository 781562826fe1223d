"""Who goes into a play: what each adds to the total, against the PC that it costs him."""

from collections.abc import Sequence
from functools import lru_cache

from narrador.rules import fatigue
from narrador.rules.choices import TeamChoices
from narrador.rules.coach import outlook
from narrador.rules.field import Ball, Sector
from narrador.rules.house import HouseRules
from narrador.rules.orders import Named
from narrador.rules.plan import Style
from narrador.rules.state import Action, Game
from narrador.rules.team import Position

# What one PC is worth at the kick-off, in tenths of a point on the total. It falls with the clock.
PC_PRICE = {Style.CAUTIOUS: 28, Style.NORMAL: 20, Style.ALL_OUT: 10}
# One who would end the play at or below this PC is near his penalties, and pays double.
LOW_PC = 4
_POINT, _KEEPER = 10, Position.KEEPER


def _price(game: Game, style: Style) -> int:
    whole = 2 * game.house.plays_per_half
    return PC_PRICE[style] * min(whole, outlook.plays_left(game)) // whole


@lru_cache(maxsize=2**14)
def _worth(
    ha: int, pc: int, distance: int, price: int, pays: int, house: HouseRules
) -> tuple[int, int]:
    """What he gives as support, and how much more as principal."""
    left = fatigue.pay(pc, fatigue.price(pc, distance, house))
    penalty, own_price = fatigue.PENALTY[left], price if left - pays > LOW_PC else 2 * price
    as_principal = _POINT * (ha + penalty) - own_price * (pc - left + pays)
    counted = penalty if house.tired_players == "all" else 0
    as_support = _POINT * (ha // 2 + counted) - own_price * (pc - left)
    return as_support, as_principal - as_support


def _candidates(game: Game, legal: TeamChoices) -> Sequence[int]:
    """The keeper and those to be spared play only if nobody else may."""
    team = game.team(legal.side)
    outfield = [i for i in legal.players if team.players[i].sheet.position is not _KEEPER]
    if team.plan.spared:
        outfield = [index for index in outfield if index not in team.plan.spared] or outfield
    return outfield or legal.players


def choose(game: Game, legal: TeamChoices, style: Style, wanted: Sequence[int] = ()) -> Named:
    """The first of `wanted` who is fit and does no harm is among them."""
    players, house, price = game.team(legal.side).players, game.house, _price(game, style)
    ball = Ball(game.ball.side, Sector.GA_ADV) if game.owed is Action.CROSS else game.ball
    depth, most = ball.seen_by(legal.side).depth, legal.most
    pays = fatigue.PRINCIPAL_COST if house.defender_pays or legal.side is ball.side else 0
    worth = {}
    for index in _candidates(game, legal):
        player = players[index]
        distance = 0 if legal.stranded else abs(player.sector.depth - depth)
        worth[index] = _worth(player.sheet.ha, player.pc, distance, price, pays, house)

    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    helpers = [index for index in ranked[:most] if worth[index][0] > 0]
    # A helper who leads is in the party anyway; anyone else takes the last helper's place.
    last = worth[helpers[-1]][0] if len(helpers) == most else 0
    gains = [min(support, last) + more for support, more in map(worth.__getitem__, ranked)]
    principal = ranked[gains.index(max(gains))]
    keen = [index for index in wanted if index in worth and worth[index][0] >= 0][:1]
    return Named(tuple(dict.fromkeys([principal, *keen, *helpers]))[:most])
