"""What every document carries."""

from typing import NotRequired, TypedDict

from narrador.reading import words
from narrador.reading.words import half_name
from narrador.rules import shootout
from narrador.rules.field import Side
from narrador.rules.house import HouseRules
from narrador.rules.state import Action, Game
from narrador.templates.documents.situation import Turn


class Score(TypedDict):
    home: int
    away: int


class Heading(TypedDict):
    home: str
    away: str
    score: Score
    half: int
    play: int
    plays_per_half: int
    time_up: bool
    clock: str


class HouseRule(TypedDict):
    key: str
    value: str | int | bool
    text: str


class Credit(TypedDict):
    """Which member of the forum rolled the dice that one side, or the table, got."""

    role: str
    member: str
    dice: list[int]


class DiceSource(TypedDict):
    source: str
    role: str
    dice: list[int]


class Absent(TypedDict):
    side: Side
    team: str


class Document(TypedDict):
    """`kind` names the template. `summary` is the line that the log and `undo` show."""

    kind: str
    summary: str
    match: Heading | None
    house_rules: list[HouseRule]
    turn: Turn | None
    overridden: list[str]
    dry_run: bool
    say: str
    say_bbcode: bool
    stand_in: list[Absent]
    narration: str
    variant: int
    proof: list[str]
    # Where dice were rolled.
    dice: NotRequired[list[int]]
    unused_dice: NotRequired[list[int]]
    dice_source: NotRequired[str]
    seed: NotRequired[int | None]
    rolled_by: NotRequired[list[Credit]]
    dice_sources: NotRequired[list[DiceSource]]
    # Once it is recorded in a match.
    entry: NotRequired[int]
    batch: NotRequired[int | None]
    run: NotRequired[int | None]
    amended_by: NotRequired[int]


def frame(kind: str, summary: str, game: Game | None = None) -> Document:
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


class Reprint(Document):
    posts: list[Document]


def joined(documents: list[Document]) -> Reprint:
    """The last one's keys, with all of them under `posts`."""
    return {**documents[-1], "posts": documents}


def score(game: Game) -> Score:
    return {"home": game.home.score, "away": game.away.score}


def house_rules(house: HouseRules) -> list[HouseRule]:
    return [
        {"key": key, "value": value, "text": words.HOUSE_RULES[key].format(value=value)}
        for key, value in house.changed().items()
    ]


def shootout_score(game: Game) -> Score | None:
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


def _heading(game: Game) -> Heading:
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
