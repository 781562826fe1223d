"""Dice typed on the command line."""

import re

from narrador.reading.errors import InputError, quoted

MAX_DICE = 1000


def check_count(count: int) -> None:
    if count > MAX_DICE:
        raise InputError(f"São dados demais: o limite é de {MAX_DICE} por comando.")


def parse(words: list[str] | None, option: str) -> list[int]:
    if words is None:
        return []
    pieces = re.findall(r"[^\s,;]+", " ".join(words))
    check_count(len(pieces))
    for piece in pieces or [""]:
        if not re.fullmatch(r"[0-9]{1,7}", piece):
            raise InputError(
                f"{option}: {quoted(piece)} não é o resultado de um dado. Escreva como em "
                f"{option} 5,5,3. Tudo o que vem até a próxima opção é lido como dado."
            )
    return [int(piece) for piece in pieces]
