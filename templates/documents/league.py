"""The shapes of a league's documents, which `league/reports.py` fills."""

from typing import TypedDict

from narrador.templates.documents.frame import Document


class LeagueDocument(Document):
    league: str
    system: str
    champion: str | None


class Game(TypedDict):
    home: str
    away: str
    score: dict[str, int] | None
    shootout: dict[str, int] | None
    walkover: bool
    double_walkover: bool
    by_stand_in: bool
    annulled: list[str]
    file: str | None
    scorers: list[str]
    text: str
    details: str


class Tie(TypedDict):
    teams: list[str | None]
    winner: str | None
    bye: bool
    text: str


class Phase(TypedDict):
    name: str
    ties: list[Tie]


class Schedule(TypedDict):
    rounds: list[list[Game]]
    round_names: list[str]
    byes: list[list[str]]
    bracket: list[Phase]


class FixturesDocument(LeagueDocument, Schedule):
    pass


class Regulations(TypedDict):
    tiebreaks: list[str]
    red_ban: int
    yellow_limit: int
    budget: int | None
    lines: list[str]


class Group(TypedDict):
    name: str
    teams: list[str]


class OpeningDocument(LeagueDocument, Schedule):
    teams: list[str]
    draw: list[str]
    groups: list[Group]
    advancing: int
    legs: int
    regulations: Regulations


class TableRow(TypedDict):
    team: str
    position: int
    group: str | None
    points: int
    played: int
    wins: int
    draws: int
    losses: int
    goals_for: int
    goals_against: int
    goal_difference: int
    form: str
    red_cards: int
    yellow_cards: int
    deducted: int
    withdrawn: bool
    advances: bool
    ahead_by: str | None


class Standings(TypedDict):
    table: list[TableRow]
    advancing: int
    tiebreaks: list[str]
    notes: list[str]


class TableDocument(LeagueDocument, Standings):
    bracket: list[Phase]


class Named(TypedDict):
    team: str
    player: str


class Scorer(Named):
    goals: int


class ScorersDocument(LeagueDocument):
    scorers: list[Scorer]


class Suspension(Named):
    matches: int
    reason: str


class Serving(Named):
    game: str


class Discipline(TypedDict):
    suspensions: list[Suspension]
    serving: list[Serving]
    on_the_brink: list[Named]


class SuspensionsDocument(LeagueDocument, Discipline):
    pass


class RoundDocument(LeagueDocument, Standings, Discipline):
    round: int
    round_name: str
    results: list[Game]
    resting: list[str]
    bracket: list[Phase]
    scorers: list[Scorer]
    more_scorers: int
    next_name: str | None
    next_fixtures: list[Game]


class EntryDocument(LeagueDocument):
    lines: list[str]
    results: list[Game]
