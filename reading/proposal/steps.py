"""A proposal's steps, each put before the engine, and the action that both sides' orders make."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypedDict

from ...rules import engine
from ...rules.choices import SHOTS
from ...rules.dice import Need
from ...rules.field import Side
from ...rules.orders import ActionOrder, CrossOrder, Intent, Named, PlayOrder, ShotOrder
from ...rules.referee import IllegalOrderError, Reason
from ...rules.state import Action, Game
from ..breaches import cause
from ..dice.pasted import Roll
from ..errors import quoted
from ..orders.doubts import Part, Questions
from ..orders.passage import Preliminary
from ..words import DICE, INTENTS, label, listing
from . import dice
from .dice import RanOutError, Script
from .memory import Memory
from .standing_order import StandingOrder
from .turn import Rolled


class Evidence(TypedDict):
    """One part of a step, and the words that gave it."""

    role: str
    value: str
    words: str


class Step(NamedTuple):
    """`game` is the state that it is played on. With no `rolls`, the match rolls."""

    game: Game
    order: Preliminary | ActionOrder
    evidence: list[Evidence]
    rolls: tuple[Roll, ...] = ()
    style: str = ""
    override: bool = False
    # The sides for which the stand-in coach chose. The dice that `rolls` lacks are then rolled.
    stand_in: tuple[Side, ...] = ()


def _part(step: Step, error: IllegalOrderError) -> Part:
    if isinstance(step.order, Preliminary):
        return "before"
    if error.breach.reason is Reason.CROSS_FROM:
        return "intent"
    return "attack" if error.breach.side is step.game.ball.side else "defense"


def _tried(step: Step) -> Game:
    """The game after a step that takes no dice. An action is only checked."""
    try:
        return engine.apply(step.game, step.order, Script([]), override=step.override).after
    except RanOutError:
        return step.game


def checked(
    step: Step, authors: Mapping[Side, str], questions: Questions
) -> tuple[Step | None, Game]:
    """The step, if it is legal or the narrator lets it through, and the game after it."""
    try:
        return step, _tried(step)
    except IllegalOrderError as error:
        part, breach = _part(step, error), error.breach
        author = authors[step.order.side if isinstance(step.order, Preliminary) else breach.side]
        roles = (
            ("Intenção",) if part == "intent" else ("Defesa", "No gol") if part == "defense" else ()
        )
        said = [
            e["words"]
            for e in step.evidence
            if e["words"]
            and (e["role"] in roles or (not roles and e["role"] not in ("Defesa", "Intenção")))
        ]
        text = (
            f"As regras recusam a ordem de {author} "
            f"({quoted(', '.join(dict.fromkeys(said)), 90)}). {cause(breach)}"
        )
        options = [("Deixar isso de fora", False)] if part == "before" else []
        options += [("Liberar, fora da regra; o post avisa", True)] if error.overridable else []
        if not options:
            questions.report(text, part)
        elif questions.ask(text, options, part) and text in questions.answers:
            return checked(step._replace(override=True), authors, questions)
    return None, step.game


class ActionBuilder:
    """The play, cross or shot that both sides' orders and dice make."""

    def __init__(
        self,
        game: Game,
        memory: Memory,
        orders: Mapping[Side, StandingOrder],
        names: Mapping[Side, str],
        questions: Questions,
    ) -> None:
        self.game, self.memory, self.orders = game, memory, orders
        self.names, self.questions = names, questions
        self.attack, self.defense = orders[game.ball.side], orders[game.ball.side.other]
        self.notices: list[str] = []
        # The sides that the stand-in coach plays.
        self.absent: tuple[Side, ...] = ()

    def _name(self, order: StandingOrder, index: int) -> str:
        return label(self.game.team(order.side), index)

    def _settle_shooter(self) -> None:
        picks = self.attack.picks
        if picks[1:]:
            text = (
                f"Só um finaliza, e {self.names[self.attack.side]} cita "
                f"{listing(quoted(pick.words) for pick in picks)}."
            )
            options = [(self._name(self.attack, pick.player), pick) for pick in picks]
            self.attack.picks = [self.questions.ask(text, options, "attack")]

    def _order(self, *, names_the_keeper: bool) -> ActionOrder:
        if self.game.owed in SHOTS:
            self._settle_shooter()
            self.defense.picks = self.defense.picks[: int(names_the_keeper)]
            keeper = next((pick.player for pick in self.defense.picks), None)
            return ShotOrder(self.attack.picks[0].player, keeper)
        attack, defense = (
            Named(tuple(p.player for p in o.picks)) for o in (self.attack, self.defense)
        )
        if self.game.owed is Action.CROSS:
            return CrossOrder(attack, defense)
        declared = self.attack.declared
        return PlayOrder(attack, defense, declared.intent if declared else Intent.ADVANCE)

    def _evidence(self, order: ActionOrder) -> Iterator[Evidence]:
        roles = ("Finaliza", "No gol") if isinstance(order, ShotOrder) else ("Ataque", "Defesa")
        for role, side in zip(roles, (self.attack, self.defense), strict=True):
            for place, pick in enumerate(side.picks):
                leads = place == 0 and len(side.picks) > 1
                name = self._name(side, pick.player) + (" (principal)" if leads else "")
                yield {"role": role, "value": name, "words": (leads and side.led) or pick.words}
        if isinstance(order, PlayOrder):
            words = self.attack.declared.words if self.attack.declared else ""
            yield {"role": "Intenção", "value": INTENTS[order.intent], "words": words}

    def _missing_die(self, step: Step, rolls: list[Roll]) -> tuple[Need | None, int]:
        """The die that the action would lack, and how many it would leave over."""
        script = dice.Script(rolls)
        try:
            engine.apply(step.game, step.order, script, override=step.override)
        except dice.RanOutError as error:
            return error.need, 0
        return None, len(script.left)

    def _rolls(self, step: Step, layout: dice.Layout) -> list[Roll]:
        if (everything := layout.candidates()) and self._missing_die(step, everything) == (None, 0):
            return everything
        rolls = layout.lay_out(self.orders)
        strangers = [roll for roll in layout.strangers if roll not in rolls]
        if strangers and rolls and self._missing_die(step, rolls)[0]:
            who = listing(dict.fromkeys(roll.member for roll in strangers))
            text = (
                f"O lance pede mais dados, e quem rolou {dice.written(strangers)} foi {who}, "
                "que eu não sei se é o narrador."
            )
            return rolls + self.questions.ask(text, [("É o narrador: valem", strangers)], "dice")
        self.notices += (
            f"não usei os dados de {roll.member} ({dice.written([roll])})." for roll in strangers
        )
        return rolls

    def _check_dice(self, step: Step) -> None:
        rolls, last = list(step.rolls), self.memory.last_action
        need = self._missing_die(step, rolls)[0] if rolls and not self.absent else None
        if need and not any(doubt.part == "dice" for doubt in self.questions.doubts):
            text = f"Falta {DICE[need]}. Até aqui, os dados são {dice.written(rolls)}."
            self.questions.report(text, "dice")
        is_long = len(dice.faces(rolls)) > len((Need.SHOOTER, Need.KEEPER))
        if is_long and last and (last.order, last.dice) == (step.order, dice.faces(rolls)):
            text = f"O lance nº {last.number} já teve estes mesmos nomes e dados."
            self.questions.ask(text, [("É outro lance, igual àquele", None)], "thread")

    def _check_faint(self, rolled: list[Rolled]) -> None:
        """Names with no word of play are an order if their author then rolled."""
        for order in (self.attack,) if self.game.owed in SHOTS else (self.attack, self.defense):
            if order.is_faint and not any(roll.side is order.side for roll in rolled):
                text = (
                    f"Não sei se isto, de {self.names[order.side]}, é uma ordem: "
                    f"{quoted(order.sources[-1].text, 90)}."
                )
                self.questions.ask(text, [("É a ordem", None)], order.part)

    def step(
        self, rolled: list[Rolled], typed_dice: list[Roll] | None, typed: set[Side]
    ) -> Step | None:
        """`typed` are the sides whose players the narrator typed."""
        self._check_faint(rolled)
        order = self._order(names_the_keeper=self.defense.side in typed)
        style = self.attack.style if isinstance(order, ShotOrder) else ""
        proposed = Step(
            self.game, order, list(self._evidence(order)), style=style, stand_in=self.absent
        )
        step, _ = checked(proposed, self.names, self.questions)
        if step is None:
            return None
        if typed_dice is None:
            layout = dice.Layout(self.game, rolled, self.names, self.questions, self.absent)
            present = (side for side in self.orders if side not in (*typed, *self.absent))
            layout.check_timing({side: self.orders[side] for side in present})
            rolls = self._rolls(step, layout)
        else:
            rolls = dice.credited(self.game, rolled, typed_dice)
        step = step._replace(rolls=tuple(rolls))
        self._check_dice(step)
        return step
