"""The state of a whole match: its status, its shoot-out, its final report and its row in a list."""

from collections.abc import Sequence
from itertools import pairwise

from ...match.entries import Entry
from ...reading import words
from ...reading.words import half_name, label
from ...rules import best_player, emotion, fatigue
from ...rules.best_player import Deed, Feat
from ...rules.discipline import YELLOWS_TO_SEND_OFF
from ...rules.field import Side
from ...rules.orders import CrossOrder, FoulOrder, PlayOrder, ShotOrder, SubOrder
from ...rules.shot import ShotOutcome
from ...rules.state import Action, Game, Goal, ShotKind, Status
from .frame import (
    Document,
    clock,
    frame,
    mention,
    score,
    shootout_score,
)
from .situation import kick_by_kick, situation
from .squads import profile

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
        **kick_by_kick(game),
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


# Each order's entry, after the game that it was given in.
Past = Sequence[tuple[Game, Entry]]
_FEATS = {
    Feat.GOAL: ("gol", "gols"),
    Feat.SAVE: ("defesa", "defesas"),
    Feat.STEAL: ("roubada de bola", "roubadas de bola"),
    Feat.DUEL: ("jogada vencida", "jogadas vencidas"),
}


def cards_text(game: Game, side: Side, index: int) -> str:
    """Empty for a clean record."""
    player = game.player(side, index)
    if player.yellow_cards >= YELLOWS_TO_SEND_OFF:
        return "dois amarelos e vermelho"
    cards = ["amarelo"] * player.yellow_cards + ["vermelho"] * (player.status is Status.SENT_OFF)
    return words.listing(cards)


def _bookings(game: Game) -> list[Document]:
    return [
        {
            **mention(game, side, index),
            "side": side,
            "yellow_cards": player.yellow_cards,
            "sent_off": player.status is Status.SENT_OFF,
            "text": text,
        }
        for side in Side
        for index, player in enumerate(game.team(side).players)
        if (text := cards_text(game, side, index))
    ]


def _substitution(game: Game, order: SubOrder) -> Document:
    team = game.team(order.side)
    return {
        "side": order.side,
        "team": team.name,
        "leaving": label(team, order.leaving),
        "entering": label(team, order.entering),
        "half": game.half,
        "play": game.play,
        "text": moment(game, game.half, game.play),
    }


def _deed(game: Game, entry: Entry) -> Deed | None:
    order, upshot, side = entry.deed, entry.facts.upshot, game.ball.side
    if upshot is None or game.in_shootout or upshot.outcome == ShotOutcome.OUT:
        return None
    if isinstance(order, PlayOrder | CrossOrder):
        if upshot.attack_won:
            return Deed(side, order.attack.players[0], Feat.DUEL)
        return Deed(side.other, order.defense.players[0], Feat.STEAL) if upshot.is_a_steal else None
    assert isinstance(order, ShotOrder)
    if upshot.outcome == ShotOutcome.GOAL:
        return Deed(side, order.shooter, Feat.GOAL)
    keeper = game.team(side.other).keeper if order.keeper is None else order.keeper
    assert keeper is not None
    return Deed(side.other, keeper, Feat.SAVE)


def _deeds(past: Past) -> list[Deed]:
    deeds: list[Deed] = []
    for before, entry in past:
        if isinstance(entry.deed, FoulOrder) and before.last_play and before.last_play.stolen:
            # Ruling `late-whistle`: the steal was a foul after all.
            deeds.pop()
        deeds += filter(None, [_deed(before, entry)])
    return deeds


def _best_player(game: Game, past: Past) -> Document | None:
    best = None if game.walkover else best_player.choose(game, _deeds(past))
    if best is None:
        return None
    feats = (words.counted(best.feats[feat], *_FEATS[feat]) for feat in Feat if best.feats[feat])
    return {
        **mention(game, best.side, best.player),
        "points": best.points,
        "reason": words.listing(feats),
    }


def report(game: Game, entries: Sequence[Entry]) -> Document:
    past = [(before.state.game, entry) for before, entry in pairwise(entries) if entry.order]
    swaps = [(before, entry.deed) for before, entry in past if isinstance(entry.deed, SubOrder)]
    return {
        "cards": _bookings(game),
        "substitutions": [_substitution(*swap) for swap in swaps],
        "best_player": _best_player(game, past),
    }


def listed(file: str, game: Game) -> Document:
    is_narrators = game.finished or game.owed in (Action.TOSS, Action.END)
    turn = None if is_narrators else game.team(game.ball.side).name
    return {
        "file": file,
        "home": game.home.name,
        "away": game.away.name,
        "score": score(game),
        "clock": clock(game),
        "finished": game.finished,
        "next": None if game.finished else game.owed,
        "turn": turn,
        "text": ""
        if game.finished
        else f"vez {f'de {turn}' if turn else 'do narrador'}: {words.ACTIONS[game.owed]}",
    }


def list_of_matches(matches: list[Document]) -> Document:
    return {**frame("list", "partidas da pasta"), "matches": matches}
