"""Makes a post of a document, and delivers it.

The two steps are apart so that a match can store its entry between them: whatever can fail
fails before, and nothing is printed until after.
"""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from narrador.cli.console import terminal
from narrador.cli.console.front import Post
from narrador.cli.context.workspace import Workspace
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.match.entries import PLAINLY, Telling
from narrador.reading import prose, values
from narrador.reading.errors import InputError, os_cause
from narrador.templates import dialects, splitting
from narrador.templates.commentary.script import Script
from narrador.templates.documents.frame import Document

if TYPE_CHECKING:
    from narrador.templates.teller import Teller

# These have a Rich view for a terminal.
_SCREENS = ("rule", "odds", "status", "simulate", "league_table")


class Publisher:
    def __init__(self, work: Workspace, words: ProseOptions | None, options: OutputOptions) -> None:
        self.work = work
        self.options = options
        self.format = values.choice(options.format or "bbcode", "format", "--formato")
        forum, where = work.setting("forum", options.forum)
        self.forum = dialects.FORUMS[values.choice(forum or "forumeiros", "forum", where)]
        folder, where = work.setting("templates", options.templates)
        self.templates = Path(folder) if folder else None
        if self.templates and not self.templates.is_dir():
            raise InputError(
                f"{where}: a pasta {folder} não existe. Crie-a com: narrador modelos {folder}"
            )
        # Or else a sheet, which a later post must not replace.
        self.is_a_post = True
        self.prose = self._read_prose(words) if words else None

    def _read_prose(self, words: ProseOptions) -> Telling:
        if words.say is not None and words.say_file is not None:
            raise InputError("Use --narrar ou --narrar-arquivo, e não os dois.")
        text = words.say or ""
        if words.say_file is not None:
            text = self.work.read_text(Path(words.say_file), "a narração")
        return Telling(prose.read(text, keeps_tags=words.say_bbcode), words.say_bbcode)

    def narrating(self, telling: Telling = PLAINLY) -> Telling:
        """Adds the narrator's prose, and his lines for the commentary."""
        said = self.prose or PLAINLY
        say = said.say or prose.read(self.work.front.draft(), keeps_tags=said.say_bbcode)
        return telling._replace(say=say, say_bbcode=said.say_bbcode)

    def narrate(self, document: Document) -> Document:
        return document | dict(zip(("say", "say_bbcode"), self.narrating(), strict=False))

    @cached_property
    def teller(self) -> "Teller":
        from narrador.templates.teller import Teller

        return Teller(self._script)

    @cached_property
    def _script(self) -> Script | None:
        if self.templates is None:
            return None
        from narrador.templates.commentary import own

        return own.load(self.templates, lambda path: self.work.read_text(path, "a narração"))

    def _parts(self, documents: Sequence[Document], dialect: dialects.Dialect) -> list[str]:
        from narrador.templates.render import BrokenTemplateError, Renderer

        renderer = Renderer(
            dialect, self.templates, lambda path: self.work.read_text(path, "o modelo")
        )
        try:
            return splitting.split(renderer.render(documents), dialect.divider)
        except BrokenTemplateError as error:
            raise InputError(f"Modelo com defeito: {error}.") from error

    def _texts(self, documents: Sequence[Document], as_json: Document) -> list[str]:
        if self.format == "json":
            import json

            return [json.dumps(as_json, ensure_ascii=False, indent=2)]
        return self._parts(documents, dialects.PLAIN_TEXT if self.format == "text" else self.forum)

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
        """For a command that would else work for minutes before it found a bad path."""
        for name in filter(None, (self.options.output, self.options.preview)):
            self.work.check_writable(Path(name))
            self.work.in_use.discard(Path(name))

    def prepare(self, document: Document, entries: Sequence[Document] = ()) -> Post:
        """With `entries`, those are rendered as one post, and `document` is only the JSON."""
        documents = entries or [document]
        entry = documents[-1].get("entry")
        if documents[0].get("run") and len({entry.get("run") for entry in documents}) == 1:
            from narrador.templates.documents import digest

            documents = digest.shown(documents)
        text = self._joined(parts := self._texts(documents, document))
        written: dict[Path, str] = {}
        if self.options.output is not None:
            self.work.check_writable(Path(self.options.output))
            written[Path(self.options.output)] = text + "\n"
        if self.options.preview is not None:
            from narrador.templates import preview

            self.work.check_writable(Path(self.options.preview))
            written[Path(self.options.preview)] = preview.page(self._parts(documents, self.forum))
        on_screen = self.options.format is None and self.work.front.has_screen
        screen = document if on_screen and document["kind"] in _SCREENS else None
        return Post(
            text, written, screen, self.format == "bbcode", document["dry_run"], entry, parts
        )

    def deliver(self, post: Post) -> None:
        self.work.front.show(post)
        if self.options.copy and not self.work.front.copy(post):
            self.work.notify(
                "não consegui usar a área de transferência. Copie o post da tela, ou grave-o com "
                "--salvar post.txt."
            )
        for path, content in post.files.items():
            from narrador.cli.context import saving

            try:
                saving.write(path, content, is_a_post=self.is_a_post)
            except OSError as error:
                raise terminal.OutputError(
                    f"O post acima vale, mas não consegui gravá-lo em {path}: {os_cause(error)}."
                ) from error

    def report(self, document: Document) -> None:
        """For the narrator's eyes and not the forum's: plain text by default, and never copied."""
        self.format = self.format if self.options.format else "text"
        self.options = self.options._replace(copy=False)
        self.publish(document)

    def publish(self, document: Document) -> None:
        self.deliver(self.prepare(self.narrate(document) if self.prose else document))
