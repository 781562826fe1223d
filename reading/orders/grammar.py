"""The little grammar that the reader needs: tense, subjects and lists."""

import re
from collections.abc import Iterator

from ...rules.orders import Intent
from .passage import Passage
from .tokens import OWN, RIVAL
from .vocabulary import Span

_PAST = re.compile(
    r"(?!chapeu|valeu|trofeu)\w{3,}(?:ou|eu|iu|aram|ei)"
    r"|foi|foram|fez|fizeram|deu|viu|tava|era|tinha|disse|teve|veio"
)
_PRESENT = re.compile(r"\w{2,}(?:[ae]m?|ndo)|de|faz|vai|vao")
LABELS = ("play.attack_label", "play.defense_label")
_INTENTS = tuple(f"intent.{intent}" for intent in Intent)
_PLAY_WORDS = ("play.verbs", "play.principal_after", "play.principal_before", *LABELS, *_INTENTS)
_BEFORE_A_VERB = ("se", "te", "ja", "so", "tambem", "que", "agora")
_BEFORE_A_NOUN = (
    "aquele",
    "aquela",
    "esse",
    "essa",
    "naquele",
    "naquela",
    "daquele",
    "daquela",
    "belo",
    "baita",
)
# Even with no punctuation, these end the talk and begin the order.
_PIVOTS = ("agora", "entao", "dessa", "desta", "enfim", "bom", "bora")

_TIES = ("com", "pra", "por", "e", "mais", "eh", "vai", "vao", "so", "em")
_LONG_STRETCH, _NEAR = 10, 2


def is_past(key: str) -> bool:
    return bool(_PAST.fullmatch(key))


def play_words(passage: Passage, span: Span) -> Iterator[int]:
    return (start for name in _PLAY_WORDS for start, _ in passage.find(name, span))


def acts(passage: Passage, span: Span) -> bool:
    """Whether any word here may be of a play that is yet to happen."""
    return any(not is_past(passage.key(place)) for place in play_words(passage, span))


def _is_a_noun(passage: Passage, place: int) -> bool:
    is_exclaimed = (
        passage.key(place - 1) == "que"
        and passage.clause(place).start == place - 1
        and passage.key(place - 2) != OWN
    )
    return (
        bool(passage.tokens[place].article)
        or passage.key(place - 1) in _BEFORE_A_NOUN
        or is_exclaimed
    )


def play_verbs(passage: Passage, span: Span) -> list[int]:
    """Play words that are no nouns and not in the past: the `toca` of an order."""
    found = play_words(passage, span)
    return [
        p
        for p in found
        if not is_past(passage.key(p)) and (passage.key(p) == OWN or not _is_a_noun(passage, p))
    ]


def is_negated(passage: Passage, place: int) -> bool:
    return passage.has(Span(passage.clause(place).start, place), "nao", "nem", "nunca")


def stretch(passage: Passage, place: int) -> Span:
    """The clause, or the part of it between two words that turn to something else."""
    clause = passage.clause(place)
    pivots = [p for p in range(*clause) if passage.key(p) in _PIVOTS and p != place + 1]
    start = max([clause.start, *(p for p in pivots if p <= place)])
    return Span(start, min([clause.end, *(p for p in pivots if p > place)]))


def looks_back(passage: Passage, span: Span) -> bool:
    """Whether these words tell of what has happened, with no order among them."""
    tokens = passage.tokens[span.start : span.end]
    is_told = any(is_past(token.key) and not token.is_taken for token in tokens)
    if not is_told and not passage.first("aside.looking_back", span):
        return False
    # `tentou chutar` and `saiu jogando` are still the past.
    return all(passage.key(place).endswith(("r", "ndo")) for place in play_verbs(passage, span))


def is_only_names(passage: Passage, span: Span) -> bool:
    fillers = {start for start, _ in passage.find("play.fillers", span)}
    others = (passage.tokens[place] for place in range(*span) if place not in fillers)
    return all(t.key in (OWN, RIVAL, "principal") or t.is_taken or t.key.isdigit() for t in others)


def is_listed(passage: Passage, place: int) -> bool:
    """Beside another name, or marked as the principal."""
    beside = (passage.listed_with(place, step, commas=True) for step in (-1, 1))
    return any(names[1:] for names in beside) or passage.has(passage.sentence(place), "principal")


def verb_of(passage: Passage, place: int) -> Span:
    """The word after his name, if it is in the same clause."""
    verb = place + 1
    while passage.key(verb) in _BEFORE_A_VERB:
        verb += 1
    return Span(verb, min(verb + 1, passage.clause(place).end))


def does_something(passage: Passage, place: int) -> bool:
    """His clause has a subject of ours, and a verb that tells of no mere state."""
    words = stretch(passage, place)
    first = min(place, *passage.mentions(words))
    verb = verb_of(passage, passage.listed_with(first, 1)[-1])
    is_subject = first == words.start or passage.key(first - 1) in ("e", "ai", *_PIVOTS)
    is_verb = verb.end > verb.start and _PRESENT.fullmatch(passage.key(verb.start))
    return is_subject and bool(is_verb) and not passage.first("aside.states", verb)


def is_adrift(passage: Passage, place: int) -> bool:
    """In a long run of words with no punctuation, nothing ties this one to the play."""
    words = stretch(passage, place)
    if words.end - words.start <= _LONG_STRETCH or passage.tokens[place].is_capitalised:
        return False
    near = Span(max(words.start, place - _NEAR), min(words.end, place + _NEAR + 1))
    after = passage.key(place + 1)
    is_tied = passage.key(place - 1) in _TIES or (after != "que" and _PRESENT.fullmatch(after))
    return not (is_tied or acts(passage, near) or is_listed(passage, place))


def goes_on(passage: Passage, sentence: Span) -> bool:
    """Whether the sentence is about whoever the one before it was: `Ele toca`, `Gira e chuta`."""
    opening = Span(
        sentence.start,
        min(
            sentence.start + 1 + (passage.key(sentence.start) in ("e", "ai", "depois", "agora")),
            sentence.end,
        ),
    )
    is_label = any(passage.first(name, opening) for name in LABELS)
    is_verb = any(not _is_a_noun(passage, place) for place in play_words(passage, opening))
    is_verb |= is_past(passage.key(opening.end - 1))
    has_no_subject = not passage.mentions(Span(opening.start, min(opening.end + 1, sentence.end)))
    return passage.has(opening, "ele", "ela", "eles", "elas", "dois", "duas") or (
        is_verb and has_no_subject and not is_label
    )
