"""The words of `narrador/2` lines. Posted lines are read with them, so none may change."""

import re
from collections.abc import Mapping
from typing import TypeVar
from urllib.parse import unquote

from narrador.rules.field import Side
from narrador.rules.plan import Standing, Style

T = TypeVar("T")

SIDES = {Side.HOME: "casa", Side.AWAY: "fora"}
STYLES = {Style.CAUTIOUS: "cauteloso", Style.NORMAL: "normal", Style.ALL_OUT: "ofensivo"}
STANDINGS = {Standing.LOSING: "perdendo", Standing.LEVEL: "empatando", Standing.WINNING: "ganhando"}
ORIGINS = {
    "sealed": "do lacre",
    "typed": "digitados",
    "pasted": "do fórum",
    "random": "do programa",
}

# Any sign may be part of a smiley or a link, and a copy squeezes spaces.
_RISKY = re.compile(r"[^0-9A-Za-zÀ-ÖØ-öø-ÿ -]|(?<=[xX])[dDpP]|^[ -]|[ -]$|(?<=[ -])[ -]")


def meaning(words: Mapping[T, str], word: str) -> T:
    """Raises KeyError for a word that the table lacks."""
    return {written: value for value, written in words.items()}[word]


def escaped(text: str) -> str:
    def as_bytes(found: re.Match[str]) -> str:
        return "".join(f"%{byte:02X}" for byte in found[0].encode())

    return _RISKY.sub(as_bytes, text) or "-"


def unescaped(text: str) -> str:
    return "" if text == "-" else unquote(text, errors="strict")
