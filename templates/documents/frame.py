"""What every document carries, and how several make one post."""

from typing import Any

from ...reading import words
from ...reading.words import half_name, label
from ...rules import shootout
from ...rules.field import Side
from ...rules.house import WORDING, HouseRules
from ...rules.state import Action, Game

# At once the JSON and a template's variables. docs/json.md has the keys of each kind.
Document = dict[str, Any]


def frame(kind: str, summary: str, game: Game | None = None) -> Document:
    """`kind` names the template. `summary` is the line that the log and `undo` show."""
    return {
        "kind": kind,
        "summary": summary,
        "match": _heading(game) if game and game.tracked else None,
        "house_rules": house_rules(game.house) if game else [],
        "turn": None,
        "overridden": [],
        "dry_run": False,
        "say": "",
        "say_bbcode": False,
        "stand_in": [],
        "narration": "",
        "variant": 0,
        "proof": [],
    }


def joined(documents: list[Document]) -> Document:
    """The last one's keys, with all of them under `posts`."""
    return {**documents[-1], "posts": documents}


def score(game: Game) -> Document:
    return {"home": game.home.score, "away": game.away.score}


def house_rules(house: HouseRules) -> list[Document]:
    return [
        {"key": key, "value": value, "text": WORDING[key].sentence.format(value=value)}
        for key, value in house.changed().items()
    ]


def shootout_score(game: Game) -> Document | None:
    if not game.in_shootout:
        return None
    return {"home": shootout.scored(game, Side.HOME), "away": shootout.scored(game, Side.AWAY)}


def clock(game: Game) -> str:
    if kicks := shootout_score(game):
        period = "Partida encerrada, pênaltis" if game.finished else "Pênaltis"
        return f"{period}: {kicks['home']} a {kicks['away']}"
    if game.finished:
        return "Partida encerrada"
    if game.owed is Action.TOSS:
        return ""
    half, length = half_name(game, game.half), game.length_of(game.half)
    if game.play > length:
        return f"{half}, acréscimos, jogada {length}+{game.play - length}"
    return f"{half}, jogada {game.play} de {length}" if game.play else half


def _heading(game: Game) -> Document:
    return {
        "home": game.home.name,
        "away": game.away.name,
        "score": score(game),
        "half": game.half,
        "play": game.play,
        "plays_per_half": game.length_of(game.half),
        "time_up": game.time_up,
        "clock": clock(game),
    }


def in_full(told: Document) -> str:
    """A duel's summary names the principals alone, and a slip may lie in the rest."""
    if "attack" not in told:
        return str(told["summary"])
    attack, defense = (
        words.listing([told[side]["principal"], *told[side]["supporters"]])
        for side in ("attack", "defense")
    )
    aim = f"para {words.INTENTS[told['intent']]}" if "intent" in told else "no cruzamento"
    totals = f"{told['attack']['total']} x {told['defense']['total']}"
    return f"{attack} contra {defense}, {aim}, {totals}: {words.OUTCOMES[told['outcome']]}"


def alone_or_joined(documents: list[Document]) -> Document:
    return joined(documents) if documents[1:] else documents[0]


def mention(game: Game, side: Side, index: int) -> Document:
    team = game.team(side)
    return {
        "team": team.name,
        "player": team.players[index].sheet.name,
        "label": label(team, index),
        "feminine": team.players[index].sheet.feminine,
    }
