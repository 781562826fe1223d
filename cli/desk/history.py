"""The lines typed this evening, for the arrow keys."""

from collections import deque

_KEPT = 200


class History:
    def __init__(self) -> None:
        self._lines: deque[str] = deque(maxlen=_KEPT)
        self._steps_back = 0
        self._unfinished = ""

    def add(self, line: str) -> None:
        if line.strip() and not (self._lines and self._lines[-1] == line):
            self._lines.append(line)
        self._steps_back = 0

    def step(self, back: int, line: str) -> str:
        """Past the newest comes the `line` that was being typed."""
        if not self._steps_back:
            self._unfinished = line
        self._steps_back = max(0, min(len(self._lines), self._steps_back + back))
        return self._lines[-self._steps_back] if self._steps_back else self._unfinished
