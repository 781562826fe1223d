"""Checks the proof lines of a thread or of a match file, and rebuilds a match from them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...reading.errors import InputError
from ...reading.thread.posts import ForumPost
from ...reading.words import counted, listing
from ...rules import engine
from ...rules.referee import IllegalOrderError
from ...rules.state import Game
from ..entries import Entry, Teller
from ..match import Match
from ..proof import lines
from ..sources import Given, MissingDieError
from . import findings, sightings
from .audit import ChainAudit
from .findings import Findings, Reader, Report, Verdict
from .first_version import Audit
from .rerun import Budget
from .sightings import Sighting, Thread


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
_NO_LINES = "Não há linhas de prova aqui. Só as partidas abertas com --prova ou --lacrada as têm."


def _too_much() -> InputError:
    return InputError(
        f"O texto tem mais de {MAX_DICE} dados ou de {MAX_MATCHES} partidas. Confira uma "
        "partida por vez."
    )


def _first_version_audits(thread: Thread) -> list[Audit]:
    by_match: dict[str, list[Sighting]] = {}
    dice = 0
    for sighting in thread.own:
        if isinstance(proof := sighting.line, lines.Proof):
            by_match.setdefault(proof.match, []).append(sighting)
            dice += len(proof.claim.dice) if isinstance(proof.claim, lines.Roll) else 1
            if dice > MAX_DICE or len(by_match) > MAX_MATCHES:
                raise _too_much()
    return [Audit(match, proofs) for match, proofs in by_match.items()]


def _audits(
    thread: Thread, teller: Teller, reader: Reader | None
) -> tuple[list[Findings], list[str]]:
    """With the names of the matches that are only quoted."""
    old, seen = _first_version_audits(thread), thread.chains()
    if len(seen) > MAX_MATCHES:
        raise _too_much()
    whole = [audit for audit in old if audit.is_whole]
    own = sightings.own(seen, another_is_whole=bool(whole))
    found, budget = [], Budget()
    for audit in whole if own else old:
        if reader:
            audit.check_posts(thread, reader)
        found.append(audit.found)
    for match in own:
        chain_audit = ChainAudit(match, thread)
        chain_audit.run(budget, teller, reader)
        found.append(chain_audit.found)
    # Or a short, clean match could stand in for one whose opening was hidden.
    longest = max([sightings.LONGEST_QUOTE, *(len(match.versions) for match in own)])
    for match in seen if own else ():
        if len(match.versions) > longest:
            found[0].doubt(f"a maior partida do texto, {match.match}, está sem a abertura.")
    names = {audit.match for audit in found}
    every = [*(audit.found.match for audit in old), *(match.match for match in seen)]
    return found, [name for name in every if name not in names]


def _takeover(thread: Thread) -> list[str]:
    first, *later = thread.narrator_names or [""]
    return [
        f"a partida mudou de narrador: {first} a abriu, e {listing(later)} a continuou."
    ] * bool(later)


def _rivalry(thread: Thread) -> list[str]:
    if not thread.rival:
        return []
    return [
        f"tomei {thread.narrator_names[0]} pelo narrador, mas {thread.rival} também postou uma "
        "partida aqui. Para ver a outra, diga quem narra com --narrador."
    ]


def _strangers(thread: Thread) -> list[str]:
    names = {thread.authors[sighting.place]: None for sighting in thread.foreign}
    return [
        "não valem as linhas de prova postadas por quem não é o narrador: "
        f"{listing([*names][: findings.MOST_LISTED])}."
    ] * bool(names)


def _of_the_authors(thread: Thread, audits: Sequence[Findings]) -> None:
    first = audits[0]
    for change in _takeover(thread):
        first.doubt(f"{change} Veja no tópico se a troca foi combinada.")
    if not thread.is_of_pages or thread.narrator_names[1:]:
        first.claims["as linhas de prova são todas do narrador"] = False
    elif first.checked:
        first.checked.append(
            f"todas as linhas de prova foram postadas por {thread.narrator_names[0]}."
        )
    first.notes += _strangers(thread)
    names = {audit.match for audit in audits}
    if not thread.is_of_pages and any(seen.line.match in names for seen in thread.foreign):
        first.doubt(
            "texto copiado não prova quem postou cada linha. Confira pelo endereço do tópico."
        )
    first.notes += _rivalry(thread)
    first.partial |= bool(thread.rival)


def _verdict(audits: Sequence[Findings]) -> Verdict:
    if any(audit.problems for audit in audits):
        return "failed"
    if all(audit.awaits_its_secret for audit in audits):
        return "nothing"
    return "partial" if any(a.partial or a.awaits_its_secret for a in audits) else "verified"


def _conclusion(verdict: Verdict, audits: Sequence[Findings]) -> list[str]:
    if not audits:
        return [
            "Este texto não tem linhas de prova do narrador.",
            "Nada ficou provado, nem a favor nem contra.",
        ]
    if verdict == "failed":
        count = sum(len(audit.problems) for audit in audits)
        return [
            f"O tópico tem {counted(count, 'problema')}, que você vê abaixo.",
            "Se você deu o tópico inteiro, o resultado não está provado, e cabe ao "
            "narrador explicar.",
        ]
    claims: dict[str, bool] = {}
    if results := [audit.result for audit in audits if audit.result]:
        which = f"o placar {results[0]}" if len(audits) == 1 else "cada placar abaixo"
        claims[f"{which} é o que as regras dão para as ordens e os dados registrados"] = True
    if any(audit.version == 2 and not audit.result for audit in audits):
        claims["as contas e o placar estão certos"] = False
    for audit in audits:
        for claim, holds in audit.claims.items():
            claims[claim] = holds and claims.get(claim, True)
    proved, unproved = (
        [f"que {c}" for c, holds in claims.items() if holds is w] for w in (True, False)
    )
    sentences = [f"Está provado {listing(proved)}." if proved else "Nada está provado ainda."]
    sentences += [f"Não está provado {listing(unproved, 'nem')}."] * bool(unproved)
    hands = len({(a.match, found["entry"]) for a in audits for found in a.interventions})
    if verdict == "nothing":
        sentences.append("Os dados lacrados só se conferem depois do apito final.")
    elif hands:
        sentences.append(
            f"O narrador interveio em {counted(hands, 'registro')}: veja a lista abaixo."
        )
    elif not unproved:
        sentences.append("Não achei intervenção do narrador.")
    return sentences


def of_thread(thread: Thread, teller: Teller, reader: Reader | None) -> Report:
    """With no `reader`, the lines are those of a match file."""
    audits, quoted = _audits(thread, teller, reader)
    if audits and reader:
        _of_the_authors(thread, audits)

    def told(audit: Findings, text: str) -> str:
        return f"partida {audit.match}: {text}" if len(audits) > 1 else text

    notes = [told(audit, note) for audit in audits for note in audit.notes]
    if quoted:
        notes.append(f"não conferi as linhas soltas de outras partidas: {listing(quoted[:10])}.")
    if not audits:
        notes += [_NO_LINES[0].lower() + _NO_LINES[1:], *_strangers(thread)]
    problems = [told(audit, problem) for audit in audits for problem in audit.problems]
    verdict, matches = _verdict(audits), [audit.document() for audit in audits]
    conclusion = _conclusion(verdict, audits)
    return Report(verdict, conclusion, problems, notes, matches, thread.narrator_names)


def of_match(match: Match) -> Report:
    """Also says where today's rules would differ from what was posted."""
    with match.transaction(rehearsal=True) as journal:
        text = "\n".join(filter(None, (entry.facts.proof for entry in journal.history.since())))
        differences = _differences(journal.history.since())
    report = of_thread(Thread([ForumPost(None, text)]), match.teller, None)
    return report._replace(differences=differences)


