"""A correction of an earlier entry, and all that it changed."""

from collections.abc import Iterator, Sequence

from narrador.reading import words
from narrador.reading.words import label
from narrador.rules.field import Side
from narrador.rules.state import Game, Status
from narrador.templates.documents import adjustments
from narrador.templates.documents.adjustments import Values
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.records import in_full
from narrador.templates.documents.situation import situation

_PLACES = {
    Status.PLAYING: "em campo",
    Status.BENCH: "no banco",
    Status.REPLACED: "já saiu",
    Status.SENT_OFF: "fora, com cartão vermelho",
}


def _scorers(game: Game) -> str:
    names = (label(game.team(goal.side), goal.player) for goal in game.goals)
    return words.listing(names) or "ninguém"


def _differences(old: Game, new: Game) -> Iterator[Values]:
    yield "placar", f"{old.home.score} x {old.away.score}", f"{new.home.score} x {new.away.score}"
    yield "quem marcou", _scorers(old), _scorers(new)
    yield from adjustments.of_the_ball(old, new)
    for side in Side:
        before, after = old.team(side), new.team(side)
        for figure, name in adjustments.FIGURES.items():
            if figure != "score":
                yield f"{name} de {after.name}", getattr(before, figure), getattr(after, figure)
        for index, (was, now) in enumerate(zip(before.players, after.players, strict=True)):
            name = label(after, index)
            yield f"PC de {name}", was.pc, now.pc
            yield f"setor de {name}", words.SECTORS[was.sector], words.SECTORS[now.sector]
            yield f"situação de {name}", _PLACES[was.status], _PLACES[now.status]
            yield adjustments.of_cards(old, new, side, index)


def document(
    old: Game, new: Game, before: Sequence[Document], after: Sequence[Document]
) -> Document:
    """Both versions of each entry, from the amended one on."""
    amended, *later = (
        {"entry": was["entry"], "before": in_full(was), "after": in_full(now)}
        for was, now in zip(before, after, strict=True)
    )
    return {
        **frame("amend", f"corrige o registro {amended['entry']}: {amended['after']}", new),
        **situation(new),
        "overridden": after[0]["overridden"],
        "amended": amended,
        "revised": [revision for revision in later if revision["before"] != revision["after"]],
        "changes": adjustments.changed(_differences(old, new)),
        "entries": list(after),
    }
