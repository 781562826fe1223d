"""Substitutions: the manager's own first, then the tired, then those that cannot wait."""

from collections.abc import Sequence

from .. import bench, fatigue, movement
from ..choices import TeamChoices
from ..field import Side
from ..orders import SubOrder
from ..plan import Swap
from ..state import PLAYING, Game, TeamState
from . import tactics

# The highest PC that has a penalty.
TIRED_PC = 3
HALF_MINUTES = 45
_WHEN_TIRED = Swap(pc=TIRED_PC)


def _is_time(game: Game, side: Side, swap: Swap) -> bool:
    if swap.score and swap.score is not tactics.standing(game, side):
        return False
    if swap.minute is not None:
        played = (game.half - 1) * HALF_MINUTES + game.play * HALF_MINUTES // game.length_of(
            game.half
        )
        return played >= swap.minute
    return (game.half, game.play + 1) >= (swap.half or 1, swap.play or 0)


def _worth(team: TeamState, index: int) -> int:
    player = team.players[index]
    return player.sheet.ha + fatigue.PENALTY[player.pc]


def _newcomer(team: TeamState, leaving: int, free: Sequence[int]) -> int | None:
    """The ablest of his kind, keeper or not; among equals, the one who plays nearest to him."""
    old = team.players[leaving]

    def merit(index: int) -> tuple[int, int]:
        return _worth(team, index), -team.players[index].sheet.home.distance(old.sheet.home)

    alike = (index for index in free if team.players[index].is_keeper == old.is_keeper)
    return max(alike, key=merit, default=None)


def _has_tired(team: TeamState) -> bool:
    for player in team.players:  # noqa: SIM110 - `any` takes twice as long, before every play
        if player.pc <= TIRED_PC and player.status is PLAYING:
            return True
    return False


def _leavers(team: TeamState, swap: Swap) -> list[int]:
    """The most tired first, and before them those of the newcomer's position."""
    players, limit = team.players, swap.pc
    found = [
        index
        for index, player in enumerate(players)
        if (limit is None or player.pc <= limit) and player.status is PLAYING
    ]
    if not found or swap.leaving is not None:
        return [index for index in found if index == swap.leaving]
    new = None if swap.entering is None else players[swap.entering]
    found = [i for i in found if players[i].is_keeper == bool(new and new.is_keeper)]
    position = new.sheet.position if new else None
    return sorted(
        found,
        key=lambda i: (
            new is not None and players[i].sheet.position is not position,
            players[i].pc,
        ),
    )


def _carried_out(team: TeamState, swap: Swap, legal: TeamChoices) -> SubOrder | None:
    leavers = _leavers(team, swap)
    substitutes = legal.substitutes if leavers else ()
    if not substitutes or (swap.entering is not None and swap.entering not in substitutes):
        return None
    promised = {other.entering for other in team.plan.swaps}
    free = [index for index in substitutes if index not in promised]
    for leaving in leavers:
        entering = _newcomer(team, leaving, free) if swap.entering is None else swap.entering
        is_named = swap.leaving is not None or swap.entering is not None
        # A reserve who is himself below the mark would be taken off again at once.
        if entering is not None and (
            is_named
            or (
                team.players[entering].pc > (swap.pc or 0)
                and _worth(team, entering) >= _worth(team, leaving) - 1
            )
        ):
            return SubOrder(legal.side, leaving, entering)
    return None


def _for_the_goal(team: TeamState, legal: TeamChoices) -> SubOrder | None:
    spare = [index for index in legal.substitutes if team.players[index].is_keeper]
    if not spare:
        return None
    return SubOrder(legal.side, min(team.on_pitch, key=lambda i: _worth(team, i)), spare[0])


def _to_reach_the_ball(team: TeamState, legal: TeamChoices) -> SubOrder | None:
    able = [i for i in legal.substitutes if movement.may_reach(team.players[i], legal.sector)]
    for leaving in _leavers(team, Swap()):
        if (entering := _newcomer(team, leaving, able)) is not None:
            return SubOrder(legal.side, leaving, entering)
    return None


def choose(game: Game, legal: TeamChoices, rests_the_tired: bool) -> SubOrder | None:
    team, plan = legal.team, legal.team.plan
    if not bench.is_open(team):
        return None
    has_own_mark = False
    for swap in plan.swaps:
        if _is_time(game, legal.side, swap) and (order := _carried_out(team, swap, legal)):
            return order
        has_own_mark |= swap.leaving is None and swap.entering is None
    if plan.never_substitute:
        return None
    if not rests_the_tired:
        if legal.stranded and (order := _to_reach_the_ball(team, legal)):
            return order
    elif (
        not has_own_mark and _has_tired(team) and (order := _carried_out(team, _WHEN_TIRED, legal))
    ):
        return order
    return _for_the_goal(team, legal) if team.keeper is None else None
