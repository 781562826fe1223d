"""A real browser's copy, through a real X11 clipboard."""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

from support.running import process

TOOLS = ("Xvfb", "chromium", "xclip", "xdotool")
pytestmark = [
    pytest.mark.install,
    pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason=f"needs {', '.join(TOOLS)}"),
]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as child:
        try:
            yield child
        finally:
            child.terminate()


def test_the_html_form_keeps_the_quote_and_the_signature_out(
    narrador, forum, monkeypatch, tmp_path
):
    narrador.ok("match new aurora cometa --kickoff home --managers Zé,Lari")
    thread, _ = forum.topic()
    thread.say("Zé", "Vou de Paulo e Estêvão")
    thread.say("Lari", "", markup="<blockquote>Defesa: Caio</blockquote>Defesa: Zeca")
    flags = ["--no-first-run", "--disable-background-networking", "--disable-component-update"]
    flags += ["--disable-gpu", f"--user-data-dir={tmp_path / 'profile'}"]
    flags += ["--no-sandbox"] * (os.geteuid() == 0)
    with ExitStack() as stack:
        screen = stack.enter_context(running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE))
        monkeypatch.setenv("DISPLAY", f":{int(screen.stdout.readline())}")
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        stack.enter_context(running("chromium", *flags, f"--app={forum.root}/viewtopic.php?t=1"))
        for _ in range(120):
            time.sleep(0.5)
            keys = "mousemove 400 500 click 1 key ctrl+a ctrl+c"
            subprocess.run(["xdotool", *keys.split()], check=True)
            copied = subprocess.run(["xclip", "-selection", "clipboard", "-o"], capture_output=True)
            if b"Zeca" in copied.stdout:
                break
        read = json.loads(process("read --format json").stdout)
    assert [post["id"] for post in read["posts"]] == [100, 101]
    (play,) = read["proposal"]
    assert (play["players"], play["against"]) == (["Paulo", "Estêvão"], ["Zeca"])
