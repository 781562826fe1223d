"""Makes a post of documents. Whatever can fail does so here, before anything is stored or shown."""

import copy
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..match.entries import PLAINLY, Entry, Telling
from ..reading import tags, values
from ..reading.errors import InputError, OutputError
from ..templates import dialects
from ..templates.documents import digest
from ..templates.documents.frame import Document, alone_or_joined
from ..templates.render import BrokenTemplateError, Renderer
from ..templates.teller import Teller, document
from . import saving
from .workspace import Front, Workspace

# These have a view of their own for a person's screen.
_SCREENS = ("rule", "odds", "status", "simulate", "league_table")


class Post(NamedTuple):
    text: str
    # The forum posts that `text` has to be sent as, without the marks between them.
    parts: list[str]
    # What a person is shown in place of the text.
    screen: Document | None
    is_bbcode: bool
    is_rehearsal: bool
    # The last entry of a match that it tells.
    entry: int | None
    # What the front is to do with it, once it has shown it.
    is_to_copy: bool
    files: dict[Path, str]
    is_a_sheet: bool = False

    @property
    def is_for_the_forum(self) -> bool:
        return self.is_bbcode and not self.screen and not self.is_rehearsal


class Outcome(NamedTuple):
    """What a call gave. Whatever it stored is committed, and nothing has been shown yet."""

    post: Post | None = None
    notices: Sequence[str] = ()
    # Where it was stored, in words.
    message: str = ""
    entries: Sequence[Entry] = ()
    # The match that holds the entries.
    match: Path | None = None
    # The league that it is about, if it is no match's.
    league: Path | None = None
    # The front's draft, if it went into the post.
    spent_draft: str = ""
    status: int = 0
    # Shown in place of a post.
    text: str = ""
    # Where the post is to be sent, if its match knows its topic.
    reply_form: str = ""

    @contextmanager
    def delivering(self) -> Iterator[None]:
        """Around the showing of its post, after which its files are saved."""
        try:
            yield
            if self.post:
                for path, content in self.post.files.items():
                    saving.write(path, content, is_a_post=not self.post.is_a_sheet)
        except OutputError as error:
            stored = f" O lance ficou gravado em {self.match}; veja o post com: narrador repostar"
            raise OutputError(f"{error}{stored if self.match else ''}") from error


class Wishes(NamedTuple):
    """For a post, as they were typed. What is left out comes from the settings."""

    format: str | None = None
    forum: str | None = None
    copy: bool = False
    output: str | None = None
    preview: str | None = None
    templates: str | None = None
    say: str | None = None
    say_file: str | None = None
    say_bbcode: bool = False


