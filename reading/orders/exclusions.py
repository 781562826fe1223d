"""Players whom a manager names only to leave them out."""

from .grammar import acts, is_negated, play_verbs, verb_of
from .passage import Passage
from .vocabulary import Span


def is_contested(passage: Passage, place: int) -> bool:
    """He seems to be left out, and yet his sentence goes on to a play with nobody else in it."""
    sentence = passage.sentence(place)
    later = play_verbs(passage, Span(passage.clause(place).end, sentence.end))
    return passage.mentions(sentence) == [place] and not all(is_negated(passage, v) for v in later)


def left_out(passage: Passage) -> set[int]:
    places: set[int] = set()
    for span in passage.find("aside.left_out_before"):
        for place in passage.mentions(span)[:1]:
            listed = passage.listed_with(place, 1)
            # In `poupa o Paulo e o Jorge toca`, Jorge plays.
            places.update(listed[:1] if acts(passage, verb_of(passage, listed[-1])) else listed)
    for span in passage.find("aside.left_out_after"):
        verb = verb_of(passage, span.start)
        # In `Paulo marca sem descanso`, Paulo marks.
        plays = (
            verb.end < span.end and acts(passage, verb) and not passage.first("aside.stays", verb)
        )
        if passage.mentions(span) == [span.start] and not plays:
            is_plural = any(map(passage.is_plural_verb, range(*span)))
            places.update(passage.listed_with(span.start, -1) if is_plural else [span.start])
    for place in passage.mentions():
        # `Paulo pediu a bola, mas não vai bater`
        rest = Span(place + 1, passage.sentence(place).end)
        if passage.first(
            "aside.left_out_later", rest._replace(end=min([*passage.mentions(rest), rest.end]))
        ):
            places.add(place)
    return places
