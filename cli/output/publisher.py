"""Makes a post of a document, and delivers it.

The two steps are apart so that a match can store its entry between them: whatever can fail
fails before, and nothing is printed until after.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from narrador.cli.console import terminal
from narrador.cli.context import settings
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.output import destinations
from narrador.reading import files, prose, values
from narrador.reading.errors import CommandError, InputError, os_cause
from narrador.templates import dialects, splitting
from narrador.templates.documents.players import Document

# These have a Rich view for a terminal.
_SCREENS = ("rule", "odds", "status")


class Post(NamedTuple):
    text: str
    files: dict[Path, str]
    screen: Document | None


class Publisher:
    def __init__(self, options: OutputOptions, words: ProseOptions | None = None) -> None:
        self.options = options
        self.format = values.choice(options.format or "bbcode", "format", "--formato")
        forum, where = settings.setting("forum", options.forum)
        self.forum = dialects.FORUMS[values.choice(forum or "forumeiros", "forum", where)]
        folder, where = settings.setting("templates", options.templates)
        self.templates = Path(folder) if folder else None
        if self.templates and not self.templates.is_dir():
            raise InputError(
                f"{where}: a pasta {folder} não existe. Crie-a com: narrador modelos {folder}"
            )
        self.prose = prose.read(words) if words else {}

    def _parts(self, documents: Sequence[Document], dialect: dialects.Dialect) -> list[str]:
        from narrador.templates.render import BrokenTemplateError, Renderer

        renderer = Renderer(dialect, self.templates, lambda path: files.read_text(path, "o modelo"))
        try:
            return splitting.split(renderer.render(documents), dialect.divider)
        except BrokenTemplateError as error:
            raise InputError(f"Modelo com defeito: {error}.") from error

    def _text(self, documents: Sequence[Document], as_json: Document) -> str:
        if self.format == "json":
            import json

            return json.dumps(as_json, ensure_ascii=False, indent=2)
        first, *others = self._parts(
            documents, dialects.PlainText() if self.format == "text" else self.forum
        )
        if others:
            terminal.notice(
                f"o texto passa de {splitting.MAX_POST} caracteres e saiu em {len(others) + 1} "
                "partes. Poste uma de cada vez."
            )
        marked = (
            f"===== parte {number} de {len(others) + 1}: cole em um novo post =====\n{part}"
            for number, part in enumerate(others, 2)
        )
        return "\n\n".join([first, *marked])

    def prepare(self, document: Document, posts: Sequence[Document] = ()) -> Post:
        """With `posts`, those are rendered, and `document` is only the JSON."""
        documents = posts or [document]
        text = self._text(documents, document)
        written: dict[Path, str] = {}
        if self.options.output is not None:
            destinations.check_writable(Path(self.options.output), files.in_use)
            written[Path(self.options.output)] = text + "\n"
        if self.options.preview is not None:
            from narrador.templates import preview

            destinations.check_writable(Path(self.options.preview), [*files.in_use, *written])
            written[Path(self.options.preview)] = preview.page(self._parts(documents, self.forum))
        on_screen = self.options.format is None and terminal.is_watched(sys.stdout)
        return Post(text, written, document if on_screen and document["kind"] in _SCREENS else None)

    def deliver(self, post: Post) -> None:
        if post.screen:
            from narrador.cli.console import screens

            screens.show(post.screen)
        else:
            terminal.write(post.text)
        if self.options.copy:
            destinations.copy(post.text)
        for path, content in post.files.items():
            try:
                path.write_text(content, encoding="utf-8", errors="replace")
            except OSError as error:
                raise CommandError(
                    f"O post acima vale, mas não consegui gravá-lo em {path}: {os_cause(error)}."
                ) from error

    def publish(self, document: Document) -> None:
        self.deliver(self.prepare(document | self.prose))
