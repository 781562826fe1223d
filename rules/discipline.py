"""Fouls, penalties and cards."""

from typing import NamedTuple

from .field import Sector, Side
from .orders import Card, CardChange, FoulOrder
from .referee import Breach, IllegalOrderError, Reason, Referee
from .state import Action, Chance, Game, LastPlay, ShotKind, Status

YELLOWS_TO_SEND_OFF = 2


class FoulResult(NamedTuple):
    side: Side
    player: int
    card: Card | None
    sent_off: bool
    # The foul had been called already, and this order only shows a card.
    card_only: bool


def award_foul(game: Game) -> Game:
    """Rulings `fouls` and `late-whistle`: the ball comes back, and PC spent stays spent."""
    last = game.last_play
    assert last is not None
    offender = last.ball.side.other
    if last.stolen:
        game = game.counting(offender, "steals", -1)
    game = game.counting(offender, "fouls")
    game = game._replace(last_play=last._replace(stolen=False, whistled=True))
    if last.ball.sector is Sector.GA_ADV:
        return game.owing(Action.PENALTY, last.ball, Chance(ShotKind.PENALTY))
    return game.owing(Action.PLAY, last.ball)


def offending_side(game: Game) -> Side:
    return (game.last_play.ball if game.last_play else game.ball).side.other


def call_foul(game: Game, order: FoulOrder, referee: Referee) -> tuple[Game, FoulResult]:
    referee.require_running(game)
    side = offending_side(game)
    last = game.last_play
    if last is None:
        referee.refuse(Breach(Reason.NO_PLAY_TO_FOUL, game))
        if order.player is None:
            raise IllegalOrderError(Breach(Reason.NO_PLAY_TO_FOUL, game))
        last = LastPlay(game.ball, order.player, stolen=False, whistled=False)
    if last.whistled and not order.card:
        referee.refuse(Breach(Reason.ALREADY_WHISTLED, game))
    player = last.defender if order.player is None else order.player
    referee.require_on_pitch(game, side, player)

    card_only = last.whistled and order.card is not None
    if not card_only:
        game = award_foul(game._replace(last_play=last))
    if order.card:
        game = _show_card(game, side, player, order.card)
    sent_off = order.card is not None and game.player(side, player).status is Status.SENT_OFF
    return game, FoulResult(side, player, order.card, sent_off, card_only)


def change_card(game: Game, side: Side, index: int, change: CardChange) -> Game:
    """A first yellow may go to one who has since left; a sending-off may not."""
    player = game.player(side, index)
    is_off, yellows = player.status is Status.SENT_OFF, player.yellow_cards
    if change in (CardChange.YELLOW, CardChange.RED):
        if is_off or (
            player.status is not Status.PLAYING and (yellows or change is CardChange.RED)
        ):
            raise IllegalOrderError(Breach(Reason.NOT_ON_PITCH, game, side, index))
        return _show_card(game, side, index, Card(change))
    has_red = is_off and yellows < YELLOWS_TO_SEND_OFF
    had = {CardChange.NO_YELLOW: yellows, CardChange.NO_RED: is_off}.get(change, yellows or is_off)
    if not had:
        raise IllegalOrderError(Breach(Reason.NO_SUCH_CARD, game, side, index))
    if change is CardChange.NO_YELLOW and has_red:
        return game.with_player(side, index, yellow_cards=yellows - 1)
    # Taking back the red that two yellows made takes back the second of them.
    left = 0 if change is CardChange.NONE else yellows - (not has_red)
    status = Status.PLAYING if is_off else player.status
    return game.with_player(side, index, yellow_cards=left, status=status)


def _show_card(game: Game, side: Side, index: int, card: Card) -> Game:
    yellows = game.player(side, index).yellow_cards + (card is Card.YELLOW)
    if card is Card.YELLOW and yellows < YELLOWS_TO_SEND_OFF:
        return game.with_player(side, index, yellow_cards=yellows)
    if game.team(side).on_pitch == (index,):
        raise IllegalOrderError(Breach(Reason.LAST_PLAYER, game, side, index))
    return game.with_player(side, index, yellow_cards=yellows, status=Status.SENT_OFF)
