"""What the templates that version 1.0 exported cannot tell. Such a post is made with ours."""

from collections.abc import Callable, Mapping
from typing import Any

Told = Mapping[str, Any]
# They look these up in tables that lack them.
_NEW_VALUES = (("intent", "hold"), ("intent", "back"), ("dice_source", "mixed"))
# For each kind: words that only 1.0's file has, and the posts in which it would mislead.
_MISLEADING: dict[str, tuple[str, Callable[[Told], object]]] = {
    "shot": ('verdict("O GOLEIRO SEGURA!"', lambda told: told.get("shootout")),
    "end": (
        "\nO segredo dos dados lacrados está na linha abaixo.",
        lambda told: told.get("walkover") or (told["proof"] and not told.get("secret")),
    ),
    "verify": (
        "Esta conferência olha os dados, não as contas.",
        lambda told: any(match["version"] > 1 for match in told["matches"]),
    ),
}


def has_a_new_value(told: Told) -> bool:
    return any(told.get(key) == value for key, value in _NEW_VALUES)


def would_mislead(told: Told, source: Callable[[], str]) -> bool:
    words, is_new = _MISLEADING.get(told["kind"], ("", lambda _told: False))
    return bool(is_new(told)) and words in source()
