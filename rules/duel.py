"""Takes a duel through the game: who may be named, who moves, and what the roll leaves behind."""

from typing import NamedTuple

from narrador.rules import fatigue, movement
from narrador.rules.dice import ATTACK_DICE, DEFENSE_DICE, Dice
from narrador.rules.discipline import award_foul
from narrador.rules.field import Side
from narrador.rules.orders import Named
from narrador.rules.referee import Breach, Cause, IllegalOrderError, Reason, Referee
from narrador.rules.state import Action, Game, LastPlay
from narrador.rules.verdict import STEAL_ADVANCE, Lineup, Outcome, Throw, Verdict, judge, line_up

MAX_NAMED = 4


class Matchup(NamedTuple):
    """A legal duel, with everyone at the ball and no die rolled."""

    game: Game
    attack: Lineup
    defense: Lineup

    def judge(self, attack: Throw, defense: Throw) -> Verdict:
        return judge(attack, defense, self.game.ball.sector, self.game.house)


class DuelResult(NamedTuple):
    attack: Throw
    defense: Throw
    verdict: Verdict


def check_names(game: Game, side: Side, named: Named, referee: Referee) -> None:
    for place, index in enumerate(named.players):
        if index in named.players[:place]:
            raise IllegalOrderError(Breach(Reason.NAMED_TWICE, game, side, index))
        referee.require_on_pitch(game, side, index)


def check_party(game: Game, side: Side, named: Named, referee: Referee) -> None:
    """Ruling `defenders`: the limit holds for either side."""
    check_names(game, side, named, referee)
    if (found := len(named.players)) > MAX_NAMED:
        referee.refuse(Breach(Reason.TOO_MANY, game, side, found=found, limit=MAX_NAMED))


def assemble(game: Game, attack: Named, defense: Named, referee: Referee) -> Matchup:
    side = game.ball.side
    game = movement.gather(game, side, attack.players, referee)
    game = movement.gather(game, side.other, defense.players, referee)
    return Matchup(game, line_up(game, side, attack), line_up(game, side.other, defense))


def fight(matchup: Matchup, dice: Dice, referee: Referee) -> tuple[Game, DuelResult]:
    """Rolls, and settles all that does not depend on the kind of play."""
    attack = matchup.attack.throw(*map(dice.roll, ATTACK_DICE))
    defense = matchup.defense.throw(*map(dice.roll, DEFENSE_DICE))
    verdict = matchup.judge(attack, defense)

    game = movement.end_runs(referee.expire_points(matchup.game))
    if game.team(defense.lineup.side).defense_penalty:
        game = game.with_team(defense.lineup.side, defense_penalty=0)
    game = _after_throw(game, attack, referee, pays=True)
    game = _after_throw(game, defense, referee, pays=game.house.defender_pays)
    last_play = LastPlay(game.ball, defense.lineup.players[0], stolen=False, whistled=False)
    return game._replace(last_play=last_play), DuelResult(attack, defense, verdict)


def _after_throw(game: Game, throw: Throw, referee: Referee, *, pays: bool) -> Game:
    side, principal = throw.lineup.side, throw.lineup.players[0]
    # Ruling `one-penalty`.
    team = game.team(side)
    if throw.double or team.bonus or team.play_force:
        penalty, points = (
            min(team.defense_penalty, throw.next_defense_penalty),
            throw.special_points,
        )
        game = game.with_team(
            side, bonus=0, play_force=0, defense_penalty=penalty, special_points=points
        )
    pc = game.player(side, principal).pc
    if not pays or pc == 0:
        return game
    left = fatigue.pay(pc, fatigue.PRINCIPAL_COST)
    return movement.change(game, side, principal, Cause.PRINCIPAL, referee, pc=left)


def stop_attack(game: Game, duel: DuelResult, referee: Referee) -> Game:
    """Places the ball after a steal, a counterattack, an offside or an automatic foul."""
    if duel.verdict.outcome is Outcome.FOUL:
        return award_foul(game)
    ball = game.ball.turned_over()
    if duel.verdict.steal_degree is None:
        return game.owing(Action.PLAY, ball)
    thief = duel.defense.lineup.players[0]
    game = game._replace(last_play=LastPlay(game.ball, thief, stolen=True, whistled=False))
    game = game.counting(ball.side, "steals")
    game = game.owing(Action.PLAY, ball.ahead(STEAL_ADVANCE[duel.verdict.steal_degree]))
    if game.ball == ball:
        return game
    return movement.follow_ball(game, (thief,), Cause.STEAL_RUN, referee)
