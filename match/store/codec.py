"""Turns records into JSON values and back, guided by their annotations."""

from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

T = TypeVar("T")


def encode(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: encode(item) for name, item in value._asdict().items()}
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    return value


def decode(kind: type[T], data: Any) -> T:
    """Raises ValueError, TypeError or KeyError on data of another shape."""
    value: T = _decode(kind, data)
    return value


def _decode(kind: Any, data: Any) -> Any:
    if kind in (int, str, bool):
        if type(data) is not kind:
            raise TypeError(data)
        return data
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        present = next(option for option in arguments if option is not NoneType)
        return None if data is None else _decode(present, data)
    if origin is Literal:
        return arguments[arguments.index(data)]
    if origin is tuple:
        kinds = arguments[:1] * len(data) if arguments[-1] is Ellipsis else arguments
        return tuple(_decode(*pair) for pair in zip(kinds, data, strict=True))
    if issubclass(kind, Enum):
        return kind(data)
    fields = kind.__annotations__
    return kind(**{name: _decode(fields[name], item) for name, item in dict(data).items()})
