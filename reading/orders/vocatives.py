"""`Paulo, tu bate o escanteio` reads as `Paulo bate o escanteio`."""

import re

from .tokens import OWN, Token

_YOU = ("tu", "voce", "ce", "oce")
_IMPERATIVE = re.compile(r"\w{2,}[ae]|vai|vem|sai|faz|de|poe|nao|se")
_NO_VERBS = ("que", "porque", "pra", "nunca", "sempre", "hoje", "agora", "calma", "dupla")


def _is_told(tokens: list[Token], place: int) -> bool:
    """A name alone at the head of its sentence, a comma, and then an order with no subject."""
    name, after = tokens[place], tokens[place + 1]
    opens = place == 0 or tokens[place - 1].sentence != name.sentence
    is_verb = _IMPERATIVE.fullmatch(after.key) and after.key not in _NO_VERBS and not after.article
    return name.key == OWN and opens and after.pause == "," and (after.key in _YOU or bool(is_verb))


def join(tokens: list[Token]) -> list[Token]:
    told = [place for place in range(len(tokens) - 1) if _is_told(tokens, place)]
    joined = {tokens[place + 1].clause: tokens[place].clause for place in told}
    for place in told:
        tokens[place + 1].pause = ""
    for token in tokens:
        token.clause = joined.get(token.clause, token.clause)
    pronouns = {place + 1 for place in told if tokens[place + 1].key in _YOU}
    return [token for place, token in enumerate(tokens) if place not in pronouns]
