"""Tells comments, talk, legends and a card's lines from a player's own line."""

from narrador.reading.sheets import labels, prose, vocabulary
from narrador.reading.sheets.tokens import Tokens, at, text_of, trimmed
from narrador.reading.text import fold

_LEGEND_WORDS = vocabulary.terms(
    "legenda,ordem,formato,atributos,atributo,numeros,valores,stats,sequencia,modelo,notas"
)


def is_commented(tokens: Tokens) -> bool:
    """`#10 Paulo` is a shirt number, and `# 10 Paulo` a comment."""
    start = text_of(tokens[:2])
    return start.startswith("//") or (start.startswith("#") and not start[1:2].isdigit())


def is_fields_only(tokens: Tokens) -> bool:
    first = at(trimmed(tokens), 0)
    first = at(trimmed(tokens), 1) if first.kind == "open" else first
    return bool(first.key) and first.key not in vocabulary.NAME_KEYS and first.text[:1] != "#"


def has_bare_numbers(tokens: Tokens) -> bool:
    """A name and then `4/3/10`: not a formation, a date, a score or a sentence."""
    words = [token for token in tokens if token.word and token.kind != "field"]
    numbers = [token.text for token in words[1:] if token.kind == "number"]
    if len(numbers) < 3 or max(map(len, numbers)) > 3 or prose.is_chatter(text_of(tokens)):
        return False
    return len(numbers) > 5 or sum(map(int, numbers)) != 10


def is_talk(tokens: Tokens) -> bool:
    """`o João subiu pra HA 7` is about a player, and is not his line."""
    keys = {token.key for token in tokens}
    first = next((n for n, token in enumerate(tokens) if labels.is_stat(token)), len(tokens))
    is_whole = keys.issuperset(vocabulary.STAT_KEYS) or at(tokens, first - 1).kind == "open"
    if is_whole or "name" in keys or tokens[0].kind == "number":
        return False
    before = text_of(tokens[:first])
    says_all = fold(before).partition(" ")[0] in ("todos", "todas", "todo")
    return says_all or (prose.is_chatter(before) and prose.is_sentence(before))


def only_explains(text: str) -> bool:
    """What is left of a legend's line, when it is not a title or a player."""
    words = fold(text).split()
    titles = all(word in vocabulary.COLUMNS or word in vocabulary.NAME_PARTICLES for word in words)
    return (
        titles or not _LEGEND_WORDS.isdisjoint(words) or text.islower() or prose.is_sentence(text)
    )
