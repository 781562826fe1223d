"""Groups one player's tokens into segments: the stretches between separators and fields."""

from narrador.reading.sheets import labels
from narrador.reading.sheets.tokens import Token, Tokens, at, merged, text_of, trimmed
from narrador.reading.sheets.vocabulary import STAT_KEYS

_NAME_SUFFIXES = ("jr", "sr", "junior", "filho", "neto", "ii", "iii")


class Segment:
    def __init__(self, tokens: Tokens, before: Token, *, bracketed: bool, late: bool) -> None:
        self.tokens = tokens
        # The separator or label that leads to it.
        self.before = before
        self.bracketed = bracketed
        # True after the first stat, where a name is not expected.
        self.late = late

    @property
    def text(self) -> str:
        return text_of(self.tokens)

    @property
    def label(self) -> str:
        return self.before.key if self.before.kind == "label" else ""


def _divides(tokens: Tokens, place: int, lead: Token) -> bool:
    token, following = tokens[place], at(tokens, place + 1)
    if token.kind == "break":
        if lead.key == "detail" and lead.kind == "label":
            return token.text != "/" and (token.text != "," or bool(following.gap))
        named = at(tokens, place - 1).kind == "word"
        return not (token.text == "," and named and following.word in _NAME_SUFFIXES)
    hugs_a_field = (token.text in '{<"“' and following.kind == "field") or (
        token.text in '}>"”' and at(tokens, place - 1).kind == "field"
    )
    return hugs_a_field or token.kind in ("open", "close", "field", "label")


def split(tokens: Tokens) -> list[Segment]:
    segments = []
    start, depth, late, lead = 0, 0, False, at(tokens, -1)
    for place in range(len(tokens) + 1):
        if place < len(tokens) and not _divides(tokens, place, lead):
            continue
        token = at(tokens, place)
        inside = trimmed(tokens[start:place]) if start < place else ()
        if inside:
            segments.append(Segment(inside, lead, bracketed=depth > 0, late=late))
        # A label reaches its value across an opening bracket: `Posição: (GO)`.
        if inside or lead.kind != "label" or token.kind != "open":
            lead = token
        start = place + 1
        depth = max(0, depth + (token.kind == "open") - (token.kind == "close"))
        late = late or token.key in STAT_KEYS
    return segments


def with_mistyped_stats(tokens: Tokens, name_start: int) -> Tokens:
    """A stat's label with no number is a mistake, unless it reads as a name: `PC Caju`.

    It becomes a field, so that the error can name the stat and what stands for its value.
    """
    given = {token.key for token in tokens if labels.is_stat(token)}
    marked: list[Token] = []
    place, depth, late = 0, 0, False
    while place < len(tokens):
        token = tokens[place]
        key, end = labels.label_at(tokens, place)
        depth += (token.kind == "open") - (token.kind == "close")
        late = late or labels.is_stat(token)
        if key in STAT_KEYS and key not in given and (given or key == "ha"):
            has_colon = at(tokens, end).text in (":", "=") and at(tokens, end + 1).kind != "open"
            value = at(tokens, end + has_colon)
            is_value = value.kind in ("word", "other", "ornament")
            is_value = is_value and labels.label_at([value], 0)[0] not in STAT_KEYS
            if depth > 0 or late or has_colon or (is_value and place > name_start):
                end += has_colon + is_value
                shown = value.text if is_value else "(vazio)"
                marked.append(merged(tokens[place:end], "field", key, shown))
                given.add(key)
                place, late = end, True
                continue
        marked.append(token)
        place += 1
    return marked
