"""Prose that is in no post yet, kept beside its match so that a closed window loses none."""

from contextlib import suppress
from pathlib import Path


class Draft:
    def __init__(self) -> None:
        self._match: Path | None = None

    @property
    def _path(self) -> Path:
        match = self._match or Path("narrador")
        return match.with_name(f".{match.name}.rascunho")

    def read(self) -> str:
        with suppress(OSError):
            return self._path.read_text("utf-8", "replace")
        return ""

    def keep(self, text: str) -> bool:
        """Whether it could."""
        scratch = self._path.with_suffix(".tmp")
        try:
            if text:
                scratch.write_text(text, "utf-8", "replace")
                scratch.replace(self._path)
            else:
                self._path.unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def follow(self, match: Path | None, text: str) -> str:
        """The prose to show at that match. What was written before any was chosen comes along."""
        if match is None or (self._match and match.resolve() == self._match.resolve()):
            return text
        carried = "" if self._match else text
        self.keep(text if self._match else "")
        self._match = match
        self.keep(text := "\n\n".join(filter(None, (self.read(), carried))))
        return text
