"""Proof lines as docs/proof.md has them, and topics that hold them, with none of our code."""

import hashlib
import html
import re

from support import posts
from support.running import ROOT
from support.threads import Thread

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


# As phpBB serves a quote of nobody, and Forumeiros a spoiler.
_ELEMENTS = {
    "b": ('<strong class="text-strong">', "</strong>"),
    "quote": ('<blockquote class="uncited"><div>', "</div></blockquote>"),
    "spoiler": ('<dl class="codebox spoiler"><dt>Spoiler:</dt><dd>', "</dd></dl>"),
    "center": ("<div>", "</div>"),
    "list": ("<ul>", "</ul>"),
    "*": ("<li>", ""),
    **{name: (f"<{name}>", f"</{name}>") for name in ("table", "tr", "td", "strike", "hr")},
}


def as_html(post):
    def element(tag):
        return _ELEMENTS.get(tag[2], ("<span>", "</span>"))[bool(tag[1])]

    return posts.TAG.sub(element, html.escape(post, quote=False)).replace("\n", "<br>")


def as_text(post):
    """Copied from a browser, with every spoiler open."""
    return posts.as_read(re.sub(r"\[(tr|/table|spoiler=[^]]*)\]", "\n", post))


class Topic:
    """Its `posts` are pairs of an author and BBCode."""

    def __init__(self, posts=(), forum="forumeiros"):
        self.posts, self.forum = list(posts), forum

    def _thread(self):
        thread = Thread()
        for author, post in self.posts:
            thread.say(author, as_text(post), markup=as_html(post))
        return thread

    def page(self):
        return self._thread().page(theme="stock phpBB" if self.forum == "phpbb" else "phpBB3")

    def copy(self):
        return self._thread().copied()

    def bare_copy(self):
        """From a narrow window, which shows no header above a post."""
        return "\n".join(f"{author}\n{as_text(post)}" for author, post in self.posts)

    def bbcode(self):
        return "\n".join(post for _, post in self.posts)

    def adding(self, place, *new):
        return Topic([*self.posts[:place], *new, *self.posts[place:]], self.forum)

    def replacing(self, place, old, new):
        author, post = self.posts[place]
        assert old in post
        changed = author, post.replace(old, new, 1)
        return Topic([*self.posts[:place], changed, *self.posts[place + 1 :]], self.forum)

    def place_of(self, entry):
        return next(n for n, (_, post) in enumerate(self.posts) if f" nº {entry} | " in post)
