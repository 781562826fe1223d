"""Makes a file appear whole or not at all, never over another, and leaves no copy of it behind.

A sealed match holds its secret, so a kill must not leave it in a scratch file.
"""

import errno
import os
import sys
from contextlib import suppress
from glob import escape
from pathlib import Path

_MODE = 0o644


def _fill(descriptor: int, content: bytes) -> None:
    with os.fdopen(descriptor, "wb", closefd=False) as file:
        file.write(content)
    os.fsync(descriptor)


def _link_nameless(path: Path, content: bytes) -> None:
    """Linux writes a file that has no name until it is linked."""
    folder = os.open(path.parent, getattr(os, "O_PATH", os.O_RDONLY))
    try:
        descriptor = os.open(".", getattr(os, "O_TMPFILE", 0) | os.O_WRONLY, _MODE, dir_fd=folder)
        try:
            _fill(descriptor, content)
            os.link(f"/proc/self/fd/{descriptor}", path.name, dst_dir_fd=folder)
        finally:
            os.close(descriptor)
    finally:
        os.close(folder)


def _scratch(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")


def _link_scratch(path: Path, content: bytes) -> None:
    """Windows itself deletes the scratch name when the process ends, however it ends."""
    scratch = _scratch(path)
    flags = getattr(os, "O_TEMPORARY", 0) | getattr(os, "O_BINARY", 0)
    descriptor = os.open(scratch, os.O_CREAT | os.O_EXCL | os.O_WRONLY | flags, _MODE)
    try:
        _fill(descriptor, content)
        os.link(scratch, path)
    finally:
        os.close(descriptor)
        with suppress(OSError):
            scratch.unlink()


def _rename_scratch(path: Path, content: bytes) -> None:
    """For pen drives, which have no links. On Windows a rename refuses to overwrite too."""
    scratch = _scratch(path)
    try:
        with scratch.open("xb") as file:
            _fill(file.fileno(), content)
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), path)
        scratch.rename(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def sweep(path: Path) -> None:
    """Removes what a kill left beside `path`, where the system has no safer way."""
    with suppress(OSError):
        for scratch in path.parent.glob(f".{escape(path.name)}.{'[0-9a-f]' * 8}.tmp"):
            scratch.unlink()


def write(path: Path, content: bytes) -> None:
    """Raises FileExistsError if the name is taken."""
    for attempt in (_link_nameless, _link_scratch)[sys.platform != "linux" :]:
        with suppress(OSError):
            return attempt(path, content)
    return _rename_scratch(path, content)


def check_possible(path: Path) -> None:
    """Raises what `write` would for a bad name or folder, and never takes the name itself."""
    with suppress(FileNotFoundError):
        path.stat()
    if sys.platform == "win32" and set(path.name) & set('<>:"|?*'):
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL), path)
    import tempfile

    tempfile.TemporaryFile(dir=path.parent).close()
