"""The pages of the manual, and the names that they show."""

import re

from support.running import ROOT

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
FENCE = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def named_in(*pages):
    """The words of their code spans, and of the commands that they type."""
    whole = "\n".join(map(text, pages))
    spans = re.findall(r"`([^`]+)`", FENCE.sub("", whole))
    typed = re.findall(r"^\$ narrador (.*)$", whole, re.MULTILINE)
    return set(re.findall(r"[\w-]+(?:\.\w+)?", " ".join(spans + typed)))
