"""The short form of a manager's phrase for the sealed dice: `Frase: Vai, Aurora!`."""

import re

_LINE = re.compile(r"(?im)^[^\S\n]*frase ?:[^\S\n]*(\S[^\n]*)")


def phrase_in(text: str) -> str | None:
    """All the rest of the line, to the letter. Of several lines the first counts."""
    return found[1].rstrip() if (found := _LINE.search(text)) else None
