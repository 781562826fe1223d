"""Checks the sealed dice of a thread's text or of a match file."""

from narrador.match import replay
from narrador.match.match import Match
from narrador.match.proof import lines
from narrador.match.proof.audit import Audit
from narrador.reading.errors import InputError
from narrador.templates.documents.frame import frame
from narrador.templates.documents.verification import Finding, VerifyDocument

MAX_DICE = 200_000
MAX_MATCHES = 1000


def _audits(thread: str) -> list[Audit]:
    by_match: dict[str, list[lines.Proof]] = {}
    dice = 0
    for found in lines.find(thread):
        by_match.setdefault(found.match, []).append(found)
        dice += len(found.claim.dice) if isinstance(found.claim, lines.Roll) else 1
        if dice > MAX_DICE or len(by_match) > MAX_MATCHES:
            raise InputError(
                f"O texto tem mais de {MAX_DICE} dados ou de {MAX_MATCHES} partidas. Confira uma "
                "partida por vez."
            )
    return [Audit(match, proofs) for match, proofs in by_match.items()]


def _verdict(audits: list[Audit]) -> Finding:
    if not any(audit.revealed for audit in audits):
        return "nothing"
    if any(audit.problems for audit in audits):
        return "failed"
    return "partial" if any(a.partial or not a.revealed for a in audits) else "verified"


def of_thread(thread: str) -> VerifyDocument:
    audits = _audits(thread)

    def told(audit: Audit, text: str) -> str:
        return f"partida {audit.match}: {text}" if len(audits) > 1 else text

    notes = [told(audit, note) for audit in audits for note in audit.notes]
    if not audits:
        notes.append("não há linhas de prova aqui. Só as partidas abertas com --lacrada as têm.")
    return {
        **frame("verify", "conferência"),
        "verdict": _verdict(audits),
        "problems": [told(audit, problem) for audit in audits for problem in audit.problems],
        "notes": notes,
        "matches": [audit.document() for audit in audits],
        "differences": None,
    }


def of_match(match: Match) -> VerifyDocument:
    """Also says where today's rules would differ from what was posted."""
    with match.reading() as history:
        thread = "\n".join(line for row in history.everything() for line in row.document["proof"])
        differences = replay.differences(history.everything())
    return {**of_thread(thread), "differences": differences}
