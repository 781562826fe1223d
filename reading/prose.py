"""The narrator's own words."""

import unicodedata
from pathlib import Path

from narrador.cli.options.post import ProseOptions
from narrador.reading import files
from narrador.reading.errors import InputError
from narrador.templates.documents.players import Document
from narrador.templates.tags import TAG, NestingError, check_nesting

MAX_PROSE = 200_000
MAX_TAGS = 2000


def read(options: ProseOptions) -> Document:
    if options.say is not None and options.say_file is not None:
        raise InputError("Use --narrar ou --narrar-arquivo, e não os dois.")
    text = options.say or ""
    if options.say_file is not None:
        text = files.read_text(Path(options.say_file), "a narração")
    if len(text) > MAX_PROSE:
        raise InputError(f"A narração passa de {MAX_PROSE} caracteres. Divida-a.")
    if options.say_bbcode:
        _check_tags(text)
    return {"say": unicodedata.normalize("NFC", text).strip(), "say_bbcode": options.say_bbcode}


def _check_tags(text: str) -> None:
    if len(TAG.findall(text)) > MAX_TAGS:
        raise InputError(f"A narração passa de {MAX_TAGS} tags. Divida-a.")
    try:
        check_nesting(text)
    except NestingError as error:
        raise InputError(
            f"Na narração, a tag {error.tag} está sem par, fora de ordem ou dentro de tags demais. "
            "Corrija-a, ou tire --narrar-bbcode para que tudo saia como texto."
        ) from error
