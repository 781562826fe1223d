"""What the final report adds to the overview: cards, substitutions and the best player."""

from collections.abc import Sequence
from itertools import pairwise

from narrador.match.entries import Entry
from narrador.reading import words
from narrador.reading.words import label
from narrador.rules import best_player
from narrador.rules.best_player import Deed, Feat
from narrador.rules.discipline import YELLOWS_TO_SEND_OFF
from narrador.rules.field import Side
from narrador.rules.orders import CrossOrder, FoulOrder, PlayOrder, ShotOrder, SubOrder
from narrador.rules.shot import ShotOutcome
from narrador.rules.state import Game, Status
from narrador.templates.documents.frame import Document
from narrador.templates.documents.overview import moment
from narrador.templates.documents.players import mention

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
