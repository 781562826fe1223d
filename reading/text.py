"""Text as people type it: compared without case or accents, and tidied."""

import re
import unicodedata
from collections.abc import Iterator

APOSTROPHES = re.compile("['’‘`´ʼ′]")
# Letters that Unicode does not decompose into a plain letter and a mark.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
STRETCH = 65536
_MARKS = re.compile("[\u0300-\u036f]")
_NOT_WORD = re.compile(r"[\W_]+")
_INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")
# The joiner holds compound emoji together.
_KEPT = "\n\N{ZERO WIDTH JOINER}"


def drop_controls(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(c for c in text if c in _KEPT or unicodedata.category(c) not in _INVISIBLE)


def fold(text: str) -> str:
    """Lower-case words with no accents or punctuation: `D’Ávila-Jr.` gives `davila jr`."""
    plain = unicodedata.normalize("NFKD", APOSTROPHES.sub("", text)).casefold()
    return _NOT_WORD.sub(" ", _MARKS.sub("", plain).translate(_PLAIN_LETTERS)).strip()


def one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(drop_controls(" ".join(text.split())).split()))


def spelling(name: str) -> str:
    """Equal for names that only a shirt number can tell apart. Accents count."""
    return APOSTROPHES.sub("'", one_line(name)).casefold()


def nickname_key(nickname: str) -> str:
    """Without case or accents. Punctuation counts: `Lari` and `Lari_` are two members."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", spelling(nickname)))


def stretches(text: str) -> Iterator[tuple[int, int]]:
    """Cuts a long text at line ends, or else between words.

    Splitting 20 MB into lines or words at once would take a gigabyte.
    """
    start = 0
    while start < len(text):
        end = start + STRETCH
        if end < len(text):
            cuts = (text.rfind(mark, start, end) + 1 for mark in "\n ")
            end = next(filter(None, cuts), end)
        yield start, end
        start = end


def decode_loosely(data: bytes) -> str:
    """UTF-8 where it is valid, else Windows-1252."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def from_argument(text: str) -> str:
    """Recovers the accents that a bare `C` locale leaves undecoded in an argument."""
    try:
        return decode_loosely(text.encode("utf-8", errors="surrogateescape"))
    except UnicodeEncodeError:
        return drop_controls(text)
