"""What both versions of the proof may find, in the words of the report."""

from typing import Literal, NamedTuple, TypedDict

Verdict = Literal["verified", "partial", "failed", "nothing"]
NO_SECRET = "falta o segredo, que só é revelado no post do apito final."
ONE_PHRASE = "houve uma frase só; o lacre protege o técnico que a escreveu."
NO_PHRASE = (
    "a partida não teve nenhuma frase dos técnicos, e assim o narrador pode ter escolhido o "
    "segredo pelos dados que ele dá."
)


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


class Report(NamedTuple):
    verdict: Verdict
    problems: list[str]
    notes: list[str]
    matches: list[CheckedMatch]
    # Where today's rules would differ from what a match file holds.
    differences: list[str] | None = None
