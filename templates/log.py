"""A match's log: each entry with the command that would give it again."""

from collections.abc import Iterable

from ..match import entries as e
from ..match.entries import Entry
from ..rules.state import Action, Game
from . import actions
from .actions.command_lines import line, options, side_word
from .documents.frame import Document, frame, in_full
from .records import cited
from .teller import document


def _opening(opening: e.Opening, entry: Entry) -> list[str]:
    state, game = entry.state, entry.state.game
    more = options(
        ("--saida", game.owed is not Action.TOSS and side_word(game.starter)),
        ("--tecnicos", all(state.managers) and ",".join(state.managers)),
        ("--regras", game.house.changed() and "ARQUIVO"),
        ("--lacrada", bool(state.seal)),
        ("--prova", bool(state.proof_id) and not state.seal),
    )
    return ["partida", "nova", *(opening.sheets or ["FICHA-CASA", "FICHA-FORA"]), *more]


def _words(entry: Entry, before: Game) -> list[str]:
    if entry.order:
        return actions.command(entry.order, before, entry.facts.telling)
    match entry.deed:
        case e.Opening() as opening:
            return _opening(opening, entry)
        case e.NewManagers():
            return ["partida", "tecnicos", *filter(None, entry.state.managers)]
        case e.Restoration():
            return ["partida", "restaurar", "TÓPICO"]
        case e.Phrase(_, text):
            return ["partida", "frase", text]
        case e.FreeRoll(written, label):
            return ["rolar", written, *options(("--rotulo", label), ("--partida", "ARQUIVO"))]
    return ["desfazer"]


def amending(entry: Entry, before: Game) -> list[str]:
    """With no dice, so that the entry keeps its own and the credit for them."""
    more = options(("--forcar", bool(entry.facts.waived)), ("--corrigir", entry.number))
    return [*_words(entry, before), *more]


def _command(entry: Entry, before: Game) -> str:
    done = next(iter(entry.versions), entry)
    dice = done.facts.dice
    faces = [*done.faces, *dice.unused] if dice and dice.origin != "sealed" else []
    more = options(
        ("--dados", ",".join(map(str, faces))),
        ("--forcar", bool(done.facts.waived)),
        ("--corrigir", bool(entry.versions) and done.number),
    )
    return line([*_words(done, before), *more])


def _log_row(told: Document, latest: Document | None, command: str) -> Document:
    """`latest` is the entry's latest version, if it stands."""
    if latest and (in_full(latest), latest.get("dice")) == (in_full(told), told.get("dice")):
        latest = None
    return {
        **cited(told),
        "clock": told["match"]["clock"] if told["match"] else "",
        "dice": told.get("dice", []),
        "overridden": bool(told["overridden"]),
        "undone": False,
        "stand_in": told.get("stand_in", []),
        "command": command,
        "amended_by": latest.get("amended_by") if latest else None,
        "revised": in_full(latest) if latest else None,
    }


def of(game: Game, logged: Iterable[tuple[Entry, Game, Entry | None]]) -> Document:
    rows: dict[int, Document] = {}
    for entry, before, latest in logged:
        told = document(entry), document(latest) if latest else None
        rows[entry.number] = _log_row(*told, _command(entry, before))
        if isinstance(entry.deed, e.Undo):
            rows[entry.deed.target]["undone"] = True
    return {**frame("log", "histórico", game), "entries": list(rows.values())}
