"""Cuts a line into tokens, and marks its values: `Hab: 4` by its label, `5/4/10` by a legend.

Joined again, the tokens give the line back: nothing is dropped here.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..text import fold
from . import vocabulary
from .draft import Draft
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
# Keys of fields, in the order of the numbers.
Order = tuple[str, ...]
_CONNECTIVES = ("e", "x", "depois")
_OUTFIELD_PLAYERS = 10
_LONGEST_SEPARATOR = 3


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    gap: str = ""
    # The text as `fold` leaves it; of a field, its value.
    word: str = ""
    key: str = ""

    @property
    def is_stat(self) -> bool:
        return self.key in STAT_KEYS


Tokens = Sequence[Token]
_EDGE = Token("break", "", " ")


def at(tokens: Tokens, place: int) -> Token:
    """Past either end, an empty separator."""
    return tokens[place] if 0 <= place < len(tokens) else _EDGE


def first_of(tokens: Tokens, kind: Kind) -> int:
    """The place of the first of that kind, or else 0."""
    return next((place for place, token in enumerate(tokens) if token.kind == kind), 0)


def outside_brackets(tokens: Tokens) -> list[bool]:
    depth, outside = 0, []
    for token in tokens:
        depth = max(0, depth + (token.kind == "open") - (token.kind == "close"))
        outside.append(depth == 0)
    return outside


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
    if at(tokens, start).word not in _FIRST_WORDS or tokens[start].kind != "word":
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
    point, decimals = at(tokens, end), at(tokens, end + 1)
    if point.text in (",", ".") and decimals.kind == "number" and not point.gap + decimals.gap:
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
    opens_stats = at(tokens, value).kind == "open" or label_at(tokens, value)[0] in STAT_KEYS
    if key == "detail" and opens_stats:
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


def stat_places(tokens: Tokens) -> list[int]:
    return [place for place, token in enumerate(tokens) if token.is_stat]


def _label_run(tokens: Tokens, start: int) -> tuple[Order, int]:
    keys: list[str] = []
    place = end = start
    while place < len(tokens) and place - end <= _LONGEST_SEPARATOR:
        key, after = label_at(tokens, place)
        # In `o número é HA/CE/PC`, the first word is no part of the legend.
        is_listed = bool(keys) or at(tokens, after).text in ("/", "|", "-", ",", ";")
        is_shirt = key == "number" and (is_listed or tokens[place].word == "camisa")
        if key in (*STAT_KEYS, "age") or is_shirt:
            # `HA = habilidade` names one stat twice.
            keys += [key] if keys[-1:] != [key] else []
            place = end = after
        elif keys and (not tokens[place].word or tokens[place].word in _CONNECTIVES):
            place += 1
        else:
            break
    return tuple(keys), end


def _take_legend(tokens: Tokens) -> tuple[Order, Tokens]:
    """The legend on this line, if there is one, and the line without it."""
    start = 0
    while start < len(tokens):
        order, end = _label_run(tokens, start)
        if "ha" in order and len(set(order)) == len(order) > 1 and {"ce", "pc"} & set(order):
            rest = list(tokens[end:])
            first = next((n for n, token in enumerate(rest[:4]) if token.word), None)
            # In `(HA , CE 3)` a value is missing, and in `HA/CE: 4/3` none is.
            has_value = first is not None and rest[first].kind == "number"
            if not has_value or _run(rest, first or 0)[1] == len(order):
                in_brackets = at(tokens, start - 1).kind == "open" and at(rest, 0).kind == "close"
                return order, [*tokens[: start - in_brackets], *rest[in_brackets:]]
        start = max(end, start + 1)
    return (), tokens


def _legend_in_prose(tokens: Tokens) -> Order:
    """`o primeiro número é a habilidade, depois vem o CE e por fim o PC`."""
    keys = (label_at(tokens, place)[0] for place in range(len(tokens)))
    order = tuple(dict.fromkeys(key for key in keys if key in STAT_KEYS))
    return order if len(order) == len(STAT_KEYS) else ()


def _next_number(tokens: Tokens, place: int) -> int | None:
    for after in range(place + 1, min(place + 2 + _LONGEST_SEPARATOR, len(tokens))):
        if tokens[after].kind == "number":
            return after
        if tokens[after].key or (tokens[after].word and tokens[after].word not in ("e", "x")):
            break
    return None


def _run(tokens: Tokens, start: int) -> tuple[int, int, str]:
    """Where the numbers with one same separator end, how many they are, and the separator."""
    last, count, separator = start, 1, ""
    while (after := _next_number(tokens, last)) is not None:
        between = "".join(token.text for token in tokens[last + 1 : after]) or " "
        between = between.replace("–", "-").replace("—", "-")
        # The `e` of `4, 3 e 10` closes the list.
        if separator not in ("", between) and (separator, between, count) != (",", "e", 2):
            break
        last, count, separator = after, count + 1, separator or between
    return last + 1, count, separator


def _clings(tokens: Tokens, start: int, end: int) -> bool:
    """True for the ends of `4,5/3/10`, `R9 4 3` and `4/3/1O`."""
    before, after = at(tokens, start - 1), at(tokens, end)
    if (before.word and not tokens[start].gap) or (after.word and not after.gap):
        return True
    if before.text in ("-", "+", "−") and before.gap and not tokens[start].gap:
        return True
    left = at(tokens, start - 2).kind == "number" and not before.gap + tokens[start].gap
    right = at(tokens, end + 1).kind == "number" and not after.gap + at(tokens, end + 1).gap
    return (left and before.text in (",", ".")) or (right and after.text in (",", "."))


def _runs(tokens: Tokens, size: int) -> list[tuple[int, int, str]]:
    """The start, end and separator of every run of exactly `size` numbers."""
    found, place = [], 0
    while place < len(tokens):
        end, count, separator = (
            _run(tokens, place) if tokens[place].kind == "number" else (0, 0, "")
        )
        is_date = any(len(token.word) > 3 for token in tokens[place:end])
        if count == size and not is_date and not _clings(tokens, place, end):
            found.append((place, end, separator))
            place = end
        else:
            # The last of two numbers may be the first of a run: `Caê 11 4/3/10`.
            place = max(place + 1, end - 1)
    return found


def _is_formation(run: Tokens, separator: str) -> bool:
    figures = [int(token.text) for token in run if token.kind == "number"]
    return separator in ("-", "x") and sum(figures) == _OUTFIELD_PLAYERS and max(figures) <= 6


def _has_dashed_stats(tokens: Tokens, order: Order) -> bool:
    return any(
        separator in ("-", "x") and not _is_formation(tokens[start:end], separator)
        for start, end, separator in _runs(tokens, len(order))
    )


def _mark_bare_numbers(tokens: Tokens, order: Order, *, formations: bool) -> list[Token]:
    """Makes fields of bare numbers. `formations` is true where `4-4-2` cannot be a player's."""
    marked = list(tokens)
    for start, end, separator in reversed(_runs(tokens, len(order))):
        run = tokens[start:end]
        if formations and _is_formation(run, separator):
            continue
        values = [token.text for token in run if token.kind == "number"]
        fields = [Token("field", "", "", v, key) for key, v in zip(order, values, strict=True)]
        fields[0].text, fields[0].gap = text_of(run), run[0].gap
        marked[start:end] = fields
    return marked


