"""The narrator's own words."""

import unicodedata

from narrador.reading.errors import InputError
from narrador.reading.tags import TAG, NestingError, check_nesting

MAX_PROSE = 200_000
MAX_TAGS = 2000


class UnbalancedProseError(InputError):
    def __init__(self, tag: str) -> None:
        self.tag = tag


def read(text: str, *, keeps_tags: bool) -> str:
    if len(text) > MAX_PROSE:
        raise InputError(f"A narração passa de {MAX_PROSE} caracteres. Divida-a.")
    if keeps_tags:
        _check_tags(text)
    return unicodedata.normalize("NFC", text).strip()


def _check_tags(text: str) -> None:
    if len(TAG.findall(text)) > MAX_TAGS:
        raise InputError(f"A narração passa de {MAX_TAGS} tags. Divida-a.")
    try:
        check_nesting(text)
    except NestingError as error:
        raise UnbalancedProseError(error.tag) from error
