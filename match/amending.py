"""Replaces an earlier entry, and plays the later ones again with their own dice."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from narrador.match import resolving, timeline
from narrador.match.errors import BlockedAmendmentError, NotAmendableError
from narrador.match.journal import Entry, Journal
from narrador.match.resolving import Resolved
from narrador.match.sources import Given, MissingDieError, Source
from narrador.match.store import codec
from narrador.match.store.history import Row, State, as_json
from narrador.rules.dice import ATTACK_DICE
from narrador.rules.discipline import offending_side
from narrador.rules.field import Side
from narrador.rules.orders import ActionOrder, EndOrder, FoulOrder, Order, ShotOrder
from narrador.rules.referee import IllegalOrderError
from narrador.rules.state import Game
from narrador.templates.documents import amendment
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.telling import Ending, Telling


def split(journal: Journal, number: int) -> tuple[list[Row], list[Row]]:
    """The standing entries before this one, and those from it on."""
    rows = timeline.standing(journal.history, journal.standing)
    place = next((place for place, row in enumerate(rows) if row.id == number), None)
    if place is None or rows[place].order is None:
        exists = 0 < number <= journal.history.last().id
        document = journal.history.get(number).document if exists else None
        raise NotAmendableError(number, document, stands=place is not None)
    return rows[:place], rows[place:]


def _faces(row: Row) -> list[int]:
    return [*(die.face for die in row.dice), *row.document.get("unused_dice", ())]


def _its_dice(row: Row) -> Given:
    origin: Any = row.document.get("dice_source", "typed")
    return Given(_faces(row), origin=origin)


def _topped_up(chosen: Source, row: Row) -> Source:
    """New dice for one side leave the other side's as they were."""
    if isinstance(chosen, Given) and not chosen.hands["shared"]:
        faces = _faces(row)
        size = 1 if isinstance(row.order, ShotOrder) else len(ATTACK_DICE)
        chosen.fill_in(faces[:size], faces[size : 2 * size], faces[2 * size :])
    return chosen


def _as_told(row: Row, telling: Telling) -> Telling:
    told: dict[str, Any] = dict(row.document)
    return telling._replace(
        as_tackle=told["kind"] == "tackle",
        style=told.get("style", ""),
        reason=told.get("reason", ""),
        stand_in=tuple(Side(absent["side"]) for absent in told.get("stand_in", ())),
    )


def _outcome(document: Document) -> object:
    return dict(document).get("outcome", document["summary"])


def _side_named(game: Game, order: Order) -> Side | None:
    """For the orders that name players and leave their side to the game."""
    if isinstance(order, FoulOrder) and order.player is not None:
        return offending_side(game)
    return game.ball.side if isinstance(order, ActionOrder) else None


class _Replay:
    def __init__(self, earlier: Sequence[Row], amended_by: int) -> None:
        self.rows, self.state, self.amended_by = list(earlier), earlier[-1].state, amended_by
        # The entries whose prose told of another outcome.
        self.silenced: list[int] = []

    def keep(self, old: Row, resolved: Resolved, dice: Source, *, same_dice: bool) -> None:
        self.state = resolved.leaves(self.state)
        document: Document = {
            **resolved.document,
            "entry": old.id,
            "amended_by": self.amended_by,
            "batch": old.document.get("batch"),
            "run": old.document.get("run"),
        }
        document["say"], document["say_bbcode"] = old.document["say"], old.document["say_bbcode"]
        if document["say"] and _outcome(document) != _outcome(old.document):
            document["say"] = ""
            self.silenced.append(old.id)
        if same_dice:
            document["proof"] = old.document["proof"]
            if "rolled_by" in old.document:
                document["rolled_by"] = old.document["rolled_by"]
                document["dice_sources"] = old.document.get("dice_sources", [])
        state = old.state._replace(game=self.state.game, story=self.state.story)
        orders = codec.encode_order(resolved.step.order) if resolved.step else None
        stored = as_json(codec.encode(state))
        self.rows.append(Row(old.id, None, None, dice.used, orders, document, stored))

    def again(self, old: Row, was: State, telling: Telling) -> None:
        game, order, dice = self.state.game, old.order, _its_dice(old)
        if order is None:
            dice.used = old.dice
            heading = frame("", "", game)["match"]
            self.keep(old, Resolved({**old.document, "match": heading}, []), dice, same_dice=True)
            return
        if _side_named(game, order) is not _side_named(was.game, order):
            raise BlockedAmendmentError(old.document, game)
        ending = None
        if isinstance(order, EndOrder):
            secret: Any = dict(old.document)["secret"]
            ending = Ending(list(timeline.past(self.rows)), secret)
        try:
            resolved = resolving.resolve(
                game,
                order,
                dice,
                override=bool(old.document["overridden"]),
                telling=_as_told(old, telling),
                story=self.state.story,
                ending=ending,
            )
        except (IllegalOrderError, MissingDieError) as error:
            raise BlockedAmendmentError(old.document, game, error) from error
        self.keep(old, resolved, dice, same_dice=True)


def amend(
    journal: Journal,
    number: int,
    order: Order,
    chosen: Source | None,
    *,
    override: bool,
    telling: Telling,
) -> Entry:
    earlier, old = split(journal, number)
    target, replay = old[0], _Replay(earlier, journal.number)
    is_action = isinstance(order, ActionOrder) and isinstance(target.order, ActionOrder)
    if not is_action and type(order) is not type(target.order):
        raise NotAmendableError(number, target.document, stands=True)

    game, story = replay.state.game, replay.state.story
    dice = _topped_up(chosen, target) if chosen else _its_dice(target)
    dice.seat(dict(zip(Side, journal.state.managers, strict=True)), game.ball.side)
    try:
        resolved = resolving.resolve(
            game, order, dice, override=override, telling=telling._replace(say=""), story=story
        )
    except MissingDieError as error:
        raise BlockedAmendmentError(target.document, game, error, is_target=True) from error
    replay.keep(target, resolved, dice, same_dice=chosen is None)
    for before, row in pairwise(old):
        replay.again(row, before.state, telling)

    new, claim = replay.rows[len(earlier) :], None
    state = journal.state._replace(game=replay.state.game, story=replay.state.story)
    if chosen and state.seal and not journal.rehearsal:
        from narrador.match import ledger

        claim, state = ledger.account_for(dice, resolved, state)
    documents = ([row.document for row in rows] for rows in (old, new))
    notices = [
        f"a sua narração do registro nº {entry} saiu, porque o desfecho dele mudou."
        for entry in replay.silenced
    ]
    document = amendment.document(journal.state.game, state.game, *documents)
    told = Resolved(document, resolved.notices + notices)
    typed = dice if chosen else None
    return journal.write(
        told, state, telling, claim=claim, dice=typed, revisions=new, revised=resolved.step
    )
