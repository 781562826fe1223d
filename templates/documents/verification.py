"""What `verify` found."""

from typing import Literal, TypedDict

from narrador.templates.documents.frame import Document

Finding = Literal["verified", "partial", "failed", "nothing"]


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


class VerifyDocument(Document):
    verdict: Finding
    problems: list[str]
    notes: list[str]
    matches: list[CheckedMatch]
    differences: list[str] | None
