"""A match's first entry."""

from collections.abc import Sequence

from narrador.match.proof import derivation, lines
from narrador.match.store.history import History, SealState, State
from narrador.templates.commentary import voice
from narrador.templates.documents import periods
from narrador.templates.documents.telling import Telling


def write(
    history: History,
    state: State,
    sheets: Sequence[str],
    league: periods.LeagueGame | None,
    *,
    sealed: bool,
    telling: Telling,
) -> None:
    secret = derivation.new_secret() if sealed else None
    seal = derivation.seal_of(secret) if secret else None
    document = telling.narrate(periods.opening(state.game, state.managers, sheets, seal, league))
    document["entry"], document["narration"] = 1, voice.alone(document, telling.script)
    if secret and seal:
        document["proof"] = [lines.write(seal, 1, lines.Seal(seal))]
        history.keep_secret(secret)
    history.append(document, state._replace(seal=SealState(seal) if seal else None))
