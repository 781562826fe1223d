"""What the match adds to an action's scene: the score, the clock, the legs and the goals so far."""

from narrador.rules import fatigue
from narrador.rules.engine import Step
from narrador.rules.field import Side
from narrador.rules.orders import CrossOrder, PlayOrder, ShotOrder
from narrador.rules.state import Game
from narrador.templates.commentary.scene import Scene, holding

RUN_OF_STEALS = 3
ROUT = 3
# A half's closing stretch is its last fifth.
_STRETCHES = 5
_ORDINALS = ("terceira", "quarta", "quinta", "sexta", "sétima", "oitava", "nona", "décima")


def _lead(game: Game, side: Side) -> int:
    return game.team(side).score - game.team(side.other).score


def _score(game: Game) -> str:
    return "{} a {}".format(*sorted((game.home.score, game.away.score), reverse=True))


def _clock(game: Game) -> dict[str, object]:
    length = game.length_of(game.half)
    is_closing = 0 <= length - game.play < length / _STRETCHES
    return {
        "primeira-jogada": game.play == 1 and game.half == 1,
        "recomeco": game.play == 1 and game.half > 1,
        "fim-do-tempo": is_closing and not game.is_last_half,
        "reta-final": is_closing and game.is_last_half,
        "acrescimos": game.play > length,
        "prorrogacao": game.is_extra(game.half),
    }


def _standing(game: Game, side: Side) -> dict[str, object]:
    lead, has_goals = _lead(game, side), game.team(side).score > 0
    return {
        "ganhando": lead > 0,
        "perdendo": lead < 0,
        "empatado": lead == 0 and has_goals,
        "zero-a-zero": lead == 0 and not has_goals and (game.half > 1 or game.play > _STRETCHES),
    }


def _legs(game: Game, side: Side, order: PlayOrder | CrossOrder) -> dict[str, object]:
    team = game.team(side)
    attacker = team.players[order.attack.players[0]]
    skills = [team.players[index].sheet.ha for index in team.on_pitch]
    return {
        "craque": attacker.sheet.ha >= max(skills) > min(skills),
        "cansaco": fatigue.PENALTY[attacker.pc],
        "marcacao-cansada": fatigue.PENALTY[game.player(side.other, order.defense.players[0]).pc],
    }


def _last_to_lead(game: Game) -> Side | None:
    """Unknown once the narrator has set the score by hand."""
    goals, leader = dict.fromkeys(Side, 0), None
    for goal in game.goals:
        goals[goal.side] += 1
        leader = goal.side if goals[goal.side] > goals[goal.side.other] else leader
    return leader if all(goals[side] == game.team(side).score for side in Side) else None


def _goal(before: Game, after: Game) -> dict[str, object]:
    side, scorer = after.goals[-1][:2]
    lead, his = _lead(after, side), sum(goal[:2] == (side, scorer) for goal in after.goals)
    is_first = before.home.score + before.away.score == 0
    is_comeback = lead == 1 and _last_to_lead(before) is side.other
    return {
        "abre-o-placar": is_first,
        "diminui": lead < 0,
        "empata": lead == 0,
        "desempata": lead == 1 and not (is_first or is_comeback),
        "virada": is_comeback,
        "amplia": lead > 1,
        "goleada": lead >= ROUT,
        "segundo-gol": his == 2,
        "terceiro-gol": his == 3,
    }


def added(scene: Scene, step: Step, steals_in_a_row: int) -> Scene:
    before, order, after = step.before, step.order, step.after
    if before.in_shootout or not isinstance(order, PlayOrder | CrossOrder | ShotOrder):
        return scene
    side = before.ball.side
    conditions = _clock(after) | _standing(before, side)
    values = {**scene.values, "placar": _score(before), "novo-placar": _score(after)}
    if not isinstance(order, ShotOrder):
        conditions |= _legs(before, side, order)
    if after.goals != before.goals:
        conditions |= _goal(before, after)
    if 0 <= (place := steals_in_a_row - RUN_OF_STEALS) < len(_ORDINALS):
        conditions["sequencia"], values["enesima"] = True, _ORDINALS[place]
    return scene._replace(facts=scene.facts | set(holding(conditions)), values=values)
