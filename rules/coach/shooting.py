"""The chance of a goal, and who takes or faces a shot."""

from functools import cache

from narrador.rules import odds, shot
from narrador.rules.choices import TeamChoices
from narrador.rules.dice import D8
from narrador.rules.field import Sector, Side
from narrador.rules.state import Action, Game
from narrador.rules.terms import Term, TermKind, add_up


@cache
def _goals_in_64(force: int, keeper: int) -> int:
    outcomes = odds.shot_outcomes((Term(TermKind.BONUS, force),), (Term(TermKind.BONUS, keeper),))
    return int(outcomes.get(shot.ShotOutcome.GOAL, 0) * D8 * D8)


def goals_in_64(game: Game, side: Side, sector: Sector) -> int:
    return _goals_in_64(
        add_up(shot.force_modifiers(game, side, sector)),
        add_up(shot.force_modifiers(game, side.other)),
    )


def shooter(game: Game, legal: TeamChoices) -> int:
    """The manager's first choice who may; else the play's principal, or the ablest."""
    team = game.team(legal.side)
    is_penalty = game.owed is Action.PENALTY
    wanted = (*(team.plan.penalty_takers if is_penalty else ()), *team.plan.shooters)
    able = legal.players
    for index in wanted:
        if index in able:
            return index
    if game.shooters and not is_penalty:
        return able[0]
    return min(able, key=lambda i: (team.players[i].is_keeper, -team.players[i].sheet.ha))


def keeper(game: Game, legal: TeamChoices) -> int | None:
    """None for the team's own. No skill counts in goal, so else the one who plays deepest."""
    team = game.team(legal.side)
    if team.keeper is not None:
        return None
    return min(legal.players, key=lambda index: team.players[index].sheet.home.depth)
