"""The words of `narrador/2` lines, for players and standing orders too. None may ever change."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar
from urllib.parse import unquote

from ...rules.field import Side
from ...rules.plan import Plan, Standing, Style, Swap
from ...rules.state import TeamState

T = TypeVar("T")

SIDES = {Side.HOME: "casa", Side.AWAY: "fora"}
STYLES = {Style.CAUTIOUS: "cauteloso", Style.NORMAL: "normal", Style.ALL_OUT: "ofensivo"}
STANDINGS = {Standing.LOSING: "perdendo", Standing.LEVEL: "empatando", Standing.WINNING: "ganhando"}
ORIGINS = {
    "sealed": "do lacre",
    "typed": "digitados",
    "pasted": "do fórum",
    "random": "do programa",
}

# Any sign may be part of a smiley or a link, and a copy squeezes spaces.
_RISKY = re.compile(r"[^0-9A-Za-zÀ-ÖØ-öø-ÿ -]|(?<=[xX])[dDpP]|^[ -]|[ -]$|(?<=[ -])[ -]")


def meaning(words: Mapping[T, str], word: str) -> T:
    """Raises KeyError for a word that the table lacks."""
    return {written: value for value, written in words.items()}[word]


def escaped(text: str) -> str:
    def as_bytes(found: re.Match[str]) -> str:
        return "".join(f"%{byte:02X}" for byte in found[0].encode())

    return _RISKY.sub(as_bytes, text) or "-"


def unescaped(text: str) -> str:
    return "" if text == "-" else unquote(text, errors="strict")


class Shirts:
    """By shirt number. Whoever has none, or shares it, is `j` and his place on the sheet."""

    def __init__(self, team: TeamState) -> None:
        numbers = [player.sheet.number for player in team.players]
        wearers = Counter(numbers)
        self.names = [
            str(number) if number is not None and wearers[number] == 1 else f"j{place}"
            for place, number in enumerate(numbers, 1)
        ]

    def __getitem__(self, player: int) -> str:
        return self.names[player]

    def of(self, players: Iterable[int]) -> str:
        return " ".join(self.names[player] for player in players)

    def player(self, name: str) -> int:
        return self.names.index(name)

    def players(self, names: Iterable[str]) -> tuple[int, ...]:
        return tuple(map(self.player, names))


_LISTS = {"shooters": "chutes", "penalty_takers": "pênaltis", "spared": "poupar"}
_STYLES = {"style": "estilo", "style_losing": "perdendo", "style_winning": "ganhando"}
_SWITCHES = {"crosses": "cruzar", "never_substitute": "sem-trocas"}
_SWAPPED = {"leaving": "sai", "entering": "entra"}
_MOMENTS = {"half": "tempo", "play": "jogada", "minute": "minuto", "pc": "pc"}


def _swap_words(swap: Swap, shirts: Shirts) -> Iterator[str]:
    for field, value in swap._asdict().items():
        if value is None:
            continue
        if field in _SWAPPED:
            yield f"{_SWAPPED[field]} {shirts[value]}"
        else:
            yield f"{_MOMENTS[field]} {value}" if field in _MOMENTS else f"se {STANDINGS[value]}"


def plan_clauses(plan: Plan, shirts: Shirts) -> Iterator[str]:
    fields = plan._asdict()
    yield from (f"{word} {shirts.of(fields[key])}" for key, word in _LISTS.items() if fields[key])
    yield from (f"{word} {STYLES[fields[key]]}" for key, word in _STYLES.items() if fields[key])
    yield from (word for key, word in _SWITCHES.items() if fields[key])
    yield from (" ".join(["troca", *_swap_words(swap, shirts)]) for swap in plan.swaps)


def _read_swap(words: list[str], shirts: Shirts) -> Swap:
    fields: dict[str, Any] = {}
    for word, value in zip(words[::2], words[1::2], strict=True):
        if word in _SWAPPED.values():
            fields[meaning(_SWAPPED, word)] = shirts.player(value)
        elif word == "se":
            fields["score"] = meaning(STANDINGS, value)
        else:
            fields[meaning(_MOMENTS, word)] = int(value)
    return Swap(**fields)


def read_plan(clauses: Iterable[str], shirts: Shirts) -> Plan:
    fields: dict[str, Any] = {"swaps": ()}
    for word, *rest in map(str.split, clauses):
        if word == "troca":
            fields["swaps"] += (_read_swap(rest, shirts),)
        elif word in _LISTS.values():
            fields[meaning(_LISTS, word)] = shirts.players(rest)
        elif word in _STYLES.values():
            fields[meaning(_STYLES, word)] = meaning(STYLES, rest[0])
        else:
            fields[meaning(_SWITCHES, word)] = True
    return Plan(**fields)
