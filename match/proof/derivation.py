"""Version 1 of the derivation. It must never change: old threads are checked against it."""

import hashlib
import hmac
import re
import secrets
import unicodedata
from collections.abc import Sequence
from itertools import count

from ...reading.text import one_line

_DOMAIN = "narrador/1"
_HASHES = 2**256
# What starts an HTML entity or a smiley.
_RISKY = re.compile(r"(?i)&(?=#\w|\w{1,30};)|[8;](?=-?\))|:(?=-?[()|DPOX?!]|\w{1,40}:)")


def new_secret() -> str:
    return secrets.token_hex(32)


def seal_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def die(secret: str, phrases: Sequence[str], number: int, sides: int) -> int:
    # Hashes past the last whole run of faces would favour the low ones, so they are skipped.
    fair_hashes = _HASHES - _HASHES % sides
    for attempt in count():
        message = "\n".join([_DOMAIN, *phrases, str(number), str(attempt)])
        value = int.from_bytes(hmac.digest(secret.encode(), message.encode(), "sha256"))
        if value < fair_hashes:
            break
    return value % sides + 1


def as_posted(phrase: str) -> str:
    """A phrase in a form that a forum and a browser's copy both leave alone."""
    straight = one_line(phrase).translate(str.maketrans("«»“”‘’", '""""' + "''"))
    letters = (
        letter if letter.encode("cp1252", "ignore") else unicodedata.normalize("NFKD", letter)
        for letter in straight
    )
    plain = "".join(letters).encode("cp1252", "ignore").decode("cp1252")
    return one_line(_RISKY.sub(r"\g<0> ", plain.translate(str.maketrans("[]<>", "()‹›"))))
