"""The sandboxed Jinja2 environment, with the narrator's templates over the built-in ones."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from narrador.reading import words
from narrador.templates import dialects

BUILT_IN = Path(__file__).parent / "posts"
MAX_REPEATS = 1000
Reader = Callable[[Path], str]


class _Loader(jinja2.BaseLoader):
    def __init__(self, folder: Path | None, read: Reader) -> None:
        self.folders = [folder, BUILT_IN] if folder else [BUILT_IN]
        self.read = read

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        # Only templates, and only from the folder itself: no path reaches other files.
        if template.endswith(".j2") and not set(template) & set("/\\:\0"):
            for path in (folder / template for folder in self.folders):
                if path.is_file() and path.resolve().suffix == ".j2":
                    return self.read(path), str(path), None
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
        # Raise the 1 when `build` changes how templates compile: the cache cannot tell.
        return _OptionalCache(pattern=f"narrador-1-jinja{jinja2.__version__}-%s.cache")
    except (OSError, RuntimeError):
        return None


@cache
def built_in(dialect: dialects.Dialect) -> jinja2.Environment:
    """Kept for the desk's next post. A narrator's own templates may change between two."""
    return build(dialect, None, lambda path: path.read_text(encoding="utf-8"))


def build(dialect: dialects.Dialect, folder: Path | None, read: Reader) -> jinja2.Environment:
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
