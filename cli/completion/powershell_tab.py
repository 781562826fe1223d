"""Answers a Tab from PowerShell: from our script, or from the one that version 1.0 installed."""

import os
import sys
from contextlib import suppress
from typing import NamedTuple

from typer.core import TyperGroup

from narrador.cli.completion.candidates import candidates
from narrador.cli.completion.powershell_script import LINE_VARIABLE
from narrador.cli.completion.powershell_words import Word, quote, split
from narrador.cli.console import terminal
from narrador.reading.text import from_argument, one_line

OLD_REQUEST = "complete_powershell"


class Offer(NamedTuple):
    """No field is empty, or PowerShell would throw."""

    inserted: str
    label: str
    tip: str


def _offers(root: TyperGroup, words: list[Word]) -> list[Offer]:
    *before, typed = words
    try:
        items = candidates(root, [word.text for word in before[1:]], typed.text)
    except Exception:
        # An error would land in the middle of the line being typed.
        if os.environ.get("NARRADOR_DEBUG"):
            raise
        return []
    offers = []
    for option, value, tip in items:
        text = (option + value).removeprefix(typed.kept)
        if label := one_line(text.removeprefix(option)):
            offers.append(Offer(quote(text), label, one_line(tip) or label))
    return offers


def answer(root: TyperGroup) -> None:
    for offer in _offers(root, split(from_argument(os.environ.get(LINE_VARIABLE, "")))):
        terminal.write("\t".join(offer))


def _words_from_old_script() -> list[Word]:
    """It sends the whole command and the word under the cursor, but not where that is."""
    words = split(from_argument(os.environ.get("_TYPER_COMPLETE_ARGS", "")))
    typed = from_argument(os.environ.get("_TYPER_COMPLETE_WORD_TO_COMPLETE", ""))
    if not typed:
        return [*words, Word()]
    spellings = (typed, typed.strip("'\""))
    places = [place for place, word in enumerate(words) if word.replaced in spellings]
    return words[: places[-1] + 1] if places else words


def _console_encoding() -> str:
    if sys.platform == "win32":
        import ctypes

        if code_page := ctypes.windll.kernel32.GetConsoleOutputCP():
            return f"cp{code_page}"
    return "utf-8"


def answer_old_script(root: TyperGroup) -> None:
    """That script reads in the console's code page, and an empty line stops it before it has
    cleared its variables."""
    encoding = _console_encoding()
    for offer in _offers(root, _words_from_old_script()):
        # A word with a letter missing would name another player or file, so it is left out.
        with suppress(UnicodeEncodeError, LookupError):
            inserted = offer.inserted.encode(encoding)
            sys.stdout.buffer.write(
                b"%s:::%s\n" % (inserted, offer.tip.encode(encoding, "replace"))
            )
