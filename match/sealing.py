"""The entries that only a sealed match has: phrases, proved annulments and the reveal."""

from narrador.match import ledger, resolving
from narrador.match.errors import Refusal, RefusedError
from narrador.match.journal import Entry, Journal
from narrador.match.proof import derivation, lines
from narrador.match.resolving import Resolved
from narrador.match.sources import Given
from narrador.match.store.history import Row
from narrador.reading.errors import quoted
from narrador.rules.orders import EndOrder
from narrador.templates.documents import records
from narrador.templates.documents.telling import Telling


def add_phrase(journal: Journal, typed: str, telling: Telling) -> Entry:
    state, phrase = journal.state, derivation.as_posted(typed)
    if not phrase:
        raise RefusedError(Refusal.EMPTY_PHRASE)
    if state.seal is None:
        raise RefusedError(Refusal.NOT_SEALED)
    if state.revealed or journal.history.any_die_rolled():
        raise RefusedError(Refusal.PHRASE_TOO_LATE)
    seal = state.seal._replace(phrases=(*state.seal.phrases, phrase))
    number = len(seal.phrases)
    changed = [f"para atravessar o fórum intacta, a frase ficou {quoted(phrase, 999)}."]
    resolved = Resolved(
        records.phrase(state.game, number, phrase), changed if phrase != typed else []
    )
    return journal.write(
        resolved, state._replace(seal=seal), telling, claim=lines.Phrase(number, phrase)
    )


def annulment(journal: Journal, target: Row) -> lines.Annulment | None:
    """The claim that undoes the entry's own, if it made one and may be undone."""
    kind = target.document["kind"]
    if kind == "end" and journal.state.revealed:
        raise RefusedError(Refusal.REVEAL_IS_FINAL)
    if kind == "phrase" and journal.history.any_die_rolled():
        raise RefusedError(Refusal.PHRASE_IS_FINAL)
    return lines.Annulment(target.id) if target.document["proof"] else None


def end(journal: Journal, order: EndOrder, *, override: bool, telling: Telling) -> Entry:
    state = journal.state
    assert state.seal is not None
    secret = None if journal.rehearsal else ledger.secret_of(journal.history, state.seal)
    resolved = resolving.resolve(
        state.game, order, Given(), override=override, telling=telling, secret=secret
    )
    assert resolved.step is not None
    claim = ledger.reveal(secret, state.seal) if secret else None
    ended = state._replace(game=resolved.step.after, revealed=True)
    return journal.write(resolved, ended, telling, claim=claim)
