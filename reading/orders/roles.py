"""Who leads a play, who takes a shot, and who only sends a cross in."""

from .passage import Passage
from .vocabulary import Span

_IS = ("eh", "sera")


def _marked_by(passage: Passage, place: int) -> list[int]:
    """The name that the word `principal` here is about; two, if it may be either."""
    clause, sentence = passage.clause(place), passage.sentence(place)
    before = passage.mentions(Span(clause.start, place))
    after = passage.mentions(Span(place, clause.end))
    later = passage.mentions(Span(place, sentence.end))
    is_label = place + 1 < len(passage.tokens) and passage.tokens[place + 1].pause == ":"
    opens = passage.key(place - 1) == "e" or passage.has(Span(place, clause.end), *_IS)
    if later and (is_label or (after and (not before or opens))):
        # `Mateus que é o principal e Jorge` marks Mateus.
        return before[-1:] if before and passage.key(place - 1) in _IS else later[:1]
    if before:
        return before[-1:]
    earlier = passage.mentions(Span(0, place))
    if later and not passage.mentions(Span(sentence.start, place)):
        return later[:1]
    # `Paulo toca pro Jorge, ele é o principal`
    return earlier[-2 if passage.has(clause, "ele", "ela") else -1 :]


def principals(passage: Passage) -> list[int]:
    """The places of those marked as the principal. With none, it is the first named."""
    places = [span.start for span in passage.find("play.principal_after")]
    places += [span.end - 1 for span in passage.find("play.principal_before")]
    for place, token in enumerate(passage.tokens):
        is_initial = token.pause == "(" and token.text.lower() == "p"
        if not token.is_taken and (token.key == "principal" or is_initial):
            places += _marked_by(passage, place)
    return places


def shooters(passage: Passage, places: list[int]) -> list[int]:
    """Of several names, those that the shot is said of."""
    named = {span.end - 1 for span in passage.find("play.shooter_before")}
    for name in ("intent.shot", "play.shooter_after"):
        for span in passage.find(name) if named.isdisjoint(places) else ():
            named.update(passage.mentions(Span(passage.clause(span.start).start, span.end))[-1:])
    return [place for place in places if place in named] or places


def corner_takers(passage: Passage) -> set[int]:
    found = set()
    for span in passage.find("play.corner_taker"):
        # In `Heitor sobe pro escanteio`, he is in the box.
        goes_up = passage.first("play.goes_up", span) and passage.has(span, "escanteio", "corner")
        takes_it = passage.first("play.takes_it", span)
        if len(named := passage.mentions(span)) == 1 and (takes_it or not goes_up):
            found.update(named)
    return found
