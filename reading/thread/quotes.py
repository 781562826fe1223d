"""Takes quotes out of copied text, which marks where one starts and not where it ends."""

import re
from collections import defaultdict, deque

from narrador.reading.tags import TAG
from narrador.reading.text import fold, nickname_key

_QUOTE_START = re.compile(
    r"(?:(?P<author>[^:]{1,60}?) (?:escreveu|wrote)|Citação|Quote) ?:(?P<rest>.*)"
)
# What phpBB prints under the quoted name.
_CITED_DATE = re.compile(r"↑.{0,40}")
_POSTS_SEARCHED = 50


def _gist(line: str) -> str:
    """A line of emoji has no words, and is still to be found again."""
    return fold(line) or line.strip()


def without_tagged_quotes(text: str) -> str:
    """For BBCode, whose tags do show the end. Struck-out words go too, and then every tag."""
    kept, depth, position = [], 0, 0
    closed = {"quote"} | {tag["name"].lower() for tag in TAG.finditer(text) if tag["closing"]}
    for tag in TAG.finditer(text):
        # The `[BR]` of a nickname is no tag.
        if tag["name"].lower() not in closed and tag[0] not in ("[hr]", "[br]", "[*]"):
            continue
        if not depth:
            kept.append(text[position : tag.start()])
        name, position = tag["name"].lower(), tag.end()
        if name in ("quote", "strike", "s"):
            depth = max(0, depth + (-1 if tag["closing"] else 1))
        if name in ("quote", "spoiler", "hr", "br", "*", "tr") and not depth:
            kept.append("\n")
    return "".join(kept) + ("" if depth else text[position:])


class Quotable:
    """The posts seen so far. Text under `NICK escreveu:` that repeats one of them is the quote."""

    def __init__(self) -> None:
        self.by_author: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=_POSTS_SEARCHED))
        self.gists: dict[str, str] = {}

    def add(self, author: str | None, text: str) -> None:
        for key in {nickname_key(author or ""), ""}:
            self.by_author[key].appendleft(text)

    def _repeated(self, author: str, lines: list[str], start: int) -> int:
        """Where the lines from `start` stop repeating, in order, one earlier post."""
        furthest = start
        for post in self.by_author[nickname_key(author)] or self.by_author[""]:
            if post not in self.gists:
                self.gists[post] = " " + " ".join(filter(None, map(_gist, post.split("\n")))) + " "
            position = 0
            for place in range(start, len(lines)):
                if gist := _gist(lines[place]):
                    position = self.gists[post].find(f" {gist} ", position)
                    if position < 0:
                        break
                    position += len(gist)
                    furthest = max(furthest, place + 1)
        return furthest

    def strip(self, text: str) -> tuple[str, int | None]:
        """The author's own lines, and the first of them that may yet be a quote."""
        lines = [line for line in text.split("\n") if not re.match("> ", line)]
        own: list[str] = []
        open_quote, place = None, 0
        while place < len(lines):
            start = _QUOTE_START.fullmatch(lines[place])
            if not start:
                own += [lines[place]] if lines[place] or own else []
                place += 1
                continue
            rest = start["rest"].strip()
            lines[place] = "" if _CITED_DATE.fullmatch(rest) else rest
            # Past a quote that could not be told, nothing is sure any more.
            known = open_quote is None
            end = self._repeated(start["author"] or "", lines, place) if known else place
            if end == place and known:
                open_quote = len(own)
            place = max(end, place + (not lines[place]))
        return "\n".join(own).rstrip(), open_quote
