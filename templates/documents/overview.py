"""The state of a whole match, for the status, half-time and full-time posts."""

from narrador.reading import words
from narrador.reading.words import half_name, label
from narrador.rules import emotion, fatigue
from narrador.rules.field import Side
from narrador.rules.state import Game, Goal, ShotKind, Status
from narrador.templates.documents import kicks
from narrador.templates.documents.frame import Document, frame, score, shootout_score
from narrador.templates.documents.players import profile
from narrador.templates.documents.situation import situation

_HOW = {
    ShotKind.KICK: "",
    ShotKind.HEADER: "de cabeça, ",
    ShotKind.SPECTACULAR: "golaço, ",
    ShotKind.PENALTY: "de pênalti, ",
}


def moment(game: Game, half: int, play: int) -> str:
    if play > game.length_of(half):
        return f"nos acréscimos do {half_name(game, half)}"
    return f"{f'jogada {play}' if play else 'início'} do {half_name(game, half)}"


def _goal(game: Game, goal: Goal) -> Document:
    team = game.team(goal.side)
    return {
        "player": team.players[goal.player].sheet.name,
        "label": label(team, goal.player),
        "half": goal.half,
        "play": goal.play,
        "kind": goal.kind,
        "text": f"{_HOW[goal.kind]}{moment(game, goal.half, goal.play)}",
    }


def _possession(game: Game, side: Side) -> int:
    """The share of plays begun with the ball. The away side's makes the two add up to 100."""
    plays = game.home.tally.plays + game.away.tally.plays
    home = round(100 * game.home.tally.plays / plays) if plays else 50
    return home if side is Side.HOME else 100 - home


def _stats(game: Game, side: Side) -> Document:
    tally = game.team(side).tally
    return {
        "plays": tally.plays,
        "shots": tally.shots,
        "steals": tally.steals,
        "fouls": tally.fouls,
        "substitutions": tally.substitutions,
        "possession": _possession(game, side),
    }


def _team(game: Game, side: Side) -> Document:
    team = game.team(side)
    goals = [_goal(game, goal) for goal in game.goals if goal.side is side]

    def those(status: Status) -> list[str]:
        return [label(team, i) for i, player in enumerate(team.players) if player.status is status]

    return {
        "name": team.name,
        "ce": emotion.team_ce(game, side),
        "pressing": team.pressure > 0,
        "special_points": team.special_points,
        "bonus": team.bonus,
        "next_defense_penalty": team.defense_penalty,
        "shot_force": team.shot_force,
        "play_force": team.play_force,
        "players": [
            {
                **profile(team, index),
                "sector": player.sector,
                "penalty": fatigue.PENALTY[player.pc],
                "yellow_cards": player.yellow_cards,
            }
            for index, player in enumerate(team.players)
            if player.status is Status.PLAYING
        ],
        "bench": those(Status.BENCH),
        "sent_off": those(Status.SENT_OFF),
        "goals": goals,
        "score_adjusted": len(goals) != team.score and not game.walkover,
        "stats": _stats(game, side),
    }


def overview(game: Game) -> Document:
    return {
        **kicks.tally(game),
        "half": game.half,
        "play": game.play,
        "finished": game.finished,
        "score": score(game),
        "home": _team(game, Side.HOME),
        "away": _team(game, Side.AWAY),
    }


def scoreline(game: Game) -> str:
    goals = f"{game.home.name} {game.home.score} x {game.away.score} {game.away.name}"
    kicked = shootout_score(game) if game.kicks else None
    return f"{goals}, {kicked['home']} a {kicked['away']} nos pênaltis" if kicked else goals


def status(game: Game) -> Document:
    owed = "" if game.finished else f"; a seguir, {words.ACTIONS[game.owed]}"
    return {**frame("status", scoreline(game) + owed, game), **situation(game), **overview(game)}
