"""Tells a shirt number from the other numbers in a post."""

from ...rules.state import TeamState
from .surroundings import LINKS, Surroundings
from .tokens import OWN, RIVAL

_SHIRT_WORDS = ("camisa", "numero", "camiseta")
_BEFORE_A_SHIRT = (*LINKS, "pra", "sai", "entra", "principal", "vai", "vao", "sem")
_DICE_WORDS = ("deu", "deram", "tirei", "rolei", "dados", "dado")
_SHORT_VERBS = ("vai", "vem", "fica", "faz", "sai", "cai", "poe", "tambem", "so", "ja", "se")
_LOOK_BACK = 8


def _counts_something(around: Surroundings, place: int) -> bool:
    has_unit = (
        around.key(place, 1)
        and not around.tokens[place + 1].pause
        and around.starts("aside.units", place + 1)
    )
    is_a_die = any(around.key(place, -step) in _DICE_WORDS for step in range(1, _LOOK_BACK))
    is_counted = around.tokens[place].article in ("plural", "one") or around.follows(
        "aside.counted", place
    )
    return bool(has_unit) or is_a_die or is_counted


def _is_a_shirt(around: Surroundings, place: int) -> bool:
    token, before, after = around.tokens[place], around.key(place, -1), around.key(place, 1)
    if before in _SHIRT_WORDS:
        return True
    if _counts_something(around, place):
        return False
    if token.article or around.is_listed(place):
        return True
    if before in (OWN, RIVAL) and token.pause in ("", "("):
        # `3 4 5` is a list; `Paulo (10)` is one player.
        return around.tokens[place - 1].text.isdigit()
    if after == "que":
        return False
    if before and not token.pause:
        is_chosen = before == "de" and around.key(place, -2) in ("vou", "vai", "vamos", "vo")
        return (
            before in _BEFORE_A_SHIRT
            or is_chosen
            or (after.isdigit() and around.follows("play.verbs", place))
        )
    # Opening a clause, it needs a verb or nothing after it: `7 de ME é muito` names nobody.
    is_alone = (
        not after or bool(around.tokens[place + 1].pause) or after in (*LINKS, "principal", OWN)
    )
    is_verb = after in _SHORT_VERBS or (
        after.endswith(("a", "e")) and after not in around.vocabulary.known
    )
    return is_alone or after.isdigit() or is_verb or around.plays(place)


def _mark(around: Surroundings, place: int, team: TeamState) -> None:
    token = around.tokens[place]
    start = place - (around.key(place, -1) in _SHIRT_WORDS)
    wearers = tuple(
        i for i, p in enumerate(team.players) if str(p.sheet.number) == token.key.lstrip("0")
    )
    if around.is_aimed_at(start, place + 1):
        token.key = RIVAL
    elif wearers or token.article or start < place:
        token.key, token.players = OWN, wearers
    if start < place:
        word = around.tokens[start]
        word.key = ""
        token.start, token.article, token.pause = word.start, word.article, word.pause


def mark(around: Surroundings, team: TeamState) -> None:
    """Leaves an empty key where a word such as `camisa` has joined its number."""
    places = range(len(around.tokens))
    # Both ways, since a number is known for a shirt by the names on either side of it.
    for place in [*places, *reversed(places)]:
        if around.tokens[place].key.isdigit() and _is_a_shirt(around, place):
            _mark(around, place, team)
