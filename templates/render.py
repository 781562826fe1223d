"""Turns a result document into a post."""

import re
import traceback
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import jinja2

from narrador.reading import words
from narrador.reading.tags import NestingError, check_nesting
from narrador.templates import environment, safety
from narrador.templates.dialects import Dialect

MAX_RENDERED = 5_000_000
_BLANK_LINES = re.compile(r"\n{3,}")


class BrokenTemplateError(Exception):
    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(f"{file}{f', linha {line}' if line else ''}: {cause}")


class Renderer:
    def __init__(self, dialect: Dialect, folder: Path | None, read: environment.Reader) -> None:
        self.dialect = dialect
        self.folder = folder
        self.environment = (
            environment.build(dialect, folder, read) if folder else environment.built_in(dialect)
        )
        self.read = read

    def render(self, documents: Iterable[Mapping[str, Any]]) -> str:
        """Several documents make one post, with a divider between them."""
        runs = _runs(list(documents))
        posts = ("\n\n".join(map(self._with_proof, run)) for run in runs)
        post = self.dialect.finish(f"\n\n{self.dialect.divider}\n\n".join(posts))
        return safety.defuse_post(post)

    def _with_proof(self, document: Mapping[str, Any]) -> str:
        # Added here so that no template can drop these lines or hide them in a spoiler.
        teams = [safety.harmless(side["team"]) for side in document.get("stand_in", ())]
        absent = [f"[b]Técnico automático:[/b] jogou por {words.listing(teams)}."] if teams else []
        proof = (self.dialect.small(safety.harmless(line)) for line in document.get("proof", ()))
        post = self._fill_own(document, self.folder) if self.folder else self._fill(document)
        return "\n".join([post, *absent, *proof])

    def _fill_own(self, document: Mapping[str, Any], folder: Path) -> str:
        from narrador.templates import old_folders

        own = folder / f"{document['kind']}.j2"
        try:
            if not old_folders.would_mislead(
                document, lambda: self.read(own) if own.is_file() else ""
            ):
                return self._fill(document)
        except BrokenTemplateError as error:
            is_unknown = isinstance(error.__cause__, jinja2.UndefinedError)
            if not (is_unknown and old_folders.has_a_new_value(document)):
                raise
        return Renderer(self.dialect, None, self.read)._fill(document)

    def _fill(self, document: Mapping[str, Any]) -> str:
        values = safety.harmless_values(dict(document))
        if document["say_bbcode"]:
            values["say"] = safety.harmless_but_tags(document["say"])
        name = f"{document['kind']}.j2"
        try:
            template = self.environment.get_template(name)
            name = template.filename or name
            text = _bounded(template.generate(values))
            check_nesting(text)
        except jinja2.TemplateSyntaxError as error:
            cause = f"erro de sintaxe ({error.message})"
            raise BrokenTemplateError(error.filename or name, error.lineno, cause) from error
        except Exception as error:
            raise BrokenTemplateError(*_place(error, name), _describe(error)) from error
        lines = (line.rstrip() for line in text.split("\n"))
        return _BLANK_LINES.sub("\n\n", "\n".join(lines)).strip()


def _runs(documents: list[Mapping[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    """The entries of one command share a heading and a foot."""
    places = groupby(enumerate(documents), lambda pair: pair[1].get("batch") or -pair[0])
    for _, pairs in places:
        run = [dict(document) for _, document in pairs]
        for earlier, later in pairwise(run):
            earlier |= {"continues": True, "turn": None}
            later["follows"] = True
        if run[1:] and "entry" in run[-1]:
            run[0]["last_entry"] = run[-1]["entry"]
        yield run


def _bounded(pieces: Iterable[str]) -> str:
    kept, size = [], 0
    for piece in pieces:
        size += len(piece)
        if size > MAX_RENDERED:
            raise OverflowError
        kept.append(piece)
    return "".join(kept)


def _place(error: BaseException, fallback: str) -> tuple[str, int | None]:
    """The deepest line of a template, the narrator's own for preference."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")]
    own = [frame for frame in frames if Path(frame.filename).parent != environment.BUILT_IN]
    for frame in reversed(own or frames):
        return frame.filename, frame.lineno
    return fallback, None


def _describe(error: Exception) -> str:
    match error:
        case NestingError():
            return f"o post sai com a tag {error.tag} sem par"
        case jinja2.TemplateNotFound():
            return f"o modelo {error.name} não existe"
        case jinja2.exceptions.SecurityError():
            return f"operação proibida em modelos ({error})"
        case jinja2.UndefinedError():
            return f"variável desconhecida ({error})"
        case OverflowError() | MemoryError() | RecursionError():
            return "o modelo gera texto ou repetições demais"
    return f"erro ao preencher o modelo ({error})"
