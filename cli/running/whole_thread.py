"""The files of a whole thread, for the commands that read its proof lines."""

from pathlib import Path

from narrador.cli.context.workspace import Workspace
from narrador.reading import files
from narrador.reading.errors import InputError
from narrador.reading.thread import load
from narrador.reading.thread.posts import ForumPost


def read(names: list[str], work: Workspace) -> list[ForumPost]:
    texts: dict[str, bytes] = {}
    for path in map(Path, names):
        if files.is_database(path):
            raise InputError(f"{path} é o arquivo de uma partida, e aqui vai o texto do tópico.")
        work.in_use.add(path)
        texts[str(path)] = files.read_bytes(path, "o texto do tópico", load.MAX_THREAD)
        load.check_size(texts.values())
    return load.whole_thread(texts)
