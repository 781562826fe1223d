"""What every resolved order's document shares."""

from narrador.cli.views import efforts, frame
from narrador.cli.views.players import Document
from narrador.rules.engine import Step
from narrador.rules.referee import Referee


def overridden(notes: Referee) -> list[str]:
    if not notes.waived:
        return []
    from narrador.cli.views.breaches import cause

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
