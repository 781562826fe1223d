"""Cuts a line into tokens. Joined again, they give the line back: nothing is dropped here."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from narrador.reading.text import fold

# `glue` is a dot, or a hyphen inside a word; `field` and `label` come from `labels.mark`.
Kind = Literal[
    "word", "number", "break", "open", "close", "glue", "ornament", "other", "field", "label"
]
_TOKEN = re.compile(r"( *)([^\W\d_]+(?:['’‘`´][^\W\d_]+)*|\d+|[-=]+>|\.\.+|--+|[^ ])")
_BREAKS = frozenset("\t|│┃║/\\,;:=•·–—…→➜➔⇒")
_ORNAMENTS = frozenset("*_~#`»«‣⁃\N{ZERO WIDTH JOINER}\N{VARIATION SELECTOR-16}\u20e3")
# Of all pictures, these may say that a player is out.
_WARNING_SIGNS = frozenset("❌✖✘✗🚑🚫⛔🟥🤕\ufffd")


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
