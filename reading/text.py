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
    # Most calls are about one plain word.
    if text.isascii() and text.isalnum():
        return text.lower()
    plain = APOSTROPHES.sub("", text)
    if plain.isascii():
        return _NOT_WORD.sub(" ", plain.lower()).strip()
    plain = unicodedata.normalize("NFKD", plain).casefold()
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


def from_bytes(data: bytes) -> str | None:
    """UTF-8, UTF-16 with its byte order mark, or Windows-1252. None if it is none of them."""
    import charset_normalizer

    # With no sample to score, the first encoding that fits every byte wins. Scoring refuses
    # short Windows-1252 texts, and takes short UTF-8 ones for Windows-1252.
    found = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    return None if found is None else str(found)


def from_argument(text: str) -> str:
    """Recovers the accents that a bare `C` locale leaves undecoded in an argument."""

    def recovered(escaped: re.Match[str]) -> str:
        data = bytes(ord(byte) - 0xDC00 for byte in escaped[0] if "\udc80" <= byte <= "\udcff")
        return from_bytes(data) or ""

    return text if text.isprintable() else re.sub("[\ud800-\udfff]+", recovered, text)
