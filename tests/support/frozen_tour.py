"""The tour as a release printed it, with the same dice.

`python frozen_tour.py FILE`, run by that release's Python in an empty folder, freezes it.
"""

import gzip
import json
import random
import sys
from pathlib import Path
from unittest.mock import patch

FORMS = ("--forum forumeiros", "--forum phpbb", "--format text", "--format json")


def printed(narrador, line, form):
    """The exit code and the output. The operating system's dice and secrets follow the line."""
    with patch.object(random, "_urandom", random.Random(line).randbytes):
        return list(narrador(f"{line} {form}")[:2])


if __name__ == "__main__":
    import contextlib
    import tempfile

    from support import tour
    from support.running import Runner

    frozen = {}
    for form in FORMS:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            tour.write_rule_files()
            files = {path.name: path.read_text("utf-8") for path in Path().iterdir()}
            frozen[form] = [[line, *printed(Runner(), line, form)] for line in tour.LINES]
    text = json.dumps({"files": files, "forms": frozen}, ensure_ascii=False)
    Path(sys.argv[1]).write_bytes(gzip.compress(text.encode(), mtime=0))
