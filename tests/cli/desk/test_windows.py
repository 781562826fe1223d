"""Textual's own Windows input thread, over a console that is made up here."""

import ctypes
import sys
from threading import Event
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from textual import drivers, events

from narrador.cli.desk import windows


@pytest.fixture
def win32(monkeypatch):
    if sys.platform != "win32":
        monkeypatch.setitem(sys.modules, "msvcrt", Mock())
        monkeypatch.setattr(ctypes, "WinDLL", Mock(), raising=False)
    from textual.drivers import win32

    yield win32
    del sys.modules[win32.__name__], drivers.win32


def pasted(win32, monkeypatch, units):
    waiting, over, got = list(f"\x1b[200~{units}\x1b[201~"), Event(), []

    def read(_handle, buffer, size, count):
        count._obj.value = min(size, len(waiting))
        for record in buffer._obj[: count._obj.value]:
            record.EventType, key = 1, record.Event.KeyEvent
            key.bKeyDown, key.uChar.UnicodeChar = True, waiting.pop(0)
        return 1

    monkeypatch.setattr(win32, "KERNEL32", SimpleNamespace(ReadConsoleInputW=read))
    monkeypatch.setattr(win32, "wait_for_handles", lambda *_: 0 if waiting else over.set())
    windows.keep_characters_whole()
    win32.EventMonitor(None, Mock(), over, got.append).run()
    return [event.text for event in got if isinstance(event, events.Paste)]


@pytest.mark.parametrize("before", range(1014, 1020))
def test_an_emoji_may_straddle_two_batches(win32, monkeypatch, before):
    units = "a" * before + "\ud83d\ude00" * 700
    assert pasted(win32, monkeypatch, units) == ["a" * before + "😀" * 700]


def test_half_an_emoji_by_itself_is_dropped(win32, monkeypatch):
    assert pasted(win32, monkeypatch, "g\ude00ol\ud83d") == ["gol"]
