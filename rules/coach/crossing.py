"""Whether a cross would score more often than the shot, where house rules give it a chance."""

from functools import cache
from itertools import product

from .. import cross, duel, shot
from ..choices import TeamChoices
from ..dice import D8, FACES
from ..field import Sector
from ..orders import CrossOrder, Named
from ..plan import Style
from ..referee import Referee
from ..state import CROSS, Game, ShotKind
from ..terms import add_up
from . import party

_FINISHES = sum(cross.ATTACK_WON[die].shot is not None for die in FACES) / D8


@cache
def _wins(lead: int) -> float:
    """The chance of the higher total. A double 1 or 8 is too rare to sway the choice."""
    return sum(a + b + lead > c + d for a, b, c, d in product(FACES, repeat=4)) / D8**4


def is_better(game: Game, in_the_play: Named, style: Style) -> bool:
    """It takes the rival to defend the play and the box as it would itself."""
    side, sector = game.ball
    team = game.team(side)
    kick = shot.goals_in_64(game, sector, ShotKind.KICK, shot.ablest(team, in_the_play.players))
    markers = party.choose(game, TeamChoices(game, side.other), Style.NORMAL)
    at_the_ball = duel.assemble(game, in_the_play, markers, Referee()).game
    box = at_the_ball.owing(CROSS, game.ball._replace(sector=Sector.GA_ADV))
    attack = party.choose(box, TeamChoices(box, side), style)
    defense = party.choose(box, TeamChoices(box, side.other), Style.NORMAL)
    matchup = cross.prepare(box, CrossOrder(attack, defense), Referee())
    own, rivals = (add_up(s.base + s.modifiers) for s in (matchup.attack, matchup.defense))
    header = shot.goals_in_64(
        box, Sector.GA_ADV, ShotKind.HEADER, shot.ablest(team, attack.players)
    )
    return _wins(own - rivals) * _FINISHES * header > kick
