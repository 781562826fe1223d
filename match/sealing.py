"""The entries that only a sealed match has: phrases and proved annulments."""

from narrador.match.errors import Refusal, RefusedError
from narrador.match.journal import Entry, Journal
from narrador.match.proof import derivation, lines
from narrador.match.resolving import Resolved
from narrador.match.store.history import Row
from narrador.reading.errors import quoted
from narrador.templates.documents import records
from narrador.templates.documents.telling import Telling

# One for each manager. Whoever knows the secret can pick the dice with another.
FAIR_PHRASES = 2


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
    notices = changed if phrase != typed else []
    if number > FAIR_PHRASES and state.proof_id:
        notices.append(
            f"esta é a {number}ª frase. Com mais de duas, o narrador poderia escolher os dados, "
            "e a conferência será só parcial. Se foi engano, use narrador desfazer."
        )
    resolved = Resolved(records.phrase(state.game, number, phrase), notices)
    return journal.write(
        resolved, state._replace(seal=seal), telling, claim=lines.Phrase(number, phrase)
    )


def annulment(journal: Journal, target: Row) -> lines.Annulment | None:
    """The claim that undoes the entry's own, if it made one and may be undone."""
    kind = target.document["kind"]
    if kind == "restore":
        raise RefusedError(Refusal.RESTORATION_IS_FINAL)
    if kind == "end" and journal.state.revealed:
        raise RefusedError(Refusal.REVEAL_IS_FINAL)
    if kind == "phrase" and journal.history.any_die_rolled():
        raise RefusedError(Refusal.PHRASE_IS_FINAL)
    return lines.Annulment(target.id) if target.document["proof"] else None
