"""Plays, crosses and shots."""

from narrador.reading import words
from narrador.rules.cross import CrossResult
from narrador.rules.dice import RollOff
from narrador.rules.duel import DuelResult
from narrador.rules.engine import Step
from narrador.rules.field import Sector
from narrador.rules.orders import PlayOrder
from narrador.rules.shot import STRENGTH, ShotOutcome, ShotResult
from narrador.rules.verdict import Outcome
from narrador.templates.documents import kicks, sums
from narrador.templates.documents.frame import Document
from narrador.templates.documents.steps import step_frame


def _duel(kind: str, title: str, step: Step, duel: DuelResult, outcome: str) -> Document:
    attack, defense = sums.throw(step.before, duel.attack), sums.throw(step.before, duel.defense)
    summary = (
        f"{title} de {attack['team']}, {attack['principal']} contra {defense['principal']}, "
        f"{attack['total']} x {defense['total']}: {words.OUTCOMES[outcome]}"
    )
    return {
        **step_frame(kind, summary, step),
        "outcome": outcome,
        "steal_degree": duel.verdict.steal_degree,
        "attack": attack,
        "defense": defense,
        "attack_won": duel.verdict.outcome is Outcome.SUCCESS,
        "margin": abs(duel.attack.total - duel.defense.total),
        "by_double": duel.verdict.by_double,
        "possible_foul": duel.defense.rough and outcome != Outcome.FOUL,
    }


def _loose_ball(step: Step, rolled: RollOff | None) -> Document | None:
    return sums.roll_off(step.before, step.before.ball.side, rolled) if rolled else None


def play(step: Step, order: PlayOrder, result: DuelResult, *, as_tackle: bool) -> Document:
    kind = "tackle" if as_tackle else "attack"
    return {
        **_duel(kind, "jogada", step, result, result.verdict.outcome),
        "intent": order.intent,
        "sector": step.before.ball.sector,
    }


def cross(step: Step, result: CrossResult) -> Document:
    return {
        **_duel("cross", "cruzamento", step, result.duel, result.outcome),
        "sector": Sector.GA_ADV,
        "table_die": result.table_die,
        "loose_ball": _loose_ball(step, result.loose_ball),
    }


def shot(step: Step, result: ShotResult, style: str) -> Document:
    game, aim, side = step.before, result.aim, result.aim.ball.side
    strength = f"chute {words.SHOT_STRENGTHS[STRENGTH[result.shot.value]]}"
    reaction = words.KEEPER_REACTIONS[STRENGTH[result.save.value]]
    shooter = sums.player_force(game, side, aim.shooter, result.shot, strength)
    name = words.SHOTS[aim.chance.kind]
    is_saved_kick = game.in_shootout and result.outcome not in (ShotOutcome.GOAL, ShotOutcome.OUT)
    summary = (
        f"{name} de {shooter['label']} ({shooter['team']}), força {result.shot.value} x "
        f"{result.save.value}: {'defesa' if is_saved_kick else words.OUTCOMES[result.outcome]}"
    )
    return {
        **step_frame("shot", summary, step),
        **kicks.tally(step.after),
        "outcome": result.outcome,
        "shot_force": result.shot.value,
        "keeper_force": result.save.value,
        "shooter": shooter,
        "keeper": sums.player_force(game, side.other, aim.keeper, result.save, reaction),
        "shot_kind": aim.chance.kind,
        "shot_name": name,
        "style": style,
        "sector": aim.ball.sector,
        "misjudged": result.outcome is ShotOutcome.GOAL and result.shot.value < result.save.value,
        "reused_dice": aim.chance.force_dice is not None,
        "loose_ball": _loose_ball(step, result.loose_ball),
    }
