"""Dice as people type them: faces such as `5,5,3`, and rolls such as `2d8 + 3` or `4d8kh2`."""

import re

from ...rules.expression import Pool
from ..errors import InputError, quoted
from ..values import DASHES

MAX_DICE = 1000

MAX_LENGTH = 500
MAX_NUMBER = 1_000_000
_PART = r"""(?x)(?P<sign>[+-])?\ ?
    (?: (?P<size>[0-9]+)?d(?P<sides>[0-9]+) (?:\ ?(?P<mode>[kd][hl])(?P<amount>[0-9]+)?)?
      | (?P<number>[0-9]+)
    )\ ?"""


def check_count(count: int) -> None:
    if count > MAX_DICE:
        raise InputError(f"São dados demais: o limite é de {MAX_DICE} por comando.")


def faces(words: list[str] | None, option: str) -> list[int]:
    """Dice that are already rolled, as the words that follow `option`."""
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


def parse(typed: str) -> tuple[str, tuple[Pool | int, ...]]:
    """The roll as the post writes it, and its parts."""
    if len(typed) > MAX_LENGTH:
        raise InputError(f"A rolagem passa de {MAX_LENGTH} caracteres.")
    text = " ".join(typed.lower().translate(DASHES).split())
    # Adding a negative modifier is how people write a penalty: `1d8+-3`.
    text = re.sub(r"\+ ?-|- ?\+", "-", text)
    found: list[re.Match[str]] = []
    while not found or found[-1].end() < len(text):
        part = re.compile(_PART).match(text, found[-1].end() if found else 0)
        if part is None or (found and not part["sign"]):
            raise InputError(
                f"Não entendi a rolagem {quoted(typed)}. Escreva dados e números ligados por + "
                "ou -, como 2d8+3, d8 ou 4d8kh2 (fica com os 2 maiores)."
            )
        found.append(part)
    parts = tuple(_read(part) for part in found)
    check_count(sum(part.size for part in parts if isinstance(part, Pool)))
    if not any(isinstance(part, Pool) for part in parts):
        raise InputError(f"A rolagem {quoted(typed)} não tem nenhum dado. Tente 2d8 ou 1d8+3.")
    written = re.sub(r"(?<=.)([+-])", r" \1 ", text.replace(" ", "").removeprefix("+"))
    return written, parts


def _read(part: re.Match[str]) -> Pool | int:
    sign = -1 if part["sign"] == "-" else 1
    shown = quoted(part[0].strip("+- "))
    if int(part["number"] or part["sides"]) > MAX_NUMBER:
        raise InputError(f"O número em {shown} passa do limite, que é {MAX_NUMBER}.")
    if part["number"]:
        return sign * int(part["number"])
    size, sides = int(part["size"] or 1), int(part["sides"])
    if size == 0 or sides == 0:
        raise InputError(f"{shown} não rola: é preciso pelo menos 1 dado, com pelo menos 1 face.")
    if not part["mode"]:
        return Pool(sign, size, sides, size)
    amount = int(part["amount"] or 1)
    keep = amount if part["mode"].startswith("k") else size - amount
    if not 1 <= keep <= size:
        raise InputError(f"Em {shown}, têm de ficar de 1 a {size} dados.")
    return Pool(sign, size, sides, keep, highest=part["mode"] in ("kh", "dl"))
