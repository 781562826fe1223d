"""`narrador/2` lines, handled as docs/proof.md says and with none of the product's code."""

import hashlib
import re

from support.running import ROOT

SECRET = "0123456789abcdef" * 4
LINE = re.compile(r"Prova narrador/2 [^\n]*?-[0-9a-f]{8}\.")


def proof_vector():
    return LINE.findall(
        (ROOT / "docs/proof.md").read_text(encoding="utf-8").partition("```text")[2]
    )


def forged(lines):
    """Numbered and chained anew, as a narrator who knows the format would."""
    check, chained = "", []
    for number, line in enumerate(lines, 1):
        head = re.sub(r"nº \d+", f"nº {number}", line.rpartition("-")[0], count=1)
        check = hashlib.sha256(f"{check}\n{head}".encode()).hexdigest()[:8]
        chained.append(f"{head}-{check}.")
    return chained
