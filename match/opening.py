"""A match's first entry."""

from collections.abc import Sequence

from narrador.match.proof import derivation, lines
from narrador.match.store.history import History, SealState, State
from narrador.templates.commentary import voice
from narrador.templates.documents import periods
from narrador.templates.documents.frame import Document
from narrador.templates.documents.telling import Telling


def proved(state: State, *, sealed: bool) -> tuple[State, str | None]:
    """The state of a match that writes proof lines, and its secret if the dice are sealed."""
    secret = derivation.new_secret()
    seal = derivation.seal_of(secret)
    state = state._replace(proof_id=seal[: lines.ID_LENGTH])
    return (state._replace(seal=SealState(seal)), secret) if sealed else (state, None)


def write(
    history: History,
    state: State,
    sheets: Sequence[str],
    league: Document | None,
    telling: Telling,
    posted_line: str,
) -> None:
    seal = state.seal.seal if state.seal else None
    document = telling.narrate(periods.opening(state.game, state.managers, sheets, seal, league))
    document["entry"], document["narration"] = 1, voice.alone(document, telling.script)
    if state.proof_id:
        from narrador.match.proof import chain, opening_notation

        body = opening_notation.write(state)
        document["proof"] = [posted_line or chain.write(state.proof_id, 1, body)]
    history.append(document, state)
