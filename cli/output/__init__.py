"""Where a finished post goes: the terminal, files and the clipboard."""
