"""Finds the players in a post: `@` for the author's own, `&` for rivals."""

from dataclasses import replace

from ...rules.field import Side
from . import shirts, vocatives
from .likeness import Likeness, Word
from .names import LONGEST_NAME, Cast, Fit
from .surroundings import LINKS, Surroundings
from .tokens import OWN, RIVAL, Token

_LONGEST_CLAUSE = 12
# `eu marco`, `aquela chuva`, `bem ligeiro`
_BEFORE_NO_NAME = ("eu", "aquele", "aquela", "bem", "muito", "muita", "tanto", "tanta", "cada")


def _join_names(
    cast: Cast, tokens: list[Token]
) -> tuple[list[Token], dict[int, dict[tuple[Side, int], Fit]]]:
    """One token a name, and by its place the players whom it fits."""
    words = [Word(token.key) for token in tokens]
    joined: list[Token] = []
    found, place = {}, 0
    while place < len(tokens):
        near = slice(place, place + LONGEST_NAME)
        fits = cast.fits(tokens[near], words[near])
        length = max((fit.length for fit in fits.values()), default=1)
        if fits:
            found[len(joined)] = fits
        joined.append(replace(tokens[place], end=tokens[place + length - 1].end))
        place += length
    return joined, found


def _is_in_a_names_place(around: Surroundings, place: int) -> bool:
    token = around.tokens[place]
    is_led_to = token.article == "the" or around.key(place, -1) in (*LINKS, "pra", "vai")
    clause = [
        other
        for other, near in enumerate(around.tokens[place : place + _LONGEST_CLAUSE], place)
        if near.clause == token.clause
    ]
    # Any word may open a sentence with a capital: `Bons estudos` is no Bonfim.
    opens_an_order = bool(token.pause) and (
        not clause[1:] or around.key(place, 1) == "principal" or any(map(around.plays, clause[:-1]))
    )
    return is_led_to or opens_an_order or around.is_listed(place)


def _rare_word(around: Surroundings, place: int, fit: Fit) -> bool | None:
    """Each of these three says whether the word is a name; None, if there is cause to ask."""
    if fit.likeness >= Likeness.SOUND or _is_in_a_names_place(around, place) or around.plays(place):
        return True
    # Right after a name stands its verb.
    return (
        False if fit.likeness is Likeness.TYPO and around.key(place, -1) in (OWN, RIVAL) else None
    )


def _common_part_of_a_name(around: Surroundings, place: int, word: str) -> bool | None:
    """The `Clara` of Ana Clara, and the `Gol` of Zé Gol."""
    token = around.tokens[place]
    alone = [replace(token, key=word)]
    if any(around.vocabulary[name].at(alone, 0) for name in ("play.verbs", "intent.hint_of_shot")):
        return False
    if around.is_listed(place) or token.is_capitalised or (token.pause and around.plays(place)):
        return True
    is_passed_to = around.key(place, -1) == "pra" and not token.article
    if is_passed_to and (around.follows("play.verbs", place - 1) or around.key(place, -2) == OWN):
        return True
    return None if _is_in_a_names_place(around, place) else False


def _common_word(around: Surroundings, place: int) -> bool | None:
    """Vitória, Sol, Pitbull."""
    token = around.tokens[place]
    if around.is_listed(place) or token.is_capitalised:
        return True
    if around.is_within("aside.figurative", place):
        return False
    others = around.candidates - {place}
    is_shouted = (around.tokens[other].text.isupper() for other in others)
    if token.text.isupper() or not (any(map(around.is_proper, others)) or any(is_shouted)):
        return True
    # He gives the other names their capitals, and not this one.
    if around.plays(place) or (around.key(place, -1) in ("com", "pra") and token.article == "the"):
        return True
    return None if any(around.key(place, other - place) for other in others) else False


def _is_a_name(around: Surroundings, place: int, fit: Fit, word: str) -> bool | None:
    article = around.tokens[place].article
    if fit.length > 1 or (around.is_proper(place) and article != "one"):
        return True
    if not around.tokens[place].pause and around.key(place, -1) in _BEFORE_NO_NAME:
        return False
    if article == "one" or (article == "plural" and not around.is_listed(place)):
        return False
    if word not in around.vocabulary.known:
        return _rare_word(around, place, fit)
    return (
        _common_word(around, place) if fit.is_whole else _common_part_of_a_name(around, place, word)
    )


def mark(text: str, side: Side, cast: Cast) -> list[Token]:
    tokens, found = _join_names(cast, cast.vocabulary.tokenize(text))
    around = Surroundings(tokens, cast.vocabulary, defends=side is not cast.game.ball.side)
    around.candidates = set(found)
    for place, fits in found.items():
        token, word = tokens[place], tokens[place].key
        own = {index: fit for (team, index), fit in fits.items() if team is side}
        if len(own) < len(fits) and around.is_aimed_at(place, place + 1):
            own = {}
        token.key = OWN if own else RIVAL
        token.players = tuple([index for index, fit in own.items() if fit.is_whole] or own)
        is_a_name = _is_a_name(around, place, max((own or fits).values()), word)
        token.is_shaky = is_a_name is None
        if is_a_name is False:
            token.key, token.players = word, ()
            around.candidates.remove(place)
    shirts.mark(around, cast.game.team(side))
    for token in tokens:
        token.key = cast.vocabulary.mended(token.key)
    return vocatives.join([token for token in tokens if token.key])
