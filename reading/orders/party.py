"""The players that a manager puts into the play, and who leads them."""

from collections.abc import Collection
from typing import NamedTuple

from ...rules.choices import SHOTS
from ...rules.state import Action
from . import exclusions, grammar, roles, standing
from .passage import Passage
from .tokens import OWN
from .vocabulary import Span


class Pick(NamedTuple):
    player: int
    words: str


class Party(NamedTuple):
    picks: list[Pick]
    principal: Pick | None
    left_out: set[int]
    # Whether anything but the names says that this is an order.
    is_plain: bool
    # The sentences in which they are put into the play.
    sentences: set[Span]


def _name_the_keeper(passage: Passage) -> None:
    """Against a cross, `meu goleiro` is as good as his name."""
    for span in passage.find("play.keeper"):
        token = passage.tokens[span.start]
        if passage.team.keeper is not None and token.owner != "rival":
            token.key, token.players = OWN, (passage.team.keeper,)


def _sorted_mentions(
    passage: Passage, out: set[int], contested: set[int]
) -> tuple[list[int], list[int]]:
    """Those who are surely in, and those to ask about."""
    standings = {
        place: None if place in contested else standing.is_in(passage, place)
        for place in passage.mentions()
        if place not in out
    }
    sure = [place for place, is_in in standings.items() if is_in]
    unclear = [place for place, is_in in standings.items() if is_in is None]
    if not sure:
        # With no other name, the question is whether the post is an order at all.
        sure = [p for p in unclear if not passage.tokens[p].is_shaky and p not in contested]
        told = [p for p in sure if grammar.looks_back(passage, grammar.stretch(passage, p))]
        sure = [p for p in sure if p not in told] or sure
        sure = [p for p in sure if passage.sentence(p) == passage.sentence(sure[-1])]
        unclear = [place for place in unclear if place not in sure]
    if sure and passage.game.owed in SHOTS:
        return roles.shooters(passage, sorted(sure + unclear)), []
    named = {passage.tokens[place].players for place in sure}
    return sure, [place for place in unclear if passage.tokens[place].players not in named]


def _enters(passage: Passage, place: int, index: int, out: set[int], *, is_sure: bool) -> bool:
    denials = [other for other in out if passage.tokens[other].players == (index,)]
    if denials and (not is_sure or max(denials) > place):
        return False
    if is_sure and not denials:
        return True
    name = passage.name(index)
    options = [(f"{name} entra", True), (f"{name} não entra", False)]
    cause = f"Não sei se {passage.author} põe {name} no lance"
    return passage.ask(cause, passage.sentence(place), options, passage.part)


def _principal(passage: Passage, picks: Collection[int]) -> Pick | None:
    marked = {
        index: Pick(index, passage.words(passage.clause(place)))
        for place in roles.principals(passage)
        for index in passage.tokens[place].players
        if index in picks
    }
    if len(marked) < 2:
        return next(iter(marked.values()), None)
    options = [(passage.name(index), pick) for index, pick in marked.items()]
    cause = f"{passage.author} não deixa claro quem é principal"
    return passage.ask(cause, Span(0, len(passage.tokens)), options, passage.part)


def read(passage: Passage, playing: Collection[int]) -> Party:
    out = exclusions.left_out(passage)
    contested = {place for place in out if exclusions.is_contested(passage, place)}
    out -= contested
    if passage.game.owed is Action.CROSS and passage.attacks:
        out |= roles.corner_takers(passage)
    elif passage.game.owed is Action.CROSS:
        _name_the_keeper(passage)
    sure, unclear = _sorted_mentions(passage, out, contested)
    left_out = {index for place in out for index in passage.tokens[place].players}
    likely = [index for index in playing if index not in left_out]
    picks: dict[int, Pick] = {}
    for place in sorted(sure + unclear):
        index = passage.player(place, likely, passage.part)
        if (
            index is not None
            and index not in picks
            and _enters(passage, place, index, out, is_sure=place in sure)
        ):
            picks[index] = Pick(index, passage.words(Span(place, place + 1)))
    principal = None if passage.game.owed in SHOTS else _principal(passage, picks)
    is_plain = any(standing.is_plain(passage, place) for place in sure)
    named = (place for place in sure + unclear if picks.keys() & passage.tokens[place].players)
    sentences = set(map(passage.sentence, named))
    return Party(list(picks.values()), principal, left_out - picks.keys(), is_plain, sentences)
