"""How the score and the clock bear on a side's choices."""

from narrador.rules.field import Side
from narrador.rules.plan import Standing, Style
from narrador.rules.state import Game

# The closing stretch is the last half's last quarter.
_STRETCHES = 4
_NORMAL = Style.NORMAL


def standing(game: Game, side: Side) -> Standing:
    lead = game.team(side).score - game.team(side.other).score
    return Standing.LEVEL if lead == 0 else Standing.WINNING if lead > 0 else Standing.LOSING


def plays_left(game: Game) -> int:
    length, played = game.length_of(game.half), game.play
    in_this_half = length - played if played < length else 0
    return in_this_half if game.is_last_half else in_this_half + length


def is_closing(game: Game) -> bool:
    return game.is_last_half and plays_left(game) * _STRETCHES <= game.length_of(game.half)


def style(game: Game, side: Side) -> Style:
    """The manager's word comes first. Without it, only the closing stretch changes the style."""
    team = game.team(side)
    plan, lead = team.plan, team.score - game.team(side.other).score
    by_score = plan.style_winning if lead > 0 else plan.style_losing if lead < 0 else None
    if ordered := by_score or plan.style:
        return ordered
    if lead and is_closing(game):
        return Style.CAUTIOUS if lead > 0 else Style.ALL_OUT
    return _NORMAL
