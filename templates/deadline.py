"""Stops Python code that runs for too long, on any system and in any thread."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any


class TimeIsUp(BaseException):
    """Not an `Exception`, which Jinja would swallow while it folds constants."""


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Looks at the clock before every line: Windows has no alarm signal."""
    end = time.monotonic() + seconds

    def watch(_frame: FrameType, _event: str, _argument: object) -> Any:
        if time.monotonic() > end:
            raise TimeIsUp
        return watch

    earlier = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(earlier)
