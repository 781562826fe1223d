"""Reads and writes words by PowerShell's quoting, in which a backslash is an ordinary letter."""

import re
from typing import NamedTuple

# PowerShell takes the typographic quotes for the plain ones.
_SINGLE = "'‘’‚‛"
_DOUBLE = '"“”„'
# A quote may be open still: the line is half typed.
_PIECE = re.compile(
    rf"""(?P<gap>(?:\s|`\r?\n)+)
    | [{_SINGLE}] (?P<single>(?:[^{_SINGLE}]|[{_SINGLE}]{{2}})*) [{_SINGLE}]?
    | [{_DOUBLE}] (?P<double>(?:`.|[^{_DOUBLE}]|[{_DOUBLE}]{{2}})*) [{_DOUBLE}]?
    | `?(?P<letter>.)""",
    re.VERBOSE | re.DOTALL,
)
# After a single dash, PowerShell would split the word at a dot or a colon.
_SAFE_UNQUOTED = re.compile(r"-\w+|(?:--|[\w./\\])[\w./\\:=+-]*")


class Word(NamedTuple):
    text: str = ""
    # Tab replaces only what follows the last comma outside quotes. This is what stays.
    kept: str = ""

    @property
    def replaced(self) -> str:
        return self.text.removeprefix(self.kept)


def _unquoted(piece: re.Match[str]) -> str:
    if piece["single"] is not None:
        return re.sub(f"[{_SINGLE}](.)", r"\1", piece["single"])
    if piece["double"] is not None:
        return re.sub(f"[`{_DOUBLE}](.)", r"\1", piece["double"])
    return piece["letter"]


def split(line: str) -> list[Word]:
    """The last word is the one being typed: empty, if the line ends in a space."""
    words = [Word()]
    for piece in _PIECE.finditer(line):
        if piece["gap"]:
            words.append(Word())
        else:
            text = words[-1].text + _unquoted(piece)
            words[-1] = Word(text, text if piece[0] == "," else words[-1].kept)
    return words


def quote(text: str) -> str:
    if _SAFE_UNQUOTED.fullmatch(text):
        return text
    return "'" + re.sub(f"[{_SINGLE}]", r"\g<0>\g<0>", text) + "'"
