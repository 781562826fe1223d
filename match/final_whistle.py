"""A match's last entry: its report and, if the dice were sealed, the secret."""

from narrador.match import resolving, timeline
from narrador.match.journal import Entry, Journal
from narrador.match.sources import Given
from narrador.rules.orders import EndOrder
from narrador.templates.documents.telling import Ending, Telling


def blow(journal: Journal, order: EndOrder, *, override: bool, telling: Telling) -> Entry:
    state, secret, claim = journal.state, None, None
    if state.seal and not journal.rehearsal:
        from narrador.match import ledger

        secret = ledger.secret_of(journal.history, state.seal)
        claim = ledger.reveal(secret, state.seal)
    past = list(timeline.past(timeline.standing(journal.history, journal.standing)))
    resolved = resolving.resolve(
        state.game,
        order,
        Given(),
        override=override,
        telling=telling,
        story=state.story,
        ending=Ending(past, secret),
    )
    ended = resolved.leaves(state)._replace(revealed=state.seal is not None)
    return journal.write(resolved, ended, telling, claim=claim)
