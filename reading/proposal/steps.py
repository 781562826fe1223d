"""A proposal's steps, each put before the engine, and the action that both sides' orders make."""

import re
from collections.abc import Iterator, Mapping, Sequence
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
from ..orders.meaning import IN_PLAY, ROLES, Preliminary
from ..orders.order import Order
from ..text import fold
from ..words import DICE, INTENTS, label, listing
from . import dice
from .dice import RanOutError, Script
from .memory import Memory
from .turn import Rolled

_STYLES = re.compile(r"\b(?:bicicleta|voleio|letra|calcanhar|peixinho|trivela|cavadinha)\b")


class Evidence(TypedDict):
    """One part of a step, and the words that gave it."""

    role: str
    value: str
    words: str
    # Nothing that the manager wrote says so.
    assumed: bool


class Step(NamedTuple):
    """`game` is the state that it is played on. With no `rolls`, the match rolls."""

    game: Game
    order: Preliminary | ActionOrder
    evidence: list[Evidence]
    rolls: tuple[Roll, ...] = ()
    style: str = ""
    override: bool = False
    # The sides for which the stand-in coach chose, and those whose dice the program rolls.
    stand_in: tuple[Side, ...] = ()
    unrolled: tuple[Side, ...] = ()
    waiting: tuple[int, ...] = ()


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
) -> tuple[Step, Game | None]:
    """The step, and the game after it if it is legal or the narrator lets it through."""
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
    return step, None


class ActionBuilder:
    """The play, cross or shot that both sides' orders and dice make."""

    def __init__(
        self,
        game: Game,
        memory: Memory,
        orders: Mapping[Side, Order],
        names: Mapping[Side, str],
        questions: Questions,
    ) -> None:
        self.game, self.memory, self.orders = game, memory, orders
        self.names, self.questions = names, questions
        self.attack, self.defense = orders[game.ball.side], orders[game.ball.side.other]
        self.notices: list[str] = []
        # The sides that the stand-in coach plays.
        self.absent: tuple[Side, ...] = ()

    def _shooter(self) -> int:
        players, team = self.attack.meaning.players, self.game.team(self.game.ball.side)
        if not players[1:]:
            return players[0]
        options = [(label(team, player), player) for player in players]
        text = (
            f"Só um finaliza, e {self.names[self.game.ball.side]} cita "
            f"{listing(name for name, _ in options)}."
        )
        return self.questions.ask(text, options, "attack")

    def _order(self, *, names_the_keeper: bool) -> ActionOrder:
        attack, defense = self.attack.meaning, self.defense.meaning
        if self.game.owed in SHOTS:
            return ShotOrder(self._shooter(), defense.players[0] if names_the_keeper else None)
        parties = Named(attack.players), Named(defense.players)
        if self.game.owed is Action.CROSS:
            return CrossOrder(*parties)
        return PlayOrder(*parties, attack.intent or Intent.ADVANCE, attack.shooter)

    def _party(self, role: str, side: Side, players: Sequence[int]) -> Iterator[Evidence]:
        order = self.orders[side]
        for player in players:
            leads = player == players[0] and len(players) > 1
            said = order.words_for(IN_PLAY, player) or order.origin
            # The narrator may have picked a reading in which he was only spoken of.
            said = said or order.words_for(ROLES, player)
            is_told = order.origin or order.words_for(["lead"], player) or order.is_short
            yield {
                "role": role,
                "value": label(self.game.team(side), player) + " (principal)" * leads,
                "words": said or "como no lance anterior",
                "assumed": leads and not is_told,
            }

    def _evidence(self, order: ActionOrder) -> Iterator[Evidence]:
        side = self.game.ball.side
        if isinstance(order, ShotOrder):
            yield from self._party("Finaliza", side, [order.shooter])
            yield from self._party(
                "No gol", side.other, [] if order.keeper is None else [order.keeper]
            )
            return
        yield from self._party("Ataque", side, order.attack.players)
        yield from self._party("Defesa", side.other, order.defense.players)
        if isinstance(order, PlayOrder):
            yield {
                "role": "Intenção",
                "value": INTENTS[order.intent],
                "words": self.attack.words_for([order.intent]),
                "assumed": self.attack.meaning.intent is None and not self.attack.is_short,
            }
        if isinstance(order, PlayOrder) and order.shooter is not None:
            yield from self._party("Finaliza", side, [order.shooter])
        for player in self.attack.meaning.waiting:
            name, words = (
                label(self.game.team(side), player),
                self.attack.words_for(["box"], player),
            )
            yield {"role": "Espera na área", "value": name, "words": words, "assumed": False}

    def _check_dice(self, step: Step) -> None:
        rolls, last = step.rolls, self.memory.last_action
        try:
            engine.apply(step.game, step.order, Script(rolls), override=step.override)
        except RanOutError as error:
            if (
                rolls
                and not step.unrolled
                and not any(d.part == "dice" for d in self.questions.doubts)
            ):
                text = f"Falta {DICE[error.need]}. Até aqui, os dados são {dice.written(rolls)}."
                self.questions.report(text, "dice")
        is_long = len(dice.faces(rolls)) > len((Need.SHOOTER, Need.KEEPER))
        if is_long and last and (last.order, last.dice) == (step.order, dice.faces(rolls)):
            text = f"O lance nº {last.number} já teve estes mesmos nomes e dados."
            self.questions.suspect(text, "É outro lance, igual àquele")

    def step(self, rolled: list[Rolled], typed_dice: list[Roll] | None, typed: set[Side]) -> Step:
        """`typed` are the sides whose players the narrator typed."""
        order = self._order(names_the_keeper=self.game.ball.side.other in typed)
        step = Step(
            self.game,
            order,
            list(self._evidence(order)),
            stand_in=self.absent,
            unrolled=self.absent,
        )
        said = " ".join(fold(source.words.text) for source in self.attack.sources[-1:])
        if isinstance(order, ShotOrder) and (style := _STYLES.search(said)):
            step = step._replace(style=f"de {style[0]}")
        step, after = checked(
            step._replace(waiting=self.attack.meaning.waiting), self.names, self.questions
        )
        if after is None:
            return step
        if typed_dice is None:
            layout = dice.Layout(self.game, rolled, self.names, self.questions, self.absent)
            present = (side for side in self.orders if side not in (*typed, *self.absent))
            layout.check_timing({side: self.orders[side] for side in present})
            rolls = layout.lay_out(order, self.orders)
            self.notices += layout.notices
            step = step._replace(unrolled=tuple(layout.absent))
        else:
            rolls = dice.credited(self.game, rolled, typed_dice)
        step = step._replace(rolls=tuple(rolls))
        self._check_dice(step)
        return step
