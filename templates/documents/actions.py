"""Plays, crosses and shots."""

from narrador.rules.cross import CrossResult
from narrador.rules.duel import DuelResult
from narrador.rules.engine import Step
from narrador.rules.field import Sector
from narrador.rules.orders import PlayOrder
from narrador.rules.shot import STRENGTH, ShotOutcome, ShotResult
from narrador.rules.verdict import Outcome
from narrador.templates import words
from narrador.templates.documents import steps, sums
from narrador.templates.documents.players import Document


def _duel(step: Step, duel: DuelResult, outcome: str, title: str) -> tuple[str, Document]:
    attack, defense = sums.throw(step.before, duel.attack), sums.throw(step.before, duel.defense)
    summary = (
        f"{title} de {attack['team']}, {attack['principal']} contra {defense['principal']}, "
        f"{attack['total']} x {defense['total']}: {words.OUTCOMES[outcome]}"
    )
    return summary, {
        "outcome": outcome,
        "steal_degree": duel.verdict.steal_degree,
        "attack": attack,
        "defense": defense,
        "attack_won": duel.verdict.outcome is Outcome.SUCCESS,
        "margin": abs(duel.attack.total - duel.defense.total),
        "by_double": duel.verdict.by_double,
        "possible_foul": duel.defense.rough and outcome != Outcome.FOUL,
    }


def play(kind: str, step: Step) -> Document:
    assert isinstance(step.result, DuelResult)
    assert isinstance(step.order, PlayOrder)
    summary, duel = _duel(step, step.result, step.result.verdict.outcome, "jogada")
    where = {"intent": step.order.intent, "sector": step.before.ball.sector}
    return steps.document(kind, summary, step, **duel, **where)


def cross(step: Step) -> Document:
    result = step.result
    assert isinstance(result, CrossResult)
    summary, duel = _duel(step, result.duel, result.outcome, "cruzamento")
    return steps.document(
        "cross",
        summary,
        step,
        **duel,
        sector=Sector.GA_ADV,
        table_die=result.table_die,
        loose_ball=sums.roll_off(step.before, step.before.ball.side, result.loose_ball),
    )


def shot(step: Step, style: str) -> Document:
    result, game = step.result, step.before
    assert isinstance(result, ShotResult)
    aim, side = result.aim, result.aim.ball.side
    strength = f"chute {words.SHOT_STRENGTHS[STRENGTH[result.shot.value]]}"
    reaction = words.KEEPER_REACTIONS[STRENGTH[result.save.value]]
    shooter = sums.player_force(game, side, aim.shooter, result.shot, strength)
    name = words.SHOTS[aim.chance.kind]
    summary = (
        f"{name} de {shooter['label']} ({shooter['team']}), força {result.shot.value} x "
        f"{result.save.value}: {words.OUTCOMES[result.outcome]}"
    )
    return steps.document(
        "shot",
        summary,
        step,
        outcome=result.outcome,
        shot_force=result.shot.value,
        keeper_force=result.save.value,
        shooter=shooter,
        keeper=sums.player_force(game, side.other, aim.keeper, result.save, reaction),
        shot_kind=aim.chance.kind,
        shot_name=name,
        style=style,
        sector=aim.ball.sector,
        misjudged=result.outcome is ShotOutcome.GOAL and result.shot.value < result.save.value,
        reused_dice=aim.chance.force_dice is not None,
        loose_ball=sums.roll_off(game, side, result.loose_ball),
    )
