"""A run of the stand-in coach: what mattered, and then every entry in a line."""

from collections.abc import Sequence
from itertools import pairwise

from ...reading import words
from .frame import Document, frame, in_full
from .situation import SITUATION_KEYS

# Up to this many entries are posted whole.
SHORT_RUN = 4


def _sum(first: int, terms: Sequence[int]) -> str:
    return str(first) + "".join(words.signed(term) for term in terms if term)


def _sums(told: Document) -> str:
    if "attack" in told:
        return " x ".join(
            _sum(side["base"], [*side["dice"], *(term["value"] for term in side["modifiers"])])
            for side in (told["attack"], told["defense"])
        )
    sides = [told[role] for role in ("shooter", "keeper") if role in told]
    return " x ".join(
        _sum(side["force_die"], [term["value"] for term in side["force_modifiers"]])
        for side in sides
    )


def _line(entry: Document) -> Document:
    told = entry
    heading, is_goal = told["match"], told.get("outcome") == "goal"
    is_news = entry["kind"] in ("halftime", "sub") or told.get("shootout")
    return {
        "entry": entry.get("entry"),
        "kind": "goal" if is_goal and not told["shootout"] else entry["kind"],
        "clock": heading["clock"],
        "score": "{home} x {away}".format(**heading["score"]),
        "text": in_full(entry),
        "sums": _sums(told),
        "dice": entry.get("dice", []),
        "highlight": entry["summary"] if is_news else entry["narration"] if is_goal else "",
    }


def document(entries: Sequence[Document]) -> Document:
    """It stands where the last entry left the match."""
    last = entries[-1]
    shared = {key: last[key] for key in ("match", "house_rules", "dry_run", *SITUATION_KEYS)}
    sides = {side["side"]: side for entry in entries for side in entry["stand_in"]}
    return {
        **frame("auto", f"técnico automático: {words.counted(len(entries), 'registro')}"),
        **shared,
        "say": entries[0]["say"],
        "say_bbcode": entries[0]["say_bbcode"],
        "stand_in": list(sides.values()),
        "proof": [line for entry in entries for line in entry["proof"]],
        "lines": list(map(_line, entries)),
        "entries": list(entries),
    }


def shown(entries: Sequence[Document]) -> list[Document]:
    """Only a run's last post says what comes next. The stand-in's long ones have a digest."""
    if len(entries) <= SHORT_RUN or not any(entry["stand_in"] for entry in entries):
        footless: Document = {"turn": None, "calls": []}
        earlier = (
            {**entry, **footless, "shot_follows": following["kind"] == "shot"}
            for entry, following in pairwise(entries)
        )
        return [*earlier, entries[-1]]
    digest = document(entries[:-1])
    digest["entries"] = []
    return [digest, entries[-1]]
