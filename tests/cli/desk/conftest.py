import pyperclip
import pytest

from support.desk import LARGE, Narrator


@pytest.fixture
def clipboard(monkeypatch):
    """All that was ever copied."""
    copied = [""]
    monkeypatch.setattr(pyperclip, "copy", copied.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: copied[-1])
    monkeypatch.setattr("narrador.cli.console.clipboard.html", lambda: None)
    return copied


@pytest.fixture
def sit(clipboard):
    """Opens a desk, and sees at the end that it is still running."""
    opened = []

    def sit(match="partida.narrador", size=LARGE):
        opened.append(Narrator({"match": match} if match else {}, size))
        return opened[-1]

    yield sit
    for desk in opened:
        desk.close()
        assert desk.app.return_code in (None, 0)


@pytest.fixture
def game(narrador):
    narrador.ok('match new aurora cometa --kickoff home --managers "Zé 10,Lari" --roller Narrador')
    return narrador


@pytest.fixture
def desk(game, sit):
    return sit()


@pytest.fixture
def entries(narrador):
    return lambda *where: [
        post["kind"] for post in narrador.json("post --last 999", *where)["posts"]
    ]
