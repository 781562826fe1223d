"""Takes a duel through the game: who may be named, who moves, and what the roll leaves behind."""

from typing import NamedTuple

from . import fatigue, movement
from .dice import ATTACK_DICE, DEFENSE_DICE, Dice, Need
from .discipline import award_foul
from .field import Side
from .orders import Named
from .referee import Breach, Cause, IllegalOrderError, Reason, Referee
from .state import PLAY, PLAYING, Game, LastPlay, TeamState
from .verdict import STEAL_ADVANCE, Lineup, Outcome, Throw, Verdict, judge

MAX_NAMED = 4
_PRINCIPAL, _FOUL = Cause.PRINCIPAL, Outcome.FOUL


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
    players, seen = game.team(side).players, []
    for index in named.players:
        if index in seen:
            raise IllegalOrderError(Breach(Reason.NAMED_TWICE, game, side, index))
        if players[index].status is not PLAYING:
            referee.refuse(Breach(Reason.NOT_ON_PITCH, game, side, index))
        seen.append(index)


def check_party(game: Game, side: Side, named: Named, referee: Referee) -> None:
    """Ruling `defenders`: the limit holds for either side."""
    check_names(game, side, named, referee)
    if (found := len(named.players)) > MAX_NAMED:
        referee.refuse(Breach(Reason.TOO_MANY, game, side, found=found, limit=MAX_NAMED))


def assemble(game: Game, attack: Named, defense: Named, referee: Referee) -> Matchup:
    side = game.ball.side
    game = game.replacing_teams(
        movement.gather(game, side, attack.players, referee),
        movement.gather(game, side.other, defense.players, referee),
    )
    return Matchup(game, Lineup(game, side, attack), Lineup(game, side.other, defense))


def _throw(lineup: Lineup, dice: Dice, needs: tuple[Need, Need, Need]) -> Throw:
    first, second, force = needs
    return Throw(lineup, dice.roll(first), dice.roll(second), dice.roll(force))


def fight(matchup: Matchup, dice: Dice, referee: Referee) -> tuple[Game, DuelResult]:
    """Rolls, and settles all that does not depend on the kind of play."""
    attack = _throw(matchup.attack, dice, ATTACK_DICE)
    defense = _throw(matchup.defense, dice, DEFENSE_DICE)
    verdict = matchup.judge(attack, defense)

    game, side = referee.expire_points(matchup.game), matchup.attack.side
    attackers, defenders = game.team(side), game.team(side.other)
    if defenders.defense_penalty:
        defenders = defenders._replace(defense_penalty=0)
    game = game.replacing_teams(
        _after_throw(attackers, attack, referee, pays=True),
        _after_throw(defenders, defense, referee, pays=game.house.defender_pays),
    )
    last_play = LastPlay(game.ball, defense.lineup.players[0], stolen=False, whistled=False)
    return game.with_last_play(last_play), DuelResult(attack, defense, verdict)


def _after_throw(team: TeamState, throw: Throw, referee: Referee, *, pays: bool) -> TeamState:
    team = movement.end_runs(team)
    if throw.double or team.bonus or team.play_force:
        # Ruling `one-penalty`.
        penalty = min(team.defense_penalty, throw.next_defense_penalty)
        team = team._replace(
            bonus=0, play_force=0, defense_penalty=penalty, special_points=throw.special_points
        )
    index = throw.lineup.players[0]
    principal = team.players[index]
    if not pays or principal.pc == 0:
        return team
    paid = principal.with_pc(fatigue.pay(principal.pc, fatigue.PRINCIPAL_COST))
    referee.changes.append((throw.lineup.side, index, _PRINCIPAL, principal, paid))
    return team.replacing_player(index, paid)


def stop_attack(game: Game, duel: DuelResult, referee: Referee) -> Game:
    """Places the ball after a steal, a counterattack, an offside or an automatic foul."""
    if duel.verdict.outcome is _FOUL:
        return award_foul(game)
    ball = game.ball.turned_over()
    if duel.verdict.steal_degree is None:
        return game.owing(PLAY, ball)
    thief = duel.defense.lineup.players[0]
    game = game.with_last_play(LastPlay(game.ball, thief, stolen=True, whistled=False))
    game = game.counting(ball.side, "steals")
    game = game.owing(PLAY, ball.ahead(STEAL_ADVANCE[duel.verdict.steal_degree]))
    if game.ball == ball:
        return game
    return movement.follow_ball(game, (thief,), Cause.STEAL_RUN, referee)
