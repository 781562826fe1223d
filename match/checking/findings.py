"""What both versions of the proof may find, in the words of the report."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypedDict

from ...reading.words import abridged
from ...rules.dice import Die
from ..entries import Entry

Verdict = Literal["verified", "partial", "failed", "nothing"]
MOST_LISTED = 30
NO_SECRET = "falta o segredo, que só é revelado no post do apito final."
ONE_PHRASE = "houve uma frase só; o lacre protege o técnico que a escreveu."
NO_PHRASE = (
    "a partida não teve nenhuma frase dos técnicos, e assim o narrador pode ter escolhido o "
    "segredo pelos dados que ele dá."
)
# What the report's opening says is proved, or not.
FIGURES = "os posts mostram esses mesmos números"
SEALED = "os dados saíram do lacre"
PHRASES = "as frases são as que os técnicos postaram"
NO_PEEKING = "o narrador não espiou os dados antes da hora"


def entries(numbers: Sequence[int]) -> str:
    return f"registro{'s' if numbers[1:] else ''} {abridged(numbers, MOST_LISTED)}"


class CheckedRoll(TypedDict):
    entry: int
    label: str
    first: int | None
    numbers: str
    dice: list[int]
    status: str
    undone: bool


class Intervention(TypedDict):
    """Where the narrator had a hand."""

    entry: int
    kind: str
    text: str


class CheckedMatch(TypedDict):
    id: str
    version: int
    revealed: bool
    seal_ok: bool
    phrases: list[str]
    rolls: list[CheckedRoll]
    entries: int
    result: str
    checked: list[str]
    interventions: list[Intervention]
    roller: str | None


@dataclass
class Findings:
    """Of one match. It does not hold the match, which is large."""

    match: str
    version: int
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    checked: list[str] = field(default_factory=list)
    interventions: list[Intervention] = field(default_factory=list)
    # Whether each thing that a manager cares about is proved.
    claims: dict[str, bool] = field(default_factory=dict)
    partial: bool = False
    awaits_its_secret: bool = False
    revealed: bool = False
    seal_ok: bool = False
    phrases: list[str] = field(default_factory=list)
    rolls: dict[int, CheckedRoll] = field(default_factory=dict)
    entries: int = 0
    result: str = ""
    roller: str | None = None

    def doubt(self, note: str) -> None:
        self.partial = True
        self.notes.append(note)

    def by_hand(self, entry: int, kind: str, text: str) -> None:
        self.interventions.append({"entry": entry, "kind": kind, "text": text})

    def document(self) -> CheckedMatch:
        return {
            "id": self.match,
            "version": self.version,
            "revealed": self.revealed,
            "seal_ok": self.seal_ok,
            "phrases": self.phrases,
            "rolls": list(self.rolls.values()),
            "entries": self.entries,
            "result": self.result,
            "checked": self.checked,
            "interventions": sorted(self.interventions, key=lambda found: found["entry"]),
            "roller": self.roller,
        }


class Report(NamedTuple):
    verdict: Verdict
    # Two or three sentences for a manager: what is proved, and what is not.
    conclusion: list[str]
    problems: list[str]
    notes: list[str]
    matches: list[CheckedMatch]
    narrators: list[str]
    # Where today's rules would differ from what a match file holds.
    differences: list[str] | None = None


class Passage(NamedTuple):
    """The narrator's text down to the line of `entry`, or else to the end of a post."""

    place: int
    text: str
    entry: int | None
    # With no authors, all but the post right above the line may be another member's.
    is_all_his: bool = True


class Seen(NamedTuple):
    """What a post shows of some entries. `place` and `entry` are its passage's."""

    place: int
    entry: int | None
    entries: Sequence[int]
    # Each as the post has it, and as it should be.
    differences: Sequence[tuple[str, str]] = ()
    is_legible: bool = True
    # Prose that is laid out as another result, while the true one may be hidden from sight.
    lookalike: str = ""


class Reader(NamedTuple):
    """Knows the posts' wording, which a match does not."""

    posts: Callable[[Iterable[Passage], Callable[[int], Entry | None]], Iterable[Seen]]
    # For a `narrador/1` line, which holds no more than some dice or a phrase.
    old_post: Callable[[Passage, Sequence[Die] | str], Seen]
