"""`Sai Paulo, entra Fabinho`, and the other ways of saying it."""

from collections.abc import Collection

from ...rules.orders import SubOrder
from .passage import Passage, Said
from .tokens import OWN
from .vocabulary import Span

# How far a change's own words may stand before its first name, and its sequel after the last.
_LEAD_IN = 3
_SEQUEL = 4


class _Changes:
    def __init__(self, passage: Passage, bench: Collection[int]) -> None:
        self.passage, self.bench = passage, set(bench)

    def is_reserve(self, place: int) -> bool:
        players = self.passage.tokens[place].players
        return bool(players) and self.bench.issuperset(players)

    def _apart(self, place: int, others: Collection[int]) -> tuple[int, int]:
        """Sentences, then words, to the nearest of the others."""
        tokens = self.passage.tokens
        gaps = ((abs(tokens[place].sentence - tokens[p].sentence), abs(place - p)) for p in others)
        return min(gaps, default=(len(tokens), 0))

    def leavers(self) -> list[int]:
        """The places of players who are said to go off, those with the plainest words first."""
        passage, vagueness = self.passage, dict[int, int]()
        for span in passage.find("substitution.leaves"):
            named = [place for place in passage.mentions(span) if not self.is_reserve(place)]
            # In `Paulo sai driblando`, nobody leaves.
            if not named or passage.key(span.end).endswith("ndo") or passage.key(span.end) == "com":
                continue
            for place in passage.listed_with(named[-1], -1 if named[-1] == span.start else 1):
                words = span.end - span.start + _SEQUEL * (place != named[-1])
                vagueness[place] = min(vagueness.get(place, words), words)
        for span in passage.find("substitution.gives_way"):
            earlier = passage.mentions(Span(0, span.start))
            earlier = [place for place in earlier if not self.is_reserve(place)]
            vagueness.update(
                (place, 2 * _SEQUEL) for place in earlier[-1:] if place not in vagueness
            )
        playing = (place for place in vagueness if not self.is_reserve(place))
        return sorted(playing, key=lambda place: (vagueness[place], place))

    def newcomers(self, leavers: list[int], is_on: set[int]) -> list[int]:
        passage, found = self.passage, dict[tuple[int, ...], list[int]]()
        for place in passage.mentions():
            players, sentence = passage.tokens[place].players, passage.sentence(place)
            if passage.key(sentence.end) in ("ele", "ela"):
                sentence = Span(sentence.start, passage.sentence(sentence.end).end)
            calls = list(passage.find("substitution.enters", sentence))
            is_near = self._apart(place, leavers)[0] <= 1
            if is_on.issuperset(players):
                is_new = bool(calls) and is_near
            elif self.is_reserve(place):
                is_new = (bool(calls) or is_near) and not passage.is_for_later(sentence)
            else:
                # A name that fits one on the pitch and one on the bench.
                is_called = place not in leavers and any(call.end == place for call in calls)
                is_new = is_called and is_near and not self.bench.isdisjoint(players)
            if is_new and players:
                found.setdefault(tuple(i for i in players if i in self.bench), []).append(place)
        # He may also be named in the play, before or after the change.
        return sorted(min(all_, key=lambda p: self._apart(p, leavers)) for all_ in found.values())

    def pairs(self, newcomers: list[int], leavers: list[int]) -> list[tuple[int | None, int]]:
        nearest: dict[tuple[int, ...], int] = {}
        for place in sorted(leavers, key=lambda place: self._apart(place, newcomers)[0]):
            if place not in newcomers and self._apart(place, newcomers)[0] <= 1:
                nearest.setdefault(self.passage.tokens[place].players, place)
        chosen = sorted(list(nearest.values())[: len(newcomers)])
        if len(chosen) == len(newcomers):
            return list(zip(chosen, newcomers, strict=True))
        return [(None, place) for place in newcomers]


def _who_leaves(passage: Passage, place: int, entering: int) -> int | None:
    options: list[tuple[str, int | None]] = [("Não há substituição", None)]
    options += [(f"Sai {passage.name(index)}", index) for index in passage.team.on_pitch]
    cause = f"{passage.name(entering)} está no banco, e {passage.author} não diz quem sai"
    return passage.ask(cause, passage.sentence(place), options, "before")


def _take(passage: Passage, places: list[int], entering: int) -> None:
    """Leaves the new player in the play if the post goes on about him."""
    first, end = min(places), max(places) + 1
    lead_in = Span(max(passage.clause(first).start, first - _LEAD_IN), first)
    start = max([lead_in.start, *(place + 1 for place in passage.mentions(lead_in))])
    later = passage.mentions(Span(end, len(passage.tokens)))
    sequel = Span(end, min([end + _SEQUEL, len(passage.tokens), *later]))
    goes_on = passage.first("substitution.plays_at_once", sequel)
    passage.take(Span(start, end))
    is_named_again = any(entering in passage.tokens[place].players for place in later)
    if goes_on and (not is_named_again or passage.has(goes_on, "ele", "ela")):
        pronoun = passage.tokens[goes_on.start]
        pronoun.key, pronoun.players = OWN, (entering,)


def forget_those_who_left(passage: Passage, changes: list[Said]) -> None:
    """What else the post says of a player who goes off is why he does."""
    gone = {said.order.leaving for said in changes if isinstance(said.order, SubOrder)}
    for place in passage.mentions():
        is_formal = passage.tokens[place].pause == ":"
        if (
            passage.tokens[place].players
            and gone.issuperset(passage.tokens[place].players)
            and not is_formal
        ):
            passage.take(Span(place, place + 1))


def _check_unnamed(passage: Passage) -> None:
    for span in passage.find("substitution.is_one"):
        if passage.mentions(sentence := passage.sentence(span.start)):
            cause = f"{passage.author} fala em substituição e não diz qual reserva entra"
            passage.ask(cause, sentence, [("Não há substituição", None)], "before")


def _put_off(passage: Passage, changes: _Changes) -> None:
    """`No segundo tempo sai Paulo, entra Fabinho`, said in the first, is no order yet."""
    for sentence in passage.sentences.values():
        if passage.is_for_later(sentence) and passage.first("substitution.enters", sentence):
            for place in filter(changes.is_reserve, passage.mentions(sentence)):
                name = passage.name(passage.tokens[place].players[0])
                cause = f"{passage.author} parece deixar a entrada de {name} para mais tarde"
                passage.ask(cause, sentence, [("Não há substituição agora", None)], "before")
                passage.take(sentence)


def read(passage: Passage, bench: Collection[int], is_on: set[int]) -> list[Said]:
    """`bench` are those who may be coming on; `is_on`, those whom an earlier post sent on."""
    changes = _Changes(passage, bench)
    _put_off(passage, changes)
    leavers = changes.leavers()
    newcomers = changes.newcomers(leavers, is_on)
    if not newcomers:
        _check_unnamed(passage)
    found = []
    for out, new in changes.pairs(newcomers, leavers):
        entering = passage.player(new, bench, "before")
        if entering is None:
            continue
        if out is None:
            leaving, places = _who_leaves(passage, new, entering), [new]
        else:
            leaving, places = passage.player(out, passage.team.on_pitch, "before"), [out, new]
        if leaving is not None:
            words = passage.words(Span(passage.clause(min(places)).start, max(places) + 1))
            found.append(Said(SubOrder(passage.side, leaving, entering), words))
        _take(passage, places, entering)
    return found
