import gc
import os
import webbrowser

import pytest
from hypothesis import HealthCheck, settings

from support.running import Runner

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Else each real process that a test starts would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# As the program does. Under several workers, numpy's threads fight for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    """Spares the collector its rounds through every module and test, a tenth of the run."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Each test runs where a narrator might: an empty folder, with nothing set."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("NARRADOR_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("NARRADOR_DEBUG", "1")


@pytest.fixture(autouse=True)
def pages_opened(monkeypatch):
    """No test may reach the real browser of whoever runs it."""
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or True)
    return opened


@pytest.fixture
def narrador():
    return Runner()


@pytest.fixture
def match(narrador):
    """Aurora against Cometa, with Aurora about to kick off."""
    narrador.ok("match new aurora cometa --kickoff home")
    return narrador


@pytest.fixture
def forum(monkeypatch):
    """With no pause between requests, and a guest that has never been there."""
    from narrador.service import threads
    from support.forum import Forum

    monkeypatch.setattr("narrador.reading.thread.guest.PAUSE_SECONDS", 0)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    threads._guest.cache_clear()
    served = Forum()
    yield served
    served.close()
