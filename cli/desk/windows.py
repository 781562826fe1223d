"""Textual decodes each batch of Windows' input alone, and half an emoji kills its thread."""

from collections.abc import Callable
from typing import Any

_KEY_EVENT = 1
_FIRST_HALVES, _SECOND_HALVES = range(0xD800, 0xDC00), range(0xDC00, 0xE000)


class _WholeCharacters:
    """Stands for `ReadConsoleInputW`, and holds a first half back until its second comes."""

    def __init__(self, read: Callable[..., int]) -> None:
        self._read, self._half = read, ""

    def __call__(self, handle: Any, buffer: Any, size: int, count: Any) -> int:
        done = self._read(handle, buffer, size - 1, count)
        records, batch = buffer._obj, []
        for record in [_copy(record) for record in records[: count._obj.value]]:
            key = record.Event.KeyEvent
            is_typed = record.EventType == _KEY_EVENT and key.bKeyDown
            code = ord(key.uChar.UnicodeChar) if is_typed else 0
            if code in _FIRST_HALVES:
                self._half = chr(code)
            elif code not in _SECOND_HALVES:
                batch.append(record)
            elif self._half:
                first = _copy(record)
                first.Event.KeyEvent.uChar.UnicodeChar, self._half = self._half, ""
                batch += first, record
        records[: len(batch)], count._obj.value = batch, len(batch)
        return done


def _copy(record: Any) -> Any:
    return type(record).from_buffer_copy(record)


def keep_characters_whole() -> None:
    from textual.drivers import win32

    win32.KERNEL32.ReadConsoleInputW = _WholeCharacters(win32.KERNEL32.ReadConsoleInputW)
