"""What every resolved order's document shares."""

from narrador.rules.engine import Step
from narrador.rules.referee import Referee
from narrador.templates.documents import efforts
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.situation import situation


def overridden(notes: Referee) -> list[str]:
    if not notes.waived:
        return []
    from narrador.reading.breaches import cause

    return list(dict.fromkeys(map(cause, notes.waived)))


def step_frame(kind: str, summary: str, step: Step) -> Document:
    return {
        **frame(kind, summary, step.after),
        **situation(step.after, step.notes.lost_points),
        "fatigue": efforts.pc_changes(step.before, step.after, step.notes.efforts),
        "movements": efforts.movements(step.after, step.notes.efforts),
        "overridden": overridden(step.notes),
        "variant": step.after.play,
    }