class Rebuilt(NamedTuple):
    """In memory, as the thread's last line left it."""

    match: Match
    notices: list[str]
    # What whoever restores it must accept first.
    to_confirm: list[str]


def rebuilt(thread: Thread, teller: Teller, reader: Reader) -> Rebuilt:
    found = sightings.own(thread.chains())
    if not found and thread.own:
        raise InputError(
            "As linhas de prova deste tópico são narrador/1, que só trazem os dados. Abra outra "
            "partida e acerte o placar e os PC com narrador ajustar."
        )
    if not found:
        raise InputError(_NO_LINES)
    if found[1:]:
        raise InputError(
            f"O texto traz mais de uma partida ({listing([seen.match for seen in found[:5]])}). "
            "Deixe só os posts de uma."
        )
    audit = ChainAudit(found[0], thread)
    if (match := audit.run(Budget(), teller, reader)) is None:
        cause = [*audit.faults, *audit.found.notes][0]
        raise InputError(f"Não dá para restaurar: {cause} Veja tudo com narrador verificar.")
    last = (
        f"o último registro do tópico é o nº {audit.found.entries}. Se há posts do narrador depois "
        "dele, apague o arquivo e restaure de novo, com todas as páginas."
    )
    changes = [] if thread.is_named else [*_takeover(thread), *_rivalry(thread)]
    return Rebuilt(match, [*_strangers(thread), last], [*changes, *audit.to_confirm])
