"""Substitutions: the manager's own first, then the tired."""

from collections.abc import Sequence

from narrador.rules import fatigue
from narrador.rules.choices import TeamChoices
from narrador.rules.coach import outlook
from narrador.rules.field import Side
from narrador.rules.orders import SubOrder
from narrador.rules.plan import Swap
from narrador.rules.state import PLAYING, Game, TeamState

# The highest PC that has a penalty.
TIRED_PC = 3
HALF_MINUTES = 45
_WHEN_TIRED = Swap(pc=TIRED_PC)


def _is_time(game: Game, side: Side, swap: Swap) -> bool:
    if swap.score and swap.score is not outlook.standing(game, side):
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


def _newcomer(team: TeamState, leaving: int, bench: Sequence[int]) -> int | None:
    """The ablest of his kind, keeper or not; among equals, the one who plays nearest to him."""
    old = team.players[leaving]

    def merit(index: int) -> tuple[int, int]:
        return _worth(team, index), -team.players[index].sheet.home.distance(old.sheet.home)

    alike = (index for index in bench if team.players[index].is_keeper == old.is_keeper)
    return max(alike, key=merit, default=None)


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
    if swap.entering is not None and swap.entering not in legal.substitutes:
        return None
    for leaving in _leavers(team, swap):
        promised = {other.entering for other in team.plan.swaps}
        free = [index for index in legal.substitutes if index not in promised]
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
    if team.keeper is not None:
        return None
    spare = [index for index in legal.substitutes if team.players[index].is_keeper]
    if not spare:
        return None
    return SubOrder(legal.side, min(team.on_pitch, key=lambda i: _worth(team, i)), spare[0])


def choose(game: Game, legal: TeamChoices) -> SubOrder | None:
    team = game.team(legal.side)
    if not legal.substitutes:
        return None
    swaps = team.plan.swaps
    has_own_mark = any(swap.leaving is None and swap.entering is None for swap in swaps)
    for swap in swaps if has_own_mark or team.plan.never_substitute else (*swaps, _WHEN_TIRED):
        if (order := _carried_out(team, swap, legal)) and _is_time(game, legal.side, swap):
            return order
    return None if team.plan.never_substitute else _for_the_goal(team, legal)
