"""Bad input, and the words that its messages share.

A subclass that takes facts in place of a message is worded by the front end, which may turn it
into an error or into a question.
"""

import errno
from collections.abc import Iterable


class InputError(Exception):
    """Bad input. Nothing was printed or stored."""


BAD_PATH = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)
_OS_CAUSES = {
    errno.ENOENT: "o arquivo ou a pasta não existe",
    errno.ENOTDIR: "a pasta não existe",
    errno.EISDIR: "é uma pasta, não um arquivo",
    errno.EACCES: "sem permissão, ou o arquivo está aberto em outro programa",
    errno.EPERM: "sem permissão",
    errno.EROFS: "o disco é só de leitura",
    errno.ENOSPC: "o disco está cheio",
    errno.EFBIG: "não há espaço para o arquivo crescer",
    errno.ENAMETOOLONG: "o nome é comprido demais",
    errno.EEXIST: "já existe um arquivo com esse nome",
    errno.EINVAL: "o nome tem algum caractere que o sistema não aceita",
}


def os_cause(error: OSError) -> str:
    return _OS_CAUSES.get(error.errno or 0, f"erro do sistema: {error.strerror or error}")


def quoted(text: object, limit: int = 60) -> str:
    shown = str(text)
    return f'"{shown if len(shown) <= limit else shown[:limit] + "..."}"'


def closest(word: str, candidates: Iterable[str], cutoff: float = 0.6) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(word[:80], list(candidates), n=2, cutoff=cutoff)


def did_you_mean(guesses: list[str]) -> str:
    return f" Você quis dizer {' ou '.join(guesses)}?" if guesses else ""


class OutputError(Exception):
    """The post could not be delivered, through no mistake of the narrator's."""
