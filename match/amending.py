"""Takes entries back, or replaces one and plays the later ones again with their own dice."""

from itertools import pairwise

from ..rules.dice import ATTACK_DICE
from ..rules.discipline import offending_side
from ..rules.field import Side
from ..rules.orders import ActionOrder, EndOrder, FoulOrder, Order, ShotOrder
from ..rules.referee import IllegalOrderError
from ..rules.state import Game
from . import resolving, sealing
from .entries import (
    PLAINLY,
    Amendment,
    Entry,
    Event,
    Facts,
    Phrase,
    Restoration,
    State,
    Telling,
    Undo,
)
from .errors import BlockedAmendmentError, NotAmendableError, Refusal, RefusedError
from .journal import Journal
from .proof import lines
from .sources import Given, MissingDieError, Source


def _annul(journal: Journal, target: Entry, telling: Telling) -> Entry:
    if target.parent is None:
        raise RefusedError(Refusal.NOTHING_TO_UNDO)
    if isinstance(target.deed, Restoration):
        raise RefusedError(Refusal.RESTORATION_IS_FINAL)
    if isinstance(target.deed, EndOrder) and journal.state.revealed:
        raise RefusedError(Refusal.REVEAL_IS_FINAL)
    if isinstance(target.deed, Phrase) and journal.history.any_die_rolled():
        raise RefusedError(Refusal.PHRASE_IS_FINAL)
    state = journal.history.get(target.parent).state._replace(read_marks=())
    event = journal.event(Undo(target.number), telling, state)._replace(earlier=[target])
    return journal.write(event, lines.Annulment(target.number) if target.facts.proof else None)


def undo(journal: Journal, telling: Telling, back_to: int | None) -> list[Entry]:
    targets = [journal.history.get(journal.standing)]
    first = back_to or targets[0].facts.batch or journal.standing
    while (parent := targets[-1].parent) is not None and parent >= first:
        targets.append(journal.history.get(parent))
    if targets[-1].number != first:
        raise RefusedError(Refusal.NOT_STANDING)
    with journal.together(len(targets)):
        return [_annul(journal, old, PLAINLY if n else telling) for n, old in enumerate(targets)]


def split(journal: Journal, number: int) -> tuple[list[Entry], list[Entry]]:
    """The standing entries before this one, and those from it on."""
    entries = journal.entries()
    place = next((place for place, entry in enumerate(entries) if entry.number == number), None)
    if place is None or entries[place].order is None:
        entry = journal.history.get(number) if 0 < number < journal.number else None
        raise NotAmendableError(number, entry, stands=place is not None)
    return entries[:place], entries[place:]


def _faces(entry: Entry) -> list[int]:
    return [*entry.faces, *(entry.facts.dice.unused if entry.facts.dice else ())]


def _its_dice(entry: Entry) -> Given:
    return Given(_faces(entry), origin=entry.facts.dice.origin if entry.facts.dice else "typed")


def _topped_up(chosen: Source, entry: Entry) -> Source:
    """New dice for one side leave the other side's as they were."""
    if isinstance(chosen, Given) and not chosen.hands["shared"]:
        faces = _faces(entry)
        size = 1 if isinstance(entry.deed, ShotOrder) else len(ATTACK_DICE)
        chosen.fill_in(faces[:size], faces[size : 2 * size], faces[2 * size :])
    return chosen


def _outcome(entry: Entry) -> object:
    return entry.facts.upshot.outcome if entry.facts.upshot else entry.deed


def _side_named(game: Game, order: Order) -> Side | None:
    """For the orders that name players and leave their side to the game."""
    if isinstance(order, FoulOrder) and order.player is not None:
        return offending_side(game)
    return game.ball.side if isinstance(order, ActionOrder) else None


class _Replay:
    def __init__(self, journal: Journal, earlier: list[Entry]) -> None:
        self.journal, self.entries, self.state = journal, [*earlier], earlier[-1].state
        self.notices: list[str] = []

    def _prose(self, old: Entry, new: Entry) -> Telling:
        say, say_bbcode = old.facts.telling[:2]
        if say and _outcome(new) != _outcome(old):
            self.notices.append(
                f"a sua narração do registro nº {old.number} saiu, porque o desfecho dele mudou."
            )
            say = ""
        return new.facts.telling._replace(say=say, say_bbcode=say_bbcode)

    def keep(self, old: Entry, event: Event, *, same_dice: bool) -> None:
        new, was = event.entry, old.facts
        facts = new.facts._replace(
            telling=self._prose(old, new),
            batch=was.batch,
            run=was.run,
            amended_by=self.journal.number,
        )
        if same_dice:
            facts = facts._replace(proof=was.proof)
        if same_dice and facts.dice and was.dice:
            facts = facts._replace(
                dice=facts.dice._replace(credits=was.dice.credits, runs=was.dice.runs)
            )
        after = old.state._replace(game=new.state.game, story=self.state.story)
        told = self.journal.teller.tell(event.changed(after=after, facts=facts, number=old.number))
        self.entries.append(told)
        self.state = told.state

    def again(self, old: Entry, was: State) -> None:
        game, order = self.state.game, old.order
        if order is None:
            self.keep(old, Event(old._replace(after=self.state), self.state), same_dice=True)
            return
        if _side_named(game, order) is not _side_named(was.game, order):
            raise BlockedAmendmentError(old, game)
        try:
            event = resolving.resolve(
                self.state,
                order,
                _its_dice(old),
                old.facts.telling,
                override=bool(old.facts.waived),
            )
        except (IllegalOrderError, MissingDieError) as error:
            raise BlockedAmendmentError(old, game, error) from error
        if isinstance(order, EndOrder):
            secret = sealing.secret_of(self.journal.history, was.seal) if was.seal else None
            event = event._replace(earlier=[*self.entries], secret=secret)
        self.keep(old, event, same_dice=True)


def amend(
    journal: Journal,
    number: int,
    order: Order,
    chosen: Source | None,
    telling: Telling,
    *,
    override: bool,
) -> Entry:
    earlier, old = split(journal, number)
    target, replay = old[0], _Replay(journal, earlier)
    is_action = isinstance(order, ActionOrder) and isinstance(target.deed, ActionOrder)
    if not is_action and type(order) is not type(target.deed):
        raise NotAmendableError(number, target, stands=True)

    game = replay.state.game
    dice = _topped_up(chosen, target) if chosen else _its_dice(target)
    dice.seat(dict(zip(Side, journal.state.managers, strict=True)), game.ball.side)
    try:
        first = resolving.resolve(replay.state, order, dice, telling, override=override)
    except MissingDieError as error:
        raise BlockedAmendmentError(target, game, error, is_target=True) from error
    replay.keep(target, first, same_dice=chosen is None)
    for before, later in pairwise(old):
        replay.again(later, before.state)

    versions, facts = tuple(replay.entries[len(earlier) :]), first.entry.facts
    entry = Entry(
        Amendment(versions),
        journal.state._replace(game=replay.state.game, story=replay.state.story),
        Facts(Telling(*telling[:2]), facts.dice if chosen else None, waived=facts.waived),
        notices=(*first.entry.notices, *replay.notices),
    )
    return sealing.write_with_dice(journal, Event(entry, journal.state, first.step, earlier=old))