@dataclass
class TextLine:
    number: int
    tokens: Tokens
    # True below a blank line or a drawn rule.
    after_gap: bool
    # The order of bare numbers that holds here, and whether this line is what sets it.
    order: Order = ()
    is_legend: bool = False


def mark_lines(lines: list[TextLine], draft: Draft) -> None:
    """A legend holds from its line down; the first also holds above it."""
    for line in lines:
        line.order, rest = _take_legend(line.tokens)
        line.tokens, line.is_legend = mark_fields(rest), bool(line.order)
        # With no labelled HA on the line, the `PC` of `PC 5/4/10` is a player.
        if {t.key for t in line.tokens if t.is_stat} == {"pc"} and _runs(rest, 3):
            line.tokens = mark_fields([_as_name(token) for token in rest])
    bare = [line for line in lines if not stat_places(line.tokens)]
    legends = [line for line in lines if line.is_legend]
    order = legends[0].order if legends else _order_in_prose(bare, draft)
    if not order:
        return
    if len({line.order for line in legends}) > 1:
        draft.doubt("há legendas diferentes; cada uma vale da sua linha para baixo")
    for line in lines:
        line.order = order = line.order or order
    formations = not any(_has_dashed_stats(line.tokens, line.order) for line in bare)
    for line in lines:
        # The first line may be `Vila Nova (4-4-2)` on any sheet.
        is_title = line is lines[0] or line.is_legend
        line.tokens = _mark_bare_numbers(line.tokens, line.order, formations=formations or is_title)


def _as_name(token: Token) -> Token:
    """Folded as initials, `PC` is no stat's label."""
    return Token("word", token.text, token.gap, "p c") if token.word == "pc" else token


def _order_in_prose(lines: list[TextLine], draft: Draft) -> Order:
    for line in lines if any(_runs(line.tokens, 3) for line in lines) else ():
        if order := _legend_in_prose(line.tokens):
            shown = "/".join(order).upper()
            draft.doubt(f"pela linha {line.number}, li os números soltos na ordem {shown}")
            line.tokens = []
            return order
    return ()
