"""What the attack declares."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ...rules.orders import Intent
from ..words import INTENTS, listing, sentence
from . import grammar
from .passage import Passage
from .tokens import OWN, RIVAL
from .vocabulary import Span

_SHORT_SENTENCE = 6
_FINISHES: tuple[Intent, ...] = (Intent.SHOT, Intent.CROSS)
# How many words before and after a phrase may deny it.
_DENIED_BEFORE, _DENIED_AFTER = 4, 2
Found = dict[Intent, Span]


class Declared(NamedTuple):
    intent: Intent
    words: str


def _is_denied(passage: Passage, span: Span) -> bool:
    clause = passage.clause(span.start)
    before = Span(max(clause.start, span.start - _DENIED_BEFORE), span.start)
    for denial in passage.find("aside.negation", before):
        is_of_another = passage.has(Span(denial.end, span.start), OWN, "e")
        if not is_of_another and not passage.first("aside.no_negation", denial):
            return True
    after = Span(span.end, min(span.end + _DENIED_AFTER, clause.end))
    return bool(passage.first("aside.negation_after", after))


def _is_meant(passage: Passage, span: Span) -> bool:
    """Not denied, not put off, not a rival's doing, and not talk of another play."""
    clause, whole = passage.clause(span.start), passage.sentence(span.start)
    if _is_denied(passage, span) or passage.is_for_later(clause):
        return False
    if passage.mentions(clause):
        return True
    if passage.key(clause.start) in ("porque", "pois"):
        return False
    lead = Span(clause.start, span.start)
    is_rivals = (
        lead.end > lead.start and passage.key(lead.start) == RIVAL and not passage.has(lead, "que")
    )
    is_banter = not passage.mentions(whole) and (
        passage.first("aside.banter", clause) or passage.tokens[span.start].asks
    )
    return not (is_rivals or is_banter or passage.first("aside.talk", clause))


def found_in(passage: Passage, order: Collection[Span] = ()) -> Found:
    """Each intent's last phrase. Where two overlap, the longer one is meant."""
    spans = [(span, intent) for intent in Intent for span in passage.find(f"intent.{intent}")]
    blanks = {place for span in passage.find("intent.none") for place in range(*span)}

    def is_covered(span: Span) -> bool:
        longer = (o for o, _ in spans if o != span and o.start <= span.start and span.end <= o.end)
        return span.start in blanks or any(longer)

    meant = (
        pair for pair in sorted(spans) if not is_covered(pair[0]) and _is_meant(passage, pair[0])
    )
    return {intent: span for span, intent in meant if _is_declared(passage, span, order)}


def _is_an_alternative(passage: Passage, span: Span) -> bool:
    """`chuta ou toca`, whatever the other half says."""
    for place in range(*passage.sentence(span.start)):
        is_idiom = passage.first("aside.no_alternative", Span(place, place + 1))
        if passage.key(place) == "ou" and not is_idiom:
            return True
    return False


def _heads_the_cross(passage: Passage, found: Found) -> bool:
    """In `cruza pro Mateus cabecear`, the shot comes in a later turn."""
    cross, shot = found[Intent.CROSS], found[Intent.SHOT]
    verb = passage.key(shot.start)
    is_purpose = verb.endswith("r") and passage.has(Span(cross.start, shot.start), "pra")
    return cross < shot and (is_purpose or verb.startswith("cabec"))


def _contenders(passage: Passage, found: Found) -> list[Intent]:
    """The intents that stand against each other. A dribble only leads up to a shot."""
    declared: list[Intent] = [intent for intent in found if intent is not Intent.ADVANCE]
    if any(_is_an_alternative(passage, found[intent]) for intent in declared):
        return list(dict.fromkeys([*declared, Intent.ADVANCE]))
    if finishes := [intent for intent in _FINISHES if intent in found]:
        return [Intent.CROSS] if finishes[1:] and _heads_the_cross(passage, found) else finishes
    if set(declared) == {Intent.HOLD, Intent.BACK}:
        # Going back is one way to keep the ball.
        declared = [Intent.BACK]
    if Intent.ADVANCE in found and declared in ([Intent.HOLD], [Intent.BACK]):
        return [*declared, Intent.ADVANCE]
    return declared or list(found)


def _is_declared(passage: Passage, span: Span, order: Collection[Span]) -> bool:
    """Whether the phrase is part of the order, and not of the talk around it."""
    whole = passage.sentence(span.start)
    if not order or whole in order:
        words = grammar.stretch(passage, span.start)
        is_talk = passage.first("aside.looking_back", words) and grammar.looks_back(passage, words)
        return not is_talk
    if passage.mentions(whole) or passage.first("aside.looking_back", whole):
        return False
    if any(sentence.end == whole.start for sentence in order) and grammar.goes_on(passage, whole):
        return True
    is_short = whole.end - whole.start <= _SHORT_SENTENCE
    is_declared = is_short or bool(passage.first("intent.declaring", whole))
    return is_declared and not grammar.looks_back(passage, passage.clause(span.start))


def _hinted(passage: Passage, order: Collection[Span]) -> tuple[Intent, Span] | None:
    """A word of shooting or crossing in the order, or an intent in the talk around it."""
    blanks = {place for span in passage.find("intent.none") for place in range(*span)}
    for intent in _FINISHES:
        for span in passage.find(f"intent.hint_of_{intent}"):
            if (
                passage.sentence(span.start) in order
                and span.start not in blanks
                and _is_meant(passage, span)
            ):
                return intent, passage.clause(span.start)
    for intent, span in found_in(passage).items():
        is_talk = passage.mentions(passage.sentence(span.start)) or grammar.looks_back(
            passage, passage.clause(span.start)
        )
        if intent is not Intent.ADVANCE and not is_talk:
            return intent, passage.clause(span.start)
    return None


def options(intents: Iterable[Intent]) -> list[tuple[str, Intent]]:
    return [(sentence(INTENTS[intent]), intent) for intent in dict.fromkeys(intents)]


def read(passage: Passage, order: Collection[Span], *, is_conditional: bool) -> Declared | None:
    """`order` are the sentences that put players into the play."""
    found = found_in(passage, order)
    contenders = _contenders(passage, found)
    if contenders[1:] and not is_conditional:
        said = (passage.clause(found[intent].start) for intent in contenders if intent in found)
        text = (
            f"{passage.author} dá mais de uma intenção: "
            f"{listing(map(passage.quote, sorted(set(said))))}."
        )
        intent = passage.questions.ask(text, options(contenders), "intent")
        return Declared(intent, passage.words(found[intent]) if intent in found else "")
    if contenders:
        return Declared(contenders[0], passage.words(found[contenders[0]]))
    if hint := _hinted(passage, order):
        cause = f"Não sei se {passage.author} quer {INTENTS[hint[0]]}"
        intent = passage.ask(cause, hint[1], options([Intent.ADVANCE, hint[0]]), "intent")
        return Declared(intent, passage.words(hint[1]))
    return None
