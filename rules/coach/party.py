"""Who goes into a play: what each adds to the total, against the PC that it costs him."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from .. import fatigue
from ..choices import TeamChoices
from ..field import SECTORS
from ..house import HouseRules
from ..orders import Named
from ..plan import Style
from ..state import Game
from ..team import Position
from . import tactics

# What one PC is worth at the kick-off, in tenths of a point on the total. It falls with the clock.
PC_PRICE = {Style.CAUTIOUS: 28, Style.NORMAL: 20, Style.ALL_OUT: 10}
# One who would end the play at or below this PC is near his penalties, and pays double.
LOW_PC = 4
_NO_DISTANCE = dict.fromkeys(SECTORS, 0)
_POINT, _KEEPER = 10, Position.KEEPER

# What he gives as support, how much more as principal, his precedence among equals, and who he is.
_Worth = tuple[int, int, int, int]


def _price(game: Game, style: Style) -> int:
    whole, left = 2 * game.house.plays_per_half, tactics.plays_left(game)
    return PC_PRICE[style] * left // whole if left < whole else PC_PRICE[style]


def _worth(
    price: int, pays: int, house: HouseRules, ha: int, pc: int, distance: int
) -> tuple[int, int]:
    """What he gives as support, and how much more as principal."""
    left = fatigue.pay(pc, fatigue.price(pc, distance, house))
    penalty, own_price = fatigue.PENALTY[left], price if left - pays > LOW_PC else 2 * price
    as_principal = _POINT * (ha + penalty) - own_price * (pc - left + pays)
    counted = penalty if house.tired_players == "all" else 0
    as_support = _POINT * (ha // 2 + counted) - own_price * (pc - left)
    return as_support, as_principal - as_support


@lru_cache(maxsize=2**7)
def _appraiser(price: int, pays: int, house: HouseRules) -> Callable[..., tuple[int, int]]:
    """`_worth` by HA, PC and distance, of which there are few."""
    return cache(partial(_worth, price, pays, house))


def _best_party(ranked: list[_Worth], most: int, wanted: Sequence[int]) -> Named:
    helpers = [index for support, _, _, index in ranked[:most] if support > 0]
    # A helper who leads is in the party anyway; anyone else takes the last helper's place.
    last = ranked[most - 1][0] if len(helpers) == most else 0
    best = None
    for support, more, _, index in ranked:
        gain = more + (support if support < last else last)
        if best is None or gain > best:
            principal, best = index, gain
    if wanted:
        harmless = {index for support, _, _, index in ranked if support >= 0}
        keen = [index for index in wanted if index in harmless][:1]
        helpers = keen + [index for index in helpers if index not in keen]
    if principal in helpers:
        helpers.remove(principal)
    return Named((principal, *helpers[: most - 1]))


def choose(game: Game, legal: TeamChoices, style: Style, wanted: Sequence[int] = ()) -> Named:
    """The first of `wanted` who is fit and does no harm is among them."""
    able, most, stranded = legal.party()
    distances = _NO_DISTANCE if stranded else legal.sector.distances
    pays = game.house.defender_pays or legal.side is game.ball.side
    appraise = _appraiser(_price(game, style), fatigue.PRINCIPAL_COST if pays else 0, game.house)
    players = legal.team.players
    ranked: list[_Worth] = []
    for index in able:
        player = players[index]
        sheet = player.sheet
        if sheet.position is not _KEEPER:
            support, more = appraise(sheet.ha, player.pc, distances[player.sector])
            ranked.append((support, more, -index, index))
    # The keeper and those to be spared play only if nobody else may.
    if spared := legal.team.plan.spared:
        ranked = [worth for worth in ranked if worth[-1] not in spared] or ranked
    ranked.sort(reverse=True)
    return _best_party(ranked, most, wanted) if ranked else Named(able[:1])
