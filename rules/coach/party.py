"""Who goes into a play: what each adds to the total, against the PC that it costs him."""

from collections.abc import Sequence
from functools import lru_cache

from narrador.rules import fatigue, movement
from narrador.rules.choices import TeamChoices
from narrador.rules.coach import outlook
from narrador.rules.field import Sector
from narrador.rules.orders import Named
from narrador.rules.plan import Style
from narrador.rules.state import Action, Game

# What one PC is worth at the kick-off, in tenths of a point on the total. It falls with the clock.
PC_PRICE = {Style.CAUTIOUS: 28, Style.NORMAL: 20, Style.ALL_OUT: 10}
# One who would end the play at or below this PC is near his penalties, and pays double.
LOW_PC = 4
_POINT = 10


def _price(game: Game, style: Style) -> int:
    whole = 2 * game.house.plays_per_half
    return PC_PRICE[style] * min(whole, outlook.plays_left(game)) // whole


def _candidates(game: Game, legal: TeamChoices) -> list[int]:
    """The keeper and those to be spared play only if nobody else may."""
    team = game.team(legal.side)
    outfield = [index for index in legal.players if not team.players[index].is_keeper]
    rested = (
        [index for index in outfield if index not in team.plan.spared] if team.plan.spared else []
    )
    return rested or outfield or list(legal.players)


@lru_cache(maxsize=2**14)
def _worth(ha: int, pc: int, run: int, price: int, pays: int, all_tire: bool) -> tuple[int, int]:
    """As principal and as support, of one who arrives with `pc` after paying `run`."""
    penalty, own_price = fatigue.PENALTY[pc], price if pc - pays > LOW_PC else 2 * price
    return (
        _POINT * (ha + penalty) - own_price * (run + pays),
        _POINT * (ha // 2 + penalty * all_tire) - own_price * run,
    )


def choose(game: Game, legal: TeamChoices, style: Style, wanted: Sequence[int] = ()) -> Named:
    """The first of `wanted` who is fit and does no harm is among them."""
    players, house, price = game.team(legal.side).players, game.house, _price(game, style)
    ball = game.ball._replace(sector=Sector.GA_ADV) if game.owed is Action.CROSS else game.ball
    depth, moves = ball.seen_by(legal.side).depth, not legal.stranded
    pays = fatigue.PRINCIPAL_COST if house.defender_pays or legal.side is ball.side else 0
    all_tire = house.tired_players == "all"
    as_principal, as_support = {}, {}
    for index in _candidates(game, legal):
        player = players[index]
        distance = abs(player.sector.depth - depth) if moves else 0
        pc = movement.pc_after_covering(player, distance, house) if distance else player.pc
        worth = _worth(player.sheet.ha, pc, player.pc - pc, price, pays, all_tire)
        as_principal[index], as_support[index] = worth

    # As principal, he gives up the support that he could have given.
    ranked = sorted(as_support, key=as_support.__getitem__, reverse=True)
    helpers = [index for index in ranked[: legal.most] if as_support[index] > 0]
    spare = as_support[helpers[-1]] if len(helpers) == legal.most else 0
    for index in helpers:
        as_principal[index] -= as_support[index] - spare
    principal = max(ranked, key=as_principal.__getitem__)
    keen = [index for index in wanted if as_support.get(index, -1) >= 0][:1]
    party = dict.fromkeys([principal, *keen, *helpers])
    return Named(tuple(party)[: legal.most])
