"""What every resolved order's document shares."""

from narrador.rules.engine import Step
from narrador.rules.referee import Referee
from narrador.templates.documents import efforts, frame
from narrador.templates.documents.players import Document


def overridden(notes: Referee) -> list[str]:
    if not notes.waived:
        return []
    from narrador.templates.documents.breaches import cause

    return list(dict.fromkeys(map(cause, notes.waived)))


def document(kind: str, summary: str, step: Step, /, **content: object) -> Document:
    shared = {
        **frame.situation(step.after, step.notes.lost_points),
        "fatigue": efforts.pc_changes(step.before, step.after, step.notes.efforts),
        "movements": efforts.movements(step.after, step.notes.efforts),
        "overridden": overridden(step.notes),
        "variant": step.after.play,
    }
    return frame.document(kind, summary, step.after, **(shared | content))
