"""What the final report adds to the overview: cards, substitutions and the best player."""

from collections.abc import Sequence

from narrador.reading import words
from narrador.reading.words import label
from narrador.rules import best_player
from narrador.rules.best_player import Deed, Feat
from narrador.rules.discipline import YELLOWS_TO_SEND_OFF
from narrador.rules.field import Side
from narrador.rules.orders import CrossOrder, FoulOrder, PlayOrder, ShotOrder, SubOrder
from narrador.rules.state import Game, Status
from narrador.templates.documents.frame import Document
from narrador.templates.documents.overview import moment
from narrador.templates.documents.past import Past
from narrador.templates.documents.players import mention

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


def _deed(entry: Past) -> Deed | None:
    game, order, told = entry.before, entry.order, dict(entry.document)
    side = game.ball.side
    if isinstance(order, PlayOrder | CrossOrder):
        if told["attack_won"]:
            return Deed(side, order.attack.players[0], Feat.DUEL)
        return (
            Deed(side.other, order.defense.players[0], Feat.STEAL) if told["steal_degree"] else None
        )
    if not isinstance(order, ShotOrder) or game.in_shootout or told["outcome"] == "out":
        return None
    if told["outcome"] == "goal":
        return Deed(side, order.shooter, Feat.GOAL)
    keeper = game.team(side.other).keeper if order.keeper is None else order.keeper
    assert keeper is not None
    return Deed(side.other, keeper, Feat.SAVE)


def _deeds(past: Sequence[Past]) -> list[Deed]:
    deeds: list[Deed] = []
    for entry in past:
        last_play = entry.before.last_play
        if isinstance(entry.order, FoulOrder) and last_play and last_play.stolen:
            # Ruling `late-whistle`: the steal was a foul after all.
            deeds.pop()
        deeds += filter(None, [_deed(entry)])
    return deeds


def _best_player(game: Game, past: Sequence[Past]) -> Document | None:
    best = None if game.walkover else best_player.choose(game, _deeds(past))
    if best is None:
        return None
    feats = (words.counted(best.feats[feat], *_FEATS[feat]) for feat in Feat if best.feats[feat])
    return {
        **mention(game, best.side, best.player),
        "points": best.points,
        "reason": words.listing(feats),
    }


def report(game: Game, past: Sequence[Past]) -> Document:
    return {
        "cards": _bookings(game),
        "substitutions": [
            _substitution(before, order) for before, order, _ in past if isinstance(order, SubOrder)
        ],
        "best_player": _best_player(game, past),
    }
