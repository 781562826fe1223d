"""Turns a document into a post, in Jinja2's sandbox, with the narrator's templates over ours."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ..reading import words
from ..reading.tags import NestingError, check_nesting
from . import dialects, safety
from .dialects import Dialect

BUILT_IN = Path(__file__).parent / "posts"
MAX_REPEATS = 1000
MAX_RENDERED = 5_000_000
_BLANK_LINES = re.compile(r"\n{3,}")
Reader = Callable[[Path], str]

# Exported templates carry no version. These files of 1.0 would tell a shoot-out, a walkover or an
# amendment falsely, so one is refused if it has 1.0's own text and names nothing that came later.
_TEXT_OF_1_0 = {
    "_parts.j2": ("}[dice_source] }}",),
    "_situation.j2": ("special_offers | max(", "Tempo esgotado! O narrador já pode"),
    "attack.j2": ("{% set a, d = attack.principal, defense.principal %}",),
    "tackle.j2": ("{% set a, d = attack.principal, defense.principal %}",),
    "shot.j2": ("{% set s, k = shooter.label, keeper.label %}", 'verdict("O GOLEIRO SEGURA!"'),
    "halftime.j2": ("Todos recuperam {{ recovery }} PC", "O juiz aponta o centro do campo, e"),
    "end.j2": ('" vence!" if winner else', "O juiz ergue os braços e apita: acabou!"),
    "log.j2": ("if entry.undone else line }}",),
    "verify.j2": ("if audit.revealed %}", "Esta conferência olha os dados, não as contas"),
}
_LATER_NAMES = ("shootout", "walkover", '"hold"', "_report.j2", ".command", ".version", "rolled_by")


class BrokenTemplateError(Exception):
    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(f"{file}{f', linha {line}' if line else ''}: {cause}")


def _refuse_outdated(path: Path, source: str) -> None:
    is_marked = any(text in source for text in _TEXT_OF_1_0.get(path.name, ()))
    if is_marked and not any(name in source for name in _LATER_NAMES):
        raise BrokenTemplateError(
            str(path),
            None,
            "é da versão 1.0 do narrador, e contaria errado alguns lances. Copie os modelos atuais "
            "para outra pasta (narrador modelos PASTA), refaça neles as suas mudanças e use-a no "
            "lugar desta",
        )


class _Loader(jinja2.BaseLoader):
    def __init__(self, folder: Path | None, read: Reader) -> None:
        self.folders = [folder, BUILT_IN] if folder else [BUILT_IN]
        self.read = read

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        # Only templates, and only from the folder itself: no path reaches other files.
        if template.endswith(".j2") and not set(template) & set("/\\:\0"):
            for path in (folder / template for folder in self.folders):
                if path.is_file() and path.resolve().suffix == ".j2":
                    source = self.read(path)
                    _refuse_outdated(path, source)
                    return source, str(path), None
        raise jinja2.TemplateNotFound(template)


class _OptionalCache(jinja2.FileSystemBytecodeCache):
    """Compiling is most of a template's cost, but a bad cache must never stop a post."""

    def load_bytecode(self, bucket: Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except Exception:
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja caps `range`, but not `"-" * n` or a power."""

    intercepted_binops = frozenset({"*", "**"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Nearly all are a document's keys, which Jinja tries only once an attribute has failed.
        is_a_key = type(obj) is dict and attribute in obj
        return obj[attribute] if is_a_key else super().getattr(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [abs(side) for side in (left, right) if isinstance(side, int | float)]
        if (operator == "**" or len(numbers) < 2) and max(numbers, default=0) > MAX_REPEATS:
            raise OverflowError(operator)
        return super().call_binop(context, operator, left, right)


@jinja2.pass_context
def _pick(context: Context, choices: Sequence[str]) -> str:
    """Varies with the dice, so that a reprint reads the same."""
    variant: int = context["variant"]
    return choices[variant % len(choices)]


def _at_render_time(function: Callable[..., str]) -> Callable[..., str]:
    # Jinja folds a plain filter on a constant into the bytecode, which all forums share.
    return jinja2.pass_context(lambda _context, *args, **kwargs: function(*args, **kwargs))


def _cache() -> jinja2.BytecodeCache | None:
    try:
        # Raise the 1 when `_build` changes how templates compile: the cache cannot tell.
        return _OptionalCache(pattern=f"narrador-1-jinja{jinja2.__version__}-%s.cache")
    except (OSError, RuntimeError):
        return None


@cache
def built_in(dialect: Dialect) -> jinja2.Environment:
    """Kept for the desk's next post. A narrator's own templates may change between two."""
    return _build(dialect, None, lambda path: path.read_text(encoding="utf-8"))


def _build(dialect: Dialect, folder: Path | None, read: Reader) -> jinja2.Environment:
    environment = _Sandbox(
        loader=_Loader(folder, read),
        bytecode_cache=_cache(),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filters: dict[str, Callable[..., str]] = {
        "sector_name": words.SECTORS.__getitem__,
        "intent_name": words.INTENTS.__getitem__,
        "outcome_name": words.OUTCOMES.__getitem__,
        "in_sector": words.in_sector,
        "from_sector": words.from_sector,
        "to_sector": words.to_sector,
        "listing": words.listing,
        "counted": words.counted,
        "signed": words.signed,
        "sentence": words.sentence,
        # An entry of version 1.0 does not say who is a woman.
        "inflect": lambda text, feminine: words.inflect(text, feminine is True),
        **{name: getattr(dialect, name) for name in dialects.FILTERS},
    }
    environment.filters.update({name: _at_render_time(call) for name, call in filters.items()})
    environment.filters["pick"] = _pick
    environment.globals.update(row=dialects.row, divider=dialect.divider)
    del environment.globals["lipsum"]
    return environment


class Renderer:
    def __init__(self, dialect: Dialect, folder: Path | None, read: Reader) -> None:
        self.dialect = dialect
        self.environment = _build(dialect, folder, read) if folder else built_in(dialect)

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
        return "\n".join([self._fill(document), *absent, *proof])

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
        except BrokenTemplateError:
            raise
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
            earlier |= {"continues": True, "turn": None, "calls": []}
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
    own = [frame for frame in frames if Path(frame.filename).parent != BUILT_IN]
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