class Press:
    def __init__(self, work: Workspace, wishes: Wishes | None = None) -> None:
        self.work, self.wishes = work, wishes or Wishes()
        self.format = values.choice(self.wishes.format or "bbcode", "format", "--formato")
        forum, where = work.setting("forum", self.wishes.forum)
        self.forum = dialects.FORUMS[values.choice(forum or "forumeiros", "forum", where)]
        self._is_forum_set, self._topic = bool(forum), ""
        folder, where = work.setting("templates", self.wishes.templates)
        self.templates = Path(folder) if folder else None
        if self.templates and not self.templates.is_dir():
            raise InputError(
                f"{where}: a pasta {folder} não existe. Crie-a com: narrador modelos {folder}"
            )
        self._say = self._read_prose()

    def _read_prose(self) -> str:
        text, file = self.wishes.say, self.wishes.say_file
        if text is not None and file is not None:
            raise InputError("Use --narrar ou --narrar-arquivo, e não os dois.")
        if file is not None:
            text = self.work.read_text(Path(file), "a narração")
        return tags.prose(text or "", keeps_tags=self.wishes.say_bbcode)

    def write_for(self, topic: str) -> None:
        """With no forum set, a post has the tags of the one that it will be sent to."""
        self._topic = topic
        if topic and not self._is_forum_set:
            from ..reading.thread.addresses import topic_at

            self.forum = dialects.FORUMS[topic_at(topic).software]

    def later(self, front: Front) -> "Press":
        """For the end of a call that had to wait for the narrator's answers."""
        press = copy.copy(self)
        press.work = Workspace(front)
        press.work.in_use = self.work.in_use
        return press

    def telling(self, telling: Telling = PLAINLY, *, is_recorded: bool = True) -> Telling:
        """With the narrator's prose. Without any, what is recorded takes his draft."""
        draft = self.work.front.draft if is_recorded else ""
        say = self._say or tags.prose(draft, keeps_tags=self.wishes.say_bbcode)
        return telling._replace(say=say, say_bbcode=self.wishes.say_bbcode)

    @cached_property
    def teller(self) -> Teller:
        if self.templates is None:
            return Teller()
        from ..templates.commentary import script

        return Teller(
            script.load(self.templates, lambda path: self.work.read_text(path, "a narração"))
        )

    def _parts(self, documents: Sequence[Document], dialect: dialects.Dialect) -> list[str]:
        try:
            renderer = Renderer(
                dialect, self.templates, lambda path: self.work.read_text(path, "o modelo")
            )
            return dialects.split(renderer.render(documents), dialect.divider)
        except BrokenTemplateError as error:
            raise InputError(f"Modelo com defeito: {error}.") from error

    def _joined(self, parts: list[str]) -> str:
        if parts[1:]:
            self.work.notify(
                f"o texto não cabe em um post do fórum e saiu em {len(parts)} partes. "
                "Poste uma de cada vez."
            )
        marked = (
            f"===== parte {number} de {len(parts)}: cole em um novo post =====\n{part}"
            for number, part in enumerate(parts[1:], 2)
        )
        return "\n\n".join([parts[0], *marked])

    def check_files(self) -> None:
        """For a call that would else work for minutes before it found a bad path."""
        for name in filter(None, (self.wishes.output, self.wishes.preview)):
            saving.check(Path(name), self.work.in_use)

    def reserve(self, name: str) -> Path:
        """A file that the post is to be saved to."""
        saving.check(path := Path(name), self.work.in_use)
        self.work.in_use.add(path)
        return path

    def post(self, whole: Document, entries: Sequence[Document] = ()) -> Post:
        """With `entries`, those are rendered as one post, and `whole` is only the JSON."""
        documents = entries or [whole]
        entry = documents[-1].get("entry")
        if documents[0].get("run") and len({told.get("run") for told in documents}) == 1:
            documents = digest.shown(documents)
        if self.format == "json":
            parts = [json.dumps(whole, ensure_ascii=False, indent=2)]
        else:
            parts = self._parts(
                documents, dialects.PLAIN_TEXT if self.format == "text" else self.forum
            )
        text, files = self._joined(parts), {}
        if self.wishes.output is not None:
            files[self.reserve(self.wishes.output)] = text + "\n"
        if self.wishes.preview is not None:
            from ..templates import preview

            files[self.reserve(self.wishes.preview)] = preview.page(
                self._parts(documents, self.forum)
            )
        on_screen = self.wishes.format is None and self.work.front.has_screen
        screen = whole if on_screen and whole["kind"] in _SCREENS else None
        is_bbcode = self.format == "bbcode"
        return Post(
            text, parts, screen, is_bbcode, whole["dry_run"], entry, self.wishes.copy, files
        )

    def of_entries(
        self,
        entries: Sequence[Entry],
        as_json: Callable[[list[Document]], Document] = alone_or_joined,
        *,
        dry_run: bool = False,
        due: str = "",
    ) -> Post:
        """`due` is when the next orders are, in words."""
        self.work.notify(*(notice for entry in entries for notice in entry.notices))
        documents = [{**document(entry), "dry_run": dry_run} for entry in entries]
        documents[-1] |= {"due": due} if due else {}
        if self._topic and documents[-1]["kind"] == "end":
            documents[-1]["topic"] = self._topic
        return self.post(as_json(documents), documents)

    def narrated(self, told: Document, *, is_recorded: bool, dry_run: bool = False) -> Post:
        """For a document that is no entry of a match."""
        say, say_bbcode = self.telling(is_recorded=is_recorded)[:2]
        return self.post({**told, "say": say, "say_bbcode": say_bbcode, "dry_run": dry_run})

    def outcome(self, post: Post, *, is_recorded: bool = False) -> Outcome:
        took_draft = is_recorded and not (self._say or post.is_rehearsal)
        return Outcome(
            post, self.work.notices, spent_draft=self.work.front.draft if took_draft else ""
        )

    def publish(self, told: Document) -> Outcome:
        return self.outcome(self.narrated(told, is_recorded=False))

    def report(self, told: Document) -> Outcome:
        """For the narrator's eyes and not the forum's: plain text by default, and never copied."""
        self.format = self.format if self.wishes.format else "text"
        self.wishes = self.wishes._replace(copy=False)
        return self.publish(told)
