"""Checks the proof lines of a thread or of a match file, and rebuilds a match from them."""

from collections.abc import Iterable, Sequence

from ...reading.errors import InputError
from ...reading.thread.posts import ForumPost
from ...reading.words import listing
from ...rules import engine
from ...rules.referee import IllegalOrderError
from ...rules.state import Game
from ..entries import Entry, Teller
from ..match import Match
from ..proof import lines
from ..sources import Given, MissingDieError
from . import facts, sightings
from .audit import ChainAudit
from .facts import gather
from .findings import Report, Verdict
from .first_version import Audit
from .rerun import Budget


def _difference(before: Game, entry: Entry) -> str | None:
    order = entry.order
    if order is None:
        return None
    dice = Given(entry.faces)
    try:
        step = engine.apply(before, order, dice, override=bool(entry.facts.waived))
    except IllegalOrderError:
        return "hoje seria recusado"
    except MissingDieError:
        return "hoje pediria mais dados"
    return None if step.after == entry.state.game else "hoje daria outro resultado"


def _differences(entries: Iterable[Entry]) -> list[str]:
    """Where today's rules would give another result. For information only."""
    found = []
    before = None
    for entry in entries:
        if before and (difference := _difference(before, entry)):
            found.append(f"o registro {entry.number} ({entry.account.summary}) {difference}.")
        before = entry.state.game
    return found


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


def _audits(
    posts: Sequence[ForumPost], teller: Teller
) -> tuple[list[Audit | ChainAudit], list[str]]:
    """With the names of the matches that are only quoted."""
    old = _first_version_audits("\n".join(post.text for post in posts))
    seen = sightings.in_thread(posts)
    if len(seen) > MAX_MATCHES:
        raise _too_much()
    whole = [audit for audit in old if audit.is_whole]
    own = sightings.own(seen, another_is_whole=bool(whole))
    audits: list[Audit | ChainAudit] = [*(whole if own else old)]
    budget = Budget()
    audits += (ChainAudit(facts.gather(match, budget, teller)[0], posts) for match in own)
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


def of_thread(posts: Sequence[ForumPost], teller: Teller) -> Report:
    """Copied text is one post with no author."""
    audits, quoted = _audits(posts, teller)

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
    with match.transaction(rehearsal=True) as journal:
        thread = "\n".join(filter(None, (entry.facts.proof for entry in journal.history.since())))
        differences = _differences(journal.history.since())
    return of_thread([ForumPost(None, thread)], match.teller)._replace(differences=differences)


def rebuilt(posts: Sequence[ForumPost], teller: Teller) -> tuple[Match, str]:
    """In memory, as the thread's last line left it; and what the narrator should know."""
    found = sightings.own(sightings.in_thread(posts))
    if not found and any(lines.MARK in post.text for post in posts):
        raise InputError(
            "As linhas de prova deste tópico são narrador/1, que só trazem os dados. Abra outra "
            "partida e acerte o placar e os PC com narrador ajustar."
        )
    if not found:
        raise InputError(
            "Não há linhas de prova aqui. Só as partidas abertas com --prova ou --lacrada as têm."
        )
    if found[1:]:
        raise InputError(
            f"O texto traz mais de uma partida ({listing([seen.match for seen in found[:5]])}). "
            "Deixe só os posts de uma."
        )
    facts, match = gather(found[0], Budget(), teller)
    audit = ChainAudit(facts, posts)
    if audit.problems or match is None:
        cause = [*audit.problems, *audit.notes][0]
        raise InputError(f"Não dá para restaurar: {cause} Veja tudo com narrador verificar.")
    return match, (
        f"o último registro do tópico é o nº {facts.entries}. Se há posts do narrador depois dele, "
        "apague o arquivo e restaure de novo, com todas as páginas."
    )
