"""The one place where an entry becomes its document."""

from typing import cast

from ..match import entries as e
from ..match.entries import Entry, Event
from ..match.sources import Thrown
from ..rules.orders import ActionOrder
from ..rules.state import Game
from . import actions
from .commentary import voice
from .commentary.script import Script
from .documents.frame import Document, frame
from .documents.situation import situation


def _dice(dice: Thrown) -> Document:
    faces = [die.face for die in dice.used]
    return {
        "dice": faces,
        "unused_dice": list(dice.unused),
        "dice_source": dice.origin,
        "seed": dice.seed,
        "rolled_by": [{**credit._asdict(), "dice": list(credit.dice)} for credit in dice.credits],
        "dice_sources": [{**run._asdict(), "dice": list(run.dice)} for run in dice.runs],
        # Picks the commentary: any number will do that changes with the dice.
        "variant": sum(place * face for place, face in enumerate(faces, 1)) * 7 // 3,
    }


def _facts(entry: Entry, game: Game) -> Document:
    facts, telling = entry.facts, entry.facts.telling
    is_a_move = game.tracked and not isinstance(entry.deed, e.Opening | e.Withheld)
    return {
        "say": telling.say,
        "say_bbcode": telling.say_bbcode,
        "stand_in": [{"side": side, "team": game.team(side).name} for side in telling.stand_in],
        "overridden": list(facts.waived),
        "proof": [facts.proof] if facts.proof else [],
        **(_dice(facts.dice) if facts.dice and not entry.versions else {}),
        **({"batch": facts.batch, "run": facts.run} if is_a_move else {}),
        **({"entry": entry.number} if entry.number else {}),
        **({"amended_by": facts.amended_by} if facts.amended_by else {}),
    }


def _withheld(deed: e.Withheld, game: Game) -> Document:
    if not isinstance(deed.order, ActionOrder):
        return frame("check", "a ordem é válida", game)
    from .documents import chances

    return chances.document(game, deed.order, override=deed.override)


def _own(event: Event) -> Document:
    entry, state = event.entry, event.entry.state
    if entry.order and event.step:
        return actions.kind_of(entry.order).document(entry.order, event.step, event)
    if entry.facts.amended_by:
        # An amendment played past it, and only its heading has changed.
        return {**document(entry), "match": frame("", "", state.game)["match"]}
    from . import records

    match entry.deed:
        case e.Amendment(versions):
            old, new = ([*map(document, entries)] for entries in (event.earlier, versions))
            return records.amendment(event.before.game, state.game, old, new)
        case e.Undo():
            return records.undo(state.game, document(event.earlier[0]))
        case e.Withheld() as deed:
            return _withheld(deed, state.game)
    return records.other(entry.deed, state, event.roll)


def _calls(state: e.State) -> list[Document]:
    from .documents.calls import calls

    return calls(state)


class Teller:
    """A `match.entries.Teller`. `script` has the commentary's lines, if not the built-in ones."""

    notation = staticmethod(actions.notation)
    order_in = staticmethod(actions.order_in)

    def __init__(self, script: Script | None = None) -> None:
        self.script = script

    def tell(self, event: Event) -> Entry:
        entry, state, own = event.entry, event.entry.state, _own(event)
        told = own | _facts(entry, state.game)
        if "calls" in told and state.game.tracked:
            told["calls"] = _calls(state)
        if isinstance(entry.deed, e.Withheld):
            told["overridden"] = own["overridden"]
        elif entry.order and event.step and state.game.tracked:
            told["narration"], story = voice.in_match(told, event.step, self.script, state.story)
            state = state._replace(story=story)
        elif entry.order or isinstance(entry.deed, e.Opening):
            told["narration"] = voice.alone(told, self.script)
        return entry._replace(
            after=state, account=e.Account(told["kind"], told["summary"], lambda: told)
        )


def document(entry: Entry) -> Document:
    told = cast(Document, entry.account.document())
    # Version 1.0 had no commentary.
    told = told if "narration" in told else {**told, "narration": voice.alone(told, None)}
    if told.get("turn") and "options" not in told:
        # Nor did 1.1 say what the players are worth, which no roll has used yet.
        now = situation(entry.state.game)
        looking_ahead = {key: now[key] for key in ("options", "special_offers")}
        told = {**told, **looking_ahead, "calls": _calls(entry.state)}
    return {**told, "entries": [*map(document, entry.versions)]} if entry.versions else told
