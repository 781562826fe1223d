"""The entries that stand, each in its latest version."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from narrador.match.store.history import History, Row
from narrador.templates.documents.past import Past


def standing(history: History, last: int) -> list[Row]:
    """From the opening to entry `last`. An amendment shows only in the entries that it revised."""
    chain = [history.get(last)]
    while (parent := chain[-1].parent) is not None:
        chain.append(history.get(parent))
    rows: dict[int, Row] = {}
    for row in reversed(chain):
        rows |= {version.id: version for version in row.revisions or [row]}
    return list(rows.values())


def past(rows: Sequence[Row]) -> Iterator[Past]:
    for before, row in pairwise(rows):
        if order := row.order:
            yield Past(before.state.game, order, row.document)
