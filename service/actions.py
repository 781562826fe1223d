"""An action as a front states it, resolved or weighed with no match behind it."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from ..match import resolving
from ..match.entries import PLAINLY, Event, FreeRoll, State, Telling
from ..match.sources import Generated, Source, topped_up
from ..reading.names import Names
from ..rules.engine import Step
from ..rules.field import Side
from ..rules.house import HouseRules
from ..rules.orders import ActionOrder
from ..rules.state import Action, Game, TeamState
from ..templates.documents.frame import Document
from .press import Outcome, Press
from .workspace import Workspace


class Wanted(ABC):
    """An action whose players are still names."""

    legal_when: tuple[Action, ...]
    telling: Telling = PLAINLY
    has_intent = False

    @abstractmethod
    def absent(self, game: Game) -> tuple[Side, ...]:
        """The sides that the stand-in coach would play."""

    @abstractmethod
    def order(self, names: Names) -> ActionOrder: ...


class Single(NamedTuple):
    outcome: Outcome
    # For a front that suggests the next action.
    step: Step | None


def _told(press: Press, event: Event, *, dry_run: bool) -> Outcome:
    entry = press.teller.tell(event)
    post = press.of_entries([entry], dry_run=dry_run)
    return press.outcome(post)._replace(entries=[entry])


def resolve(
    press: Press,
    game: Game,
    order: ActionOrder,
    dice: Source | None,
    wanted: Wanted,
    *,
    stand_in: bool = False,
    override: bool = False,
    dry_run: bool = False,
) -> Single:
    telling = press.telling(wanted.telling, is_recorded=False)
    if stand_in:
        from ..rules.coach.stand_in import filled

        telling = telling._replace(stand_in=wanted.absent(game))
        order = filled(game, order, telling.stand_in, keeps_intent=wanted.has_intent)
        dice = topped_up(dice, game, telling.stand_in)
    event = resolving.resolve(State(game), order, dice or Generated(), telling, override=override)
    return Single(_told(press, event, dry_run=dry_run), event.step)


def roll(
    press: Press, wanted: FreeRoll, dice: Source | None, house: HouseRules, *, dry_run: bool = False
) -> Outcome:
    nobody = TeamState("", ())
    state = State(Game(nobody, nobody, house, tracked=False))
    event = resolving.roll(state, wanted, dice or Generated(), press.telling(is_recorded=False))
    return _told(press, event, dry_run=dry_run)


def in_turn(work: Workspace, game: Game, wanted: Wanted) -> tuple[Game, ActionOrder]:
    """For its odds: a match's game as if that action were owed, and the order."""
    if game.finished or game.owed not in wanted.legal_when:
        work.notify("não é a vez desse lance; as chances valem para a bola onde ela está.")
        game = game.owing(wanted.legal_when[0], game.ball)._replace(finished=False)
    return game, work.naming(game, wanted.order)


def odds(
    game: Game, order: ActionOrder, *, override: bool = False, all_sectors: bool = False
) -> Document:
    from ..templates.documents import chances

    return chances.document(game, order, override=override, all_sectors=all_sectors)
