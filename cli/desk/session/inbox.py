"""What the desk knows of each match of the folder, and which topic it should look at next."""

import time
from pathlib import Path
from typing import NamedTuple

from ....match import shelf
from ....match.store.errors import StorageError
from ....reading.errors import InputError
from ....reading.words import sentence
from ....service import errors, inbox
from ....service.inbox import Errand
from ....service.threads import Turn
from ....service.workspace import Workspace
from ....templates.proposals import Need, Standing, of_standing
from .seat import Message, Tone

LOOK_SECONDS = 120


class Known(NamedTuple):
    # Of the file, when the errand was made.
    mark: object
    errand: Errand
    standing: Standing
    # As the last look found it, until it has been shown.
    turn: Turn | None = None


class Inbox:
    def __init__(self) -> None:
        # In the order of the files' names, which no play changes.
        self.known: dict[Path, Known] = {}
        self._looked_at: dict[str, float] = {}

    def refresh(self, work: Workspace, seated: Path | None = None) -> None:
        """From the files alone. One that has changed waits for its topic's next look."""
        old, self.known = self.known, {}
        paths = {path.resolve(): path for path in (seated, *shelf.match_files(Path())) if path}
        for whole, path in sorted(paths.items()):
            try:
                mark = shelf.mark(path)
                self.known[whole] = (
                    old[whole]
                    if whole in old and old[whole].mark == mark
                    else _fresh(work, path, mark)
                )
            except (InputError, StorageError, OSError) as error:
                work.notify(errors.describe(error)[0])

    def of(self, path: Path | None) -> Known | None:
        return self.known.get(path.resolve()) if path else None

    def due(self) -> Errand | None:
        """A match whose last post is in its topic, and the final one, is not looked at again."""
        now = time.monotonic()

        def age(errand: Errand) -> float:
            return now - self._looked_at.get(errand.notes.topic, -LOOK_SECONDS)

        errands = (k.errand for k in self.known.values() if k.standing.state is not Need.FINISHED)
        oldest = max((errand for errand in errands if errand.turn), key=age, default=None)
        if oldest is None or age(oldest) < LOOK_SECONDS:
            return None
        self.looked(oldest.notes.topic)
        return oldest

    def looked(self, topic: str) -> None:
        self._looked_at[topic] = time.monotonic()

    def take(self, errand: Errand, standing: Standing, turn: Turn | None) -> bool:
        """Unless the match has moved on since the errand left. Whether it is worth telling."""
        self.looked(errand.notes.topic)
        if not (known := self.of(errand.path)) or known.errand is not errand:
            return False
        self.known[errand.path.resolve()] = known._replace(standing=standing, turn=turn)
        is_over = standing.state is Need.FINISHED and not standing.altered
        return _gist(standing) != _gist(known.standing) and not is_over

    def current(self, path: Path) -> Known | None:
        """For a narrator who asks. Only a clear proposal, which recording checks, may be old."""
        if not (known := self.of(path)) or not known.errand.turn:
            return known
        is_due = known.standing.state in (Need.READY, Need.NARRATOR)
        if not (is_due and known.turn) or known.standing.doubts:
            self.take(known.errand, *inbox.look(known.errand))
        known = self.known[path.resolve()]
        self.known[path.resolve()] = known._replace(turn=None)
        return known


def _fresh(work: Workspace, path: Path, mark: object) -> Known:
    errand = inbox.errand(work, path)
    return Known(
        mark, errand, errand.standing(None) if errand.turn else inbox.from_the_file(errand)
    )


def _gist(standing: Standing) -> tuple[object, ...]:
    return standing.state, standing.waiting_for, standing.trouble, standing.altered


def message(standing: Standing) -> Message:
    keys = {Need.READY: " Enter mostra a proposta.", Need.UNPOSTED: " Enter o copia de novo."}
    advice = " F7 cobra, e F9 chama o técnico automático." * standing.is_late
    text = sentence(of_standing(standing)["text"]).removesuffix(".")
    is_stuck = standing.state in (Need.UNREACHABLE, Need.UNPOSTED)
    is_bad = is_stuck or standing.altered or standing.is_late
    tone = Tone.WARNING if is_bad else Tone.GOOD if standing.is_urgent else Tone.PLAIN
    return Message(f"{text}.{keys.get(standing.state or Need.WAITING, advice)}", tone)
