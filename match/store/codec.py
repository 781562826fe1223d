"""Turns records into JSON values and back, guided by their annotations."""

from collections.abc import Callable, Hashable
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from ...rules.orders import Plain

T = TypeVar("T")


def encode(value: Any) -> Any:
    if not isinstance(value, tuple):
        return {} if isinstance(value, Plain) else value
    items = [encode(item) if isinstance(item, tuple) else item for item in value]
    fields = getattr(value, "_fields", None)
    return items if fields is None else dict(zip(fields, items, strict=True))


def decode(kind: type[T], data: Any) -> T:
    """Raises ValueError, TypeError or KeyError on data of another shape."""
    value: T = _decoder(cast(Hashable, kind))(data)
    return value


def _exactly(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise TypeError(data)
    return data


@cache
def _decoder(kind: Any) -> Callable[[Any], Any]:
    if kind in (int, str, bool):
        return partial(_exactly, kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        present = _decoder(next(option for option in arguments if option is not NoneType))
        return lambda data: None if data is None else present(data)
    if origin is Literal:
        return lambda data: arguments[arguments.index(data)]
    if origin is tuple and arguments[-1] is Ellipsis:
        each = _decoder(arguments[0])
        return lambda data: tuple(map(each, data))
    if origin is tuple:
        parts = [*map(_decoder, arguments)]
        return lambda data: tuple(part(item) for part, item in zip(parts, data, strict=True))
    if issubclass(kind, Enum):
        return cast(Callable[[Any], Any], kind)
    fields = {name: _decoder(own) for name, own in get_type_hints(kind).items()}
    return lambda data: kind(**{name: fields[name](item) for name, item in dict(data).items()})
