"""Standing orders, as the clauses of a line."""

from collections.abc import Iterable, Iterator
from typing import Any

from narrador.match.proof.shirts import Shirts
from narrador.match.proof.vocabulary import STANDINGS, STYLES, meaning
from narrador.rules.plan import Plan, Swap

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


def write(plan: Plan, shirts: Shirts) -> Iterator[str]:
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


def read(clauses: Iterable[str], shirts: Shirts) -> Plan:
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
