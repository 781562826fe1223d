from typing import TypedDict


class Evidence(TypedDict):
    """One part of a step, and the words that gave it."""

    role: str
    value: str
    words: str
