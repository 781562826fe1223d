"""The desk as a process of its own, in a real pseudo-terminal. Needs a POSIX system."""

import os
import select
import struct
import subprocess
import time

PATIENCE = 60


class TerminalDesk:
    def __init__(self, command, size=(100, 30), env=None):
        import fcntl
        import termios

        self.keyboard, terminal = os.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            command,
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {}),
            start_new_session=True,
        )
        os.close(terminal)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def send(self, keys):
        os.write(self.keyboard, keys.encode())

    def paste(self, text):
        self.send("\x1b[200~" + text.replace("\n", "\r") + "\x1b[201~")

    def read(self, seconds):
        """What it draws next, or nothing if it stays quiet or has left."""
        try:
            is_ready = select.select([self.keyboard], [], [], seconds)[0]
            return os.read(self.keyboard, 1 << 16) if is_ready else b""
        except OSError:
            return b""

    def read_until(self, is_done):
        drawn, end = b"", time.monotonic() + PATIENCE
        while not is_done(drawn):
            assert time.monotonic() < end, drawn[-3000:].decode(errors="replace")
            drawn += self.read(0.1)
        return drawn
