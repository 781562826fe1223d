"""The desk: one screen that runs the same commands as the command line."""

import os

# Before Textual loads. At its usual 60, a post that is ready waits up to 17 ms for its frame.
os.environ.setdefault("TEXTUAL_FPS", "240")
