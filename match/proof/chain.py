"""The frame of a `narrador/2` line, and the check that ties it to the one before.

docs/proof.md fixes the bytes.
"""

import hashlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...reading.errors import InputError
from . import lines

MARK = "Prova narrador/2"
# Raise it with any change that makes an order and its dice give another result.
RULES_VERSION = 1
_CHECK_LENGTH = 8
# Leaves room for the `>` and the line breaks that a copy may add.
_LONGEST_BODY = lines.LONGEST_PROOF - 4000
# A body ends at the next mark, so that a text full of marks is still scanned once.
_LINE = re.compile(
    rf"{MARK} (?P<match>[0-9a-f]{{{lines.ID_LENGTH}}}) n\S{{1,3}} (?P<entry>[1-9][0-9]{{0,6}}) \| "
    rf"(?P<body>(?:(?!{MARK})[\w ,|%/+-]){{1,{_LONGEST_BODY}}}?)"
    rf" \| r(?P<rules>[1-9][0-9]{{0,3}})- ?(?P<check>[0-9a-f]{{{_CHECK_LENGTH}}})\."
)


_BREAK_AT_A_HYPHEN = re.compile(r"(?<=\w)- ")


class Link(NamedTuple):
    match: str
    entry: int
    body: str
    rules: int = RULES_VERSION
    check: str = ""

    @property
    def _checked_part(self) -> str:
        return f"{MARK} {self.match} nº {self.entry} | {self.body} | r{self.rules}"

    @property
    def text(self) -> str:
        return f"{self._checked_part}-{self.check}."

    def after(self, previous_check: str) -> "Link":
        digest = hashlib.sha256(f"{previous_check}\n{self._checked_part}".encode())
        return self._replace(check=digest.hexdigest()[:_CHECK_LENGTH])

    def follows(self, earlier: "Link") -> bool:
        return self.after(earlier.check) == self


def write(match: str, entry: int, body: str, previous_line: str = "") -> str:
    if len(body) > _LONGEST_BODY:
        raise InputError(
            f"A linha de prova passaria de {_LONGEST_BODY} caracteres, e não caberia no post. "
            "Use elencos ou ordens menores."
        )
    return Link(match, entry, body).after(previous_line[-1 - _CHECK_LENGTH : -1]).text


def find(thread: str) -> Iterator[tuple[Link, lines.Span]]:
    """What only starts like a line is a joke or a cut quote, and is passed over."""
    for found, span in lines.scan(thread, MARK, _LINE):
        entry, rules = int(found["entry"]), int(found["rules"])
        body = _BREAK_AT_A_HYPHEN.sub("-", found["body"])
        yield Link(found["match"], entry, body, rules, found["check"]), span
