"""The documents of the entries that resolve no order."""

from collections.abc import Iterator, Sequence

from ..match import entries as e
from ..reading import words
from ..reading.words import label
from ..rules.expression import Roll, RolledPool
from ..rules.field import Side
from ..rules.house import HouseRules
from ..rules.state import Game, Status
from ..rules.verdict import DOUBLE_ONE_PENALTY, OFFSIDE_FROM, SPECIAL_DOUBLES
from .actions.adjustment import FIGURES, Values, changed, of_cards, of_the_ball
from .documents.frame import Document, frame, in_full
from .documents.situation import situation
from .documents.squads import by_side, roster, standing_orders

_PLACES = {
    Status.PLAYING: "em campo",
    Status.BENCH: "no banco",
    Status.REPLACED: "já saiu",
    Status.SENT_OFF: "fora, com cartão vermelho",
}


def _opening(opening: e.Opening, state: e.State) -> Document:
    game, league = state.game, opening.league
    absent = league.suspended if league else ()
    suspended = [{**person._asdict(), "player": person.label} for person in absent]
    return {
        **frame("opening", f"abertura: {game.home.name} x {game.away.name}", game),
        **situation(game),
        "lineups": [roster(game, side) for side in Side],
        "sealed": state.seal is not None,
        "seal": state.seal.seal if state.seal else None,
        "managers": by_side(state.managers),
        "sheets": list(opening.sheets),
        "league": league and {**league._asdict(), "suspended": suspended},
        "standing_orders": [standing_orders(game.team(side)) for side in Side],
    }


def _double(face: int, house: HouseRules) -> Document:
    if face in SPECIAL_DOUBLES:
        text = f"Em uma jogada, vale {face} ME, para gastar na hora em movimentos especiais."
    elif face == 1:
        text = (
            "No ataque, a bola é perdida e vem contra-ataque; na defesa, o ataque passa. Quem o "
            f"tira leva {DOUBLE_ONE_PENALTY} na próxima defesa."
        )
    else:
        line = words.from_sector(OFFSIDE_FROM[house.offside])
        text = f"Para quem ataca {line} em diante, é impedimento. Fora disso, vale a soma."
    return {"face": face, "text": text}


def _part(part: RolledPool | int) -> Document:
    if isinstance(part, int):
        return {"value": part, "negative": part < 0, "sides": None, "dice": []}
    return {
        "value": part.value,
        "negative": part.pool.sign < 0,
        "sides": part.pool.sides,
        "dice": [{"face": face, "kept": i in part.kept} for i, face in enumerate(part.faces)],
    }


def _roll(wanted: e.FreeRoll, roll: Roll, game: Game) -> Document:
    summary = (
        f"rolagem {f'({wanted.label}) ' if wanted.label else ''}{wanted.written} = {roll.total}"
    )
    return {
        **frame("roll", summary, game if game.tracked else None),
        "expression": wanted.written,
        "label": wanted.label,
        "total": roll.total,
        "terms": [_part(part) for part in roll.parts],
        "double": _double(roll.double, game.house) if roll.double else None,
    }


def _aside(kind: str, summary: str, game: Game) -> Document:
    """It may be the last post before a play. With no `turn`, only its `calls` bring the foot."""
    return {**frame(kind, summary, game), **situation(game), "turn": None}


def other(deed: e.Deed, state: e.State, roll: Roll | None) -> Document:
    game = state.game
    match deed:
        case e.Opening():
            return _opening(deed, state)
        case e.FreeRoll() if roll:
            return _roll(deed, roll, game)
        case e.Phrase(number, text):
            return {
                **_aside("phrase", f"frase {number}: «{text}»", game),
                "number": number,
                "phrase": text,
            }
        case e.Restoration():
            shared = frame("restore", "partida restaurada pelo tópico", game)
            return {**shared, **situation(game), **deed._asdict()}
    assert isinstance(deed, e.NewManagers)
    summary = f"técnicos: {' e '.join(state.managers)}"
    return {**_aside("managers", summary, game), "managers": by_side(state.managers)}


def cited(entry: Document) -> Document:
    return {"entry": entry["entry"], "kind": entry["kind"], "summary": entry["summary"]}


def undo(game: Game, annulled: Document) -> Document:
    return {
        **frame("undo", f"anula o registro {annulled['entry']}", game),
        **situation(game),
        "annulled": {
            **cited(annulled),
            "dice_source": annulled.get("dice_source"),
            "dice_sources": annulled.get("dice_sources", []),
        },
    }


def _scorers(game: Game) -> str:
    names = (label(game.team(goal.side), goal.player) for goal in game.goals)
    return words.listing(names) or "ninguém"


def _differences(old: Game, new: Game) -> Iterator[Values]:
    yield "placar", f"{old.home.score} x {old.away.score}", f"{new.home.score} x {new.away.score}"
    yield "quem marcou", _scorers(old), _scorers(new)
    yield from of_the_ball(old, new)
    for side in Side:
        before, after = old.team(side), new.team(side)
        for figure, name in FIGURES.items():
            if figure != "score":
                yield f"{name} de {after.name}", getattr(before, figure), getattr(after, figure)
        for index, (was, now) in enumerate(zip(before.players, after.players, strict=True)):
            name = label(after, index)
            yield f"PC de {name}", was.pc, now.pc
            yield f"setor de {name}", words.SECTORS[was.sector], words.SECTORS[now.sector]
            yield f"situação de {name}", _PLACES[was.status], _PLACES[now.status]
            yield of_cards(old, new, side, index)


def amendment(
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
        "amended": amended,
        "revised": [revision for revision in later if revision["before"] != revision["after"]],
        "changes": changed(_differences(old, new)),
    }
