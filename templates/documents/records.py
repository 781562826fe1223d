"""Entries that resolve no order, and the log of them all."""

from collections.abc import Iterable
from typing import NamedTuple

from narrador.reading import words
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.players import by_side
from narrador.templates.documents.situation import situation


class Logged(NamedTuple):
    document: Document
    annuls: int | None
    command: str
    # Its latest version, if it stands.
    latest: Document | None


def _cited(entry: Document) -> Document:
    return {"entry": entry["entry"], "kind": entry["kind"], "summary": entry["summary"]}


def in_full(entry: Document) -> str:
    """A duel's summary names the principals alone, and a slip may lie in the rest."""
    told = entry
    if "attack" not in told:
        return str(entry["summary"])
    attack, defense = (
        words.listing([told[side]["principal"], *told[side]["supporters"]])
        for side in ("attack", "defense")
    )
    aim = f"para {words.INTENTS[told['intent']]}" if "intent" in told else "no cruzamento"
    totals = f"{told['attack']['total']} x {told['defense']['total']}"
    return f"{attack} contra {defense}, {aim}, {totals}: {words.OUTCOMES[told['outcome']]}"


def phrase(game: Game, number: int, text: str) -> Document:
    return {**frame("phrase", f"frase {number}: «{text}»", game), "number": number, "phrase": text}


def managers(game: Game, nicknames: tuple[str, str]) -> Document:
    summary = f"técnicos: {' e '.join(nicknames)}"
    return {**frame("managers", summary, game), "managers": by_side(nicknames)}


def check(game: Game) -> Document:
    """All that a rehearsal may say of a sealed toss or roll."""
    return frame("check", "a ordem é válida", game)


def undo(game: Game, annulled: Document) -> Document:
    return {
        **frame("undo", f"anula o registro {annulled['entry']}", game),
        **situation(game),
        "annulled": {
            **_cited(annulled),
            "dice_source": annulled.get("dice_source"),
            "dice_sources": annulled.get("dice_sources", []),
        },
    }


def restore(game: Game, last_posted: int, *, secret_lost: bool) -> Document:
    return {
        **frame("restore", "partida restaurada pelo tópico", game),
        **situation(game),
        "last_posted": last_posted,
        "secret_lost": secret_lost,
    }


def log(game: Game, entries: Iterable[Logged]) -> Document:
    rows: dict[int, Document] = {}
    for entry, annuls, command, latest in entries:
        is_revised = latest and (in_full(latest), latest.get("dice")) != (
            in_full(entry),
            entry.get("dice"),
        )
        rows[entry["entry"]] = {
            **_cited(entry),
            "clock": entry["match"]["clock"] if entry["match"] else "",
            "dice": entry.get("dice", []),
            "overridden": bool(entry["overridden"]),
            "undone": False,
            "stand_in": entry.get("stand_in", []),
            "command": command,
            "amended_by": latest.get("amended_by") if latest and is_revised else None,
            "revised": in_full(latest) if latest and is_revised else None,
        }
        if annuls:
            rows[annuls]["undone"] = True
    return {**frame("log", "histórico", game), "entries": list(rows.values())}
