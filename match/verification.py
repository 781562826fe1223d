"""Checks the proof lines of a thread or of a match file."""

from collections.abc import Sequence

from narrador.match import chain_facts, replay
from narrador.match.chain_audit import ChainAudit
from narrador.match.match import Match
from narrador.match.proof import lines, sightings
from narrador.match.proof.audit import Audit
from narrador.match.proof.findings import Report, Verdict
from narrador.match.rerun import Budget
from narrador.reading.errors import InputError
from narrador.reading.thread.posts import ForumPost
from narrador.reading.words import listing

MAX_DICE = 200_000
MAX_MATCHES = 1000


def _too_much() -> InputError:
    return InputError(
        f"O texto tem mais de {MAX_DICE} dados ou de {MAX_MATCHES} partidas. Confira uma "
        "partida por vez."
    )


def _first_version_audits(thread: str) -> list[Audit]:
    by_match: dict[str, list[lines.Proof]] = {}
    dice = 0
    for found in lines.find(thread):
        by_match.setdefault(found.match, []).append(found)
        dice += len(found.claim.dice) if isinstance(found.claim, lines.Roll) else 1
        if dice > MAX_DICE or len(by_match) > MAX_MATCHES:
            raise _too_much()
    return [Audit(match, proofs) for match, proofs in by_match.items()]


def _audits(posts: Sequence[ForumPost]) -> tuple[list[Audit | ChainAudit], list[str]]:
    """With the names of the matches that are only quoted."""
    old = _first_version_audits("\n".join(post.text for post in posts))
    seen = sightings.in_thread(posts)
    if len(seen) > MAX_MATCHES:
        raise _too_much()
    whole = [audit for audit in old if audit.is_whole]
    own = sightings.own(seen, another_is_whole=bool(whole))
    audits: list[Audit | ChainAudit] = [*(whole if own else old)]
    budget = Budget()
    audits += (ChainAudit(chain_facts.gather(match, budget)[0], posts) for match in own)
    # Or a short, clean match could stand in for one whose opening was hidden.
    longest = max([sightings.LONGEST_QUOTE, *(len(match.versions) for match in own)])
    for match in seen if own else ():
        if len(match.versions) > longest:
            audits[0].partial = True
            audits[0].notes.append(f"a maior partida do texto, {match.match}, está sem a abertura.")
    names = {audit.match for audit in audits}
    found = [*(audit.match for audit in old), *(match.match for match in seen)]
    return audits, [name for name in found if name not in names]


def _verdict(audits: list[Audit | ChainAudit]) -> Verdict:
    if not any(audit.is_decided for audit in audits):
        return "nothing"
    if any(audit.problems for audit in audits):
        return "failed"
    return "partial" if any(a.partial or not a.is_decided for a in audits) else "verified"


def of_thread(posts: Sequence[ForumPost]) -> Report:
    """Copied text is one post with no author."""
    audits, quoted = _audits(posts)

    def told(audit: Audit | ChainAudit, text: str) -> str:
        return f"partida {audit.match}: {text}" if len(audits) > 1 else text

    notes = [told(audit, note) for audit in audits for note in audit.notes]
    if quoted:
        notes.append(f"não conferi as linhas soltas de outras partidas: {listing(quoted[:10])}.")
    if not audits:
        notes.append(
            "não há linhas de prova aqui. Só as partidas abertas com --prova ou --lacrada as têm."
        )
    problems = [told(audit, problem) for audit in audits for problem in audit.problems]
    return Report(_verdict(audits), problems, notes, [audit.document() for audit in audits])


def of_match(match: Match) -> Report:
    """Also says where today's rules would differ from what was posted."""
    with match.reading() as history:
        thread = "\n".join(line for row in history.everything() for line in row.document["proof"])
        differences = replay.differences(history.everything())
    return of_thread([ForumPost(None, thread)])._replace(differences=differences)
