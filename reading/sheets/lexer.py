"""Cuts a line into tokens, and marks its labelled values, such as `Hab: 4` and `camisa 10`.

Joined again, the tokens give the line back: nothing is dropped here.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from ..text import fold
from . import vocabulary
from .vocabulary import STAT_KEYS

# `glue` is a dot, or a hyphen inside a word; `field` and `label` come from `mark_fields`.
Kind = Literal[
    "word", "number", "break", "open", "close", "glue", "ornament", "other", "field", "label"
]
_TOKEN = re.compile(r"( *)([^\W\d_]+(?:['’‘`´][^\W\d_]+)*|\d+|[-=]+>|\.\.+|--+|[^ ])")
_BREAKS = frozenset("\t|│┃║/\\,;:=•·–—…→➜➔⇒")
_ORNAMENTS = frozenset("*_~#`»«‣⁃\N{ZERO WIDTH JOINER}\N{VARIATION SELECTOR-16}\u20e3")
# Of all pictures, these may say that a player is out.
_WARNING_SIGNS = frozenset("❌✖✘✗🚑🚫⛔🟥🤕\ufffd")

# Without spaces, so that `H.A.` and `C. Emocional` need no spelling of their own.
_KEYS = {
    label.replace(" ", ""): key
    for label, key in vocabulary.COLUMNS.items()
    if key not in ("team", "manager", "feminine")
}
_FIRST_WORDS = frozenset(label.partition(" ")[0] for label in vocabulary.COLUMNS) | {"h", "c"}
_LONGEST_LABEL = 7
_LINKS = (":", "=", "-", "–", "—", "\t", "→", "->", "=>", "…")
_ARROWS = ("→", "->", "-->", "=>", ">", "➜", "➔", "⇒", "➡")
_ALSO_NAMES = ("pe", "capitao", "capita")
_UNITS = {"anos": "age", "kg": "detail", "cm": "detail"}


class Token:
    __slots__ = ("gap", "key", "kind", "text", "word")

    def __init__(self, kind: Kind, text: str, gap: str = "", word: str = "", key: str = "") -> None:
        self.kind, self.text, self.gap, self.key = kind, text, gap, key
        # The text as `fold` leaves it; of a field, its value.
        self.word = word


Tokens = Sequence[Token]
_EDGE = Token("break", "", " ")


def at(tokens: Tokens, place: int) -> Token:
    """Past either end, an empty separator."""
    return tokens[place] if 0 <= place < len(tokens) else _EDGE


def text_of(tokens: Tokens) -> str:
    return "".join([token.gap + token.text for token in tokens]).strip()


def merged(tokens: Tokens, kind: Kind, key: str = "", value: str = "") -> Token:
    return Token(kind, text_of(tokens), tokens[0].gap, value, key)


def has_content(tokens: Tokens) -> bool:
    return any(token.kind in ("word", "number", "field") for token in tokens)


def _kind_of_sign(sign: str, line: str) -> Kind:
    if sign in _BREAKS or len(sign) > 1:
        return "break"
    if sign in "()[]":
        return "open" if sign in "([" else "close"
    if sign in ".-":
        return "glue"
    is_picture = unicodedata.category(sign) in ("So", "Sk", "Cf") and sign not in _WARNING_SIGNS
    is_pointer = (sign == ">" and "<" not in line) or (sign == "+" and line.startswith("+"))
    return "ornament" if sign in _ORNAMENTS or is_picture or is_pointer else "other"


def tokenise(line: str) -> list[Token]:
    tokens = []
    for gap, text in _TOKEN.findall(line):
        if text.isdecimal():
            tokens.append(Token("number", text, gap, text))
        elif text[0].isalnum():
            # `Cê` is a nickname, and must not fold into a stat.
            plain = (text.isascii() and text.isalpha()) or text in ("Cê", "cê")
            tokens.append(Token("word", text, gap, text.lower() if plain else fold(text)))
        else:
            tokens.append(Token(_kind_of_sign(text, line), text, gap))
    for place, token in enumerate(tokens):
        if token.text == "-" and (token.gap or not place or at(tokens, place + 1).gap):
            token.kind = "break"
    return tokens


def trimmed(tokens: Tokens) -> Tokens:
    """Without the ornaments and punctuation at either end, but for the dot of `Jr.`."""
    start, end = 0, len(tokens)
    while start < end and tokens[start].kind in ("ornament", "glue", "break"):
        start += 1
    while start < end and tokens[end - 1].kind in ("ornament", "glue", "break"):
        end -= 1
    last = at(tokens, end - 1)
    is_short = last.kind == "word" and (len(last.text) == 1 or last.word in ("jr", "sr"))
    return tokens[start : end + (is_short and at(tokens, end).text == ".")]


def label_at(tokens: Tokens, start: int) -> tuple[str, int]:
    """The key of the longest label that starts here, and where it ends. No key if none does."""
    found, spelled = ("", start), ""
    if tokens[start].word not in _FIRST_WORDS or tokens[start].kind != "word":
        return found
    for end, token in enumerate(tokens[start : start + _LONGEST_LABEL], start + 1):
        if token.kind == "word":
            spelled += token.word
            if spelled in _KEYS:
                found = _KEYS[spelled], end + (at(tokens, end).text == ".")
        elif token.kind != "glue":
            break
    return found


def _past_gloss(tokens: Tokens, key: str, end: int) -> int:
    """Skips the bracket of `Habilidade (HA)` and of `CE (1 a 5):`."""
    if at(tokens, end).kind != "open":
        return end
    close = next((n for n in range(end, end + 8) if at(tokens, n).kind == "close"), end)
    repeats = close > end + 1 and label_at(tokens, end + 1) == (key, close)
    return close + 1 if repeats or (close > end and at(tokens, close + 1).text == ":") else end


def _past_links(tokens: Tokens, place: int) -> int:
    for _ in range(6):
        token = at(tokens, place)
        is_sign = token.text == "-" and not at(tokens, place + 1).gap
        is_link = token.text in _LINKS or token.text.startswith("..") or token.text in ("*", "_")
        if not is_link or (is_sign and at(tokens, place + 1).kind == "number"):
            break
        place += 1
    return place


def _number_end(tokens: Tokens, start: int) -> int:
    """Takes in whatever clings to the digits, so that `4,5`, `1O` and `4²` are seen whole."""
    end = start + (at(tokens, start).text in ("-", "+", "−") and not at(tokens, start + 1).gap)
    if at(tokens, end).kind != "number":
        return start
    end += 1
    mark_fields, decimals = at(tokens, end), at(tokens, end + 1)
    if (
        mark_fields.text in (",", ".")
        and decimals.kind == "number"
        and not mark_fields.gap + decimals.gap
    ):
        end += 2
    while (token := at(tokens, end)).kind in ("word", "number") and not token.gap:
        if label_at(tokens, end)[0] in STAT_KEYS:
            break
        end += 1
    return end


def _figure(tokens: Tokens, start: int, key: str, label_end: int) -> tuple[Token, int] | None:
    first = _past_links(tokens, label_end)
    first += at(tokens, first).word == "de" or at(tokens, first).text == "#"
    bracketed = at(tokens, first).kind == "open"
    end = _number_end(tokens, first + bracketed)
    if end == first + bracketed or (bracketed and at(tokens, end).kind != "close"):
        return None
    value = text_of(tokens[first + bracketed : end])
    end += bracketed or (key == "age" and at(tokens, end).word == "anos")
    if at(tokens, end).text in _ARROWS and at(tokens, end + 1).kind == "number":
        newer = _number_end(tokens, end + 1)
        value, end = f"{value}→{text_of(tokens[end + 1 : newer])}", newer
    elif key == "pc" and text_of(tokens[end : end + 2]) == f"/{value}":
        end += 2
    return merged(tokens[start:end], "field", key, value), end


def _opens_stats(tokens: Tokens, place: int) -> bool:
    if at(tokens, place).kind == "open":
        return True
    return place < len(tokens) and label_at(tokens, place)[0] in STAT_KEYS


def _labelled(tokens: Tokens, start: int) -> tuple[Token, int] | None:
    key, end = label_at(tokens, start)
    if not key:
        return None
    end = _past_gloss(tokens, key, end)
    links = text_of(tokens[end : _past_links(tokens, end)]) or at(tokens, end).text
    has_colon = ":" in links or "=" in links
    if key in STAT_KEYS or key in ("number", "age"):
        is_preposition = tokens[start].text == "no" and start and not has_colon
        found = None if is_preposition else _figure(tokens, start, key, end)
        if found or key in STAT_KEYS or not has_colon:
            return found
    if key in ("reserve", "starter") and at(tokens, end + 1).word not in ("sim", "nao", "s", "n"):
        return None
    value = _past_links(tokens, end)
    # In `Capitão Nascimento: HA 4`, the label is the end of a name.
    if key == "detail" and _opens_stats(tokens, value):
        return None
    # `Pé - direito` is a card's field, and `Pé - HA 4` a player.
    is_nickname = tokens[start].word in _ALSO_NAMES and any(t.kind == "number" for t in tokens)
    opens_line = not start and value > end and not is_nickname
    needs_no_link = key in ("sector", "position") and at(tokens, end).kind == "word"
    if has_colon or opens_line or (needs_no_link and tokens[start].word not in ("home", "role")):
        end = _past_links(tokens, end)
        return merged(tokens[start:end], "label", key), end
    return None


def _unlabelled(tokens: Tokens, start: int) -> tuple[Token, int] | None:
    """`#10`, `23 anos` and `1,80m` need no label."""
    token, following = tokens[start], at(tokens, start + 1)
    if token.text == "#" and following.kind == "number":
        # A `#` that opens the line is kept, as it may have been meant to comment the player out.
        value = following.text if start or following.gap else f"#{following.text}"
        return merged(tokens[start : start + 2], "field", "number", value), start + 2
    if token.kind != "number":
        return None
    # `10 CM` is a shirt and a midfielder.
    if following.word in _UNITS and (following.word != "cm" or len(token.text) == 3):
        return merged(tokens[start : start + 2], "field", _UNITS[following.word]), start + 2
    if following.text in (",", ".") and token.text == "1" and at(tokens, start + 3).text == "m":
        return merged(tokens[start : start + 4], "field", "detail"), start + 4
    return None


def _follows_a_number(tokens: Tokens, place: int) -> bool:
    return at(tokens, place - 1 - (at(tokens, place - 1).word == "de")).kind == "number"


def _values_first(tokens: Tokens) -> Tokens:
    """Turns `4 HA, 2 CE` round, when every label has a number before it and the last none after."""
    places = [n for n, token in enumerate(tokens) if token.word in vocabulary.STATS]
    # A name ahead of the figures may be a label's word: `PC Caju (4 HA)`.
    places = [n for n in places if n > places[0] or _follows_a_number(tokens, n)]
    numbers = [n - 2 if at(tokens, n - 1).word == "de" else n - 1 for n in places]
    has_ha = any(vocabulary.STATS[tokens[n].word] == "ha" for n in places)
    if not has_ha or any(at(tokens, n).kind != "number" for n in numbers):
        return tokens
    ends = [label_at(tokens, place)[1] for place in places]
    if next((t.kind for t in tokens[ends[-1] :] if t.word), "") == "number":
        return tokens
    turned = list(tokens)
    for number, place, end in reversed(list(zip(numbers, places, ends, strict=True))):
        # The `4,` of `4,5 HA` belongs to the value.
        is_half = at(tokens, number - 2).kind == "number" and not tokens[number].gap
        first = number - 2 if is_half and tokens[number - 1].text in ",." else number
        value = text_of(tokens[first : number + 1])
        turned[first:end] = [merged(tokens[first:end], "field", label_at(tokens, place)[0], value)]
    return turned


def mark_fields(tokens: Tokens) -> list[Token]:
    """Each label and its number become one `field`; a label of text becomes a `label`."""
    tokens = _values_first(tokens)
    marked, place = [], 0
    while place < len(tokens):
        find = _labelled if tokens[place].kind == "word" else _unlabelled
        token, place = find(tokens, place) or (tokens[place], place + 1)
        marked.append(token)
    return marked


def is_stat(token: Token) -> bool:
    return token.key in STAT_KEYS


def has_stats(tokens: Tokens) -> bool:
    return any(token.key in STAT_KEYS for token in tokens)
