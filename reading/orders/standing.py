"""Tells a player who is put into the play from one who is only talked about."""

from ...rules.choices import SHOTS
from ...rules.state import Action
from . import grammar
from .passage import Passage
from .vocabulary import Span


def _is_talk(passage: Passage, place: int, words: Span) -> bool:
    if passage.is_for_later(words):
        return True
    for talk in passage.find("aside.talk", words):
        if talk.start > place:
            is_in_the_order = grammar.acts(passage, Span(words.start, talk.start))
        else:
            rest = Span(talk.end, words.end)
            is_ordered = grammar.acts(passage, rest) or passage.has(
                Span(talk.end, place), "vai", "vao", "vou"
            )
            is_in_the_order = (
                talk.end <= place and is_ordered and not grammar.looks_back(passage, rest)
            )
        if not is_in_the_order:
            return True
    return False


def _is_carried_on(passage: Passage, place: int) -> bool:
    """`Paulo ergue a cabeça. Ele toca...`"""
    end = passage.sentence(place).end
    if end == len(passage.tokens):
        return False
    return grammar.acts(passage, passage.sentence(end)) and grammar.goes_on(
        passage, passage.sentence(end)
    )


def _told_of(passage: Passage, place: int, words: Span) -> bool | None:
    """For one who did something, or is some way. Role-play may tell an order in the past."""
    sentence, verb = passage.sentence(place), grammar.verb_of(passage, place)
    rest = Span(words.end, sentence.end)
    if passage.game.owed in SHOTS and not passage.mentions(rest):
        return None
    is_past = any(grammar.is_past(passage.key(p)) for p in range(*words))
    if is_past and passage.first("aside.looking_back", words):
        return False
    is_subject = verb.end > verb.start and passage.key(place - 1) not in ("de", "por", "em")
    if is_subject and (verbs := grammar.play_verbs(passage, rest)):
        has_new_subject = bool(passage.mentions(Span(rest.start, verbs[0])))
        # `Paulo sofreu a falta, mas quem bate é o Jorge`
        if passage.key(rest.start) in ("mas", "entao") and passage.mentions(rest):
            return False
        return None if has_new_subject else True
    # A question costs less than a player dropped in silence.
    return None if is_subject or grammar.is_listed(passage, place) else False


def _may_be_for_the_next_play(passage: Passage, place: int) -> bool:
    lists = ["play.waiting", *([] if passage.attacks else ["play.ready_to_counter"])]
    name = Span(place, place + 1)
    return passage.game.owed is Action.PLAY and any(passage.first(words, name) for words in lists)


def is_in(passage: Passage, place: int) -> bool | None:
    """True for a player put into the play, False for one talked about, None if unclear."""
    token, sentence = passage.tokens[place], passage.sentence(place)
    words = grammar.stretch(passage, place)
    if _is_talk(passage, place, words):
        return False
    is_keeper = token.players == (passage.team.keeper,) and passage.game.owed not in SHOTS
    if is_keeper and any(place in range(*span) for span in passage.find("play.around_the_keeper")):
        # Against a cross, he may well be meant to come out.
        return None if passage.game.owed is Action.CROSS and not passage.attacks else False
    if _may_be_for_the_next_play(passage, place):
        return None
    if token.is_shaky:
        return None if grammar.acts(passage, sentence) or passage.mentions(sentence)[1:] else False
    if grammar.looks_back(passage, words):
        return _told_of(passage, place, words)
    if grammar.play_verbs(passage, words) or passage.has(words, "principal"):
        return None if grammar.is_adrift(passage, place) else True
    if passage.game.owed in SHOTS and grammar.is_only_names(passage, words):
        return True
    if token.asks:
        may_order = grammar.play_verbs(passage, sentence) or place == sentence.start
        is_called = grammar.is_only_names(passage, words)
        return _is_carried_on(passage, place) or (None if may_order or is_called else False)
    verb = grammar.verb_of(passage, place)
    if not grammar.is_listed(passage, place) and passage.first("aside.states", verb):
        return _told_of(passage, place, words)
    # `Paulo fica` may put him in the play or keep him out of it.
    if verb.end == words.end and passage.first("aside.stays", verb):
        return None
    return _by_the_sentence(passage, place, words)


def _by_the_sentence(passage: Passage, place: int, words: Span) -> bool | None:
    """For one with no verb of play in his own clause."""
    sentence, is_listed = passage.sentence(place), grammar.is_listed(passage, place)
    if grammar.acts(passage, words):
        return True
    if verbs := grammar.play_verbs(passage, sentence):
        # `Paulo é bom, mas hoje não marca`
        is_alone = passage.mentions(sentence) == [place]
        return None if is_alone and all(grammar.is_negated(passage, v) for v in verbs) else True
    if not is_listed and (
        passage.first("aside.talk", sentence) or grammar.looks_back(passage, sentence)
    ):
        return None
    is_placed = (
        is_listed or grammar.acts(passage, sentence) or grammar.is_only_names(passage, words)
    )
    is_doing = grammar.does_something(passage, place) or _is_carried_on(passage, place)
    return is_placed or is_doing or None


def is_plain(passage: Passage, place: int) -> bool:
    """Whether more than the name itself says that this is an order."""
    is_bare = grammar.is_only_names(passage, passage.clause(place))
    return (
        is_bare
        or grammar.is_listed(passage, place)
        or grammar.acts(passage, passage.sentence(place))
    )
