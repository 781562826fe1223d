"""From the posts of a thread to what the match should play next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...rules.choices import SHOTS, choices
from ...rules.field import Side
from ...rules.orders import Intent, SubOrder
from ...rules.state import Action, Game
from ..dice.pasted import Roll
from ..errors import quoted
from ..orders.doubts import Doubt, Part, Questions
from ..orders.intents import Declared
from ..orders.names import Cast
from ..orders.party import Pick
from ..orders.vocabulary import Vocabulary
from ..thread.posts import ForumPost
from ..words import listing
from . import steps
from .memory import Mark, Memory, open_turn_start
from .standing_order import StandingOrder
from .steps import ActionBuilder, Evidence, Step
from .turn import People, Turn, Words

_TYPED = "digitado pelo narrador"
_STAND_IN = "técnico automático"
_NO_ORDERS = {
    Action.TOSS: "Falta o sorteio da saída, que vem antes de qualquer ordem.",
    Action.END: "A disputa de pênaltis está decidida, e só falta o apito final.",
    None: "A partida já terminou.",
}


@dataclass
class Rulings:
    """The narrator's answers to doubts, and the parts that he typed over what was read."""

    answers: dict[str, int] = field(default_factory=dict)
    players: dict[Side, tuple[int, ...]] = field(default_factory=dict)
    # A side's substitutions, ME and runs, in a manager's words.
    before: dict[Side, str] = field(default_factory=dict)
    intent: Intent | None = None
    dice: list[Roll] | None = None
    # The stand-in coach plays for whoever has given no order.
    stand_in: bool = False


class Proposal(NamedTuple):
    """With doubts, `steps` are only the best guess."""

    steps: list[Step]
    doubts: list[Doubt]
    notices: list[str]
    # The managers' words that it stands on.
    sources: list[Words]
    waiting_for: list[Side]
    managers: Mapping[Side, str]
    # What the match must keep, so as not to read these posts again.
    marks: tuple[str, ...] = ()


class _Proposer:
    def __init__(
        self, thread: Sequence[ForumPost], memory: Memory, vocabulary: Vocabulary, rulings: Rulings
    ) -> None:
        self.thread, self.memory, self.rulings = thread, memory, rulings
        self.game = memory.game
        self.questions = Questions(rulings.answers)
        self.cast = Cast(self.game, memory.managers, vocabulary)
        self.people = People(memory.managers, thread)
        self.notices: list[str] = []

    @property
    def names(self) -> dict[Side, str]:
        return {side: self.people.name(side, self.game) for side in Side}

    def _open_turn(self) -> Turn:
        first, passed_over = open_turn_start(self.thread, self.memory, self.questions)
        if passed_over and not any(
            post.author is None or self.people.side(post.author) for post in self.thread[first:]
        ):
            text = "As ordens deste texto já foram jogadas, e não há nenhuma nova."
            if text not in self.rulings.answers:
                self.questions.report(text, "thread", ["São ordens novas, iguais às anteriores"])
            else:
                first = open_turn_start(
                    self.thread,
                    self.memory._replace(
                        entries=[e._replace(marks=()) for e in self.memory.entries]
                    ),
                    Questions({}),
                )[0]
        posts = self.thread[first:]
        self.people.fill_in(posts, self.cast, self.questions)
        return Turn(posts, self.people, self.cast, self.questions)

    def _order_of(self, side: Side, turn: Turn) -> StandingOrder:
        order, rulings = StandingOrder(side, self.memory, self.cast, self.questions), self.rulings
        for words in turn.words:
            if words.side is side:
                order.add(words)
        if side in rulings.before:
            typed = StandingOrder(side, self.memory, self.cast, self.questions)
            typed.add(Words(0, ForumPost(None, ""), side, "o narrador", rulings.before[side]))
            order.before = typed.before
            order.questions.doubts = [d for d in order.doubts if d.part != "before"] + [
                d for d in typed.doubts if d.part == "before"
            ]
        if side in rulings.players:
            order.picks = [Pick(index, _TYPED) for index in rulings.players[side]]
            order.led, order.is_faint = "", False
        if rulings.intent and side is self.game.ball.side:
            order.declared = Declared(rulings.intent, _TYPED)
        return order

    def _is_settled(self, doubt: Doubt) -> bool:
        attack, rulings = self.game.ball.side, self.rulings
        typed = {"attack": attack in rulings.players, "defense": attack.other in rulings.players}
        typed |= {"intent": rulings.intent is not None, "dice": rulings.dice is not None}
        # At a shot, the keeper's manager may say what he likes.
        is_idle = doubt.part == "defense" and self.game.owed in SHOTS
        return typed.get(doubt.part, False) or is_idle

    def _preliminaries(self, orders: Mapping[Side, StandingOrder]) -> tuple[list[Step], Game]:
        game, found, recorded = self.game, [], self.memory.recorded
        in_turn = sorted(
            orders.values(), key=lambda order: [words.place for words in order.sources]
        )
        everything = [said for order in in_turn for said in order.before]
        for order, words in sorted(
            everything, key=lambda said: not isinstance(said.order, SubOrder)
        ):
            if order in recorded:
                recorded.remove(order)
                self.notices.append(f"{quoted(words)} já está gravado na partida.")
                continue
            step = Step(game, order, [{"role": "Ordem", "value": "", "words": words}])
            legal, game = steps.checked(step, self.names, self.questions)
            found += [legal] if legal else []
        return found, game

    def _missing(self, orders: Mapping[Side, StandingOrder], turn: Turn) -> list[Side]:
        attack = self.game.ball.side
        if self.game.owed not in SHOTS:
            return [side for side in (attack, attack.other) if not orders[side].picks]
        only = choices(self.game).attack.players
        has_answered = attack in [w.side for w in turn.words] + [r.side for r in turn.rolls]
        if (
            not orders[attack].picks
            and len(only) == 1
            and has_answered
            and not orders[attack].before
        ):
            orders[attack].picks = [Pick(only[0], "só há um que pode finalizar")]
        return [] if orders[attack].picks else [attack]

    def _stand_in(
        self, game: Game, absent: list[Side], orders: Mapping[Side, StandingOrder]
    ) -> tuple[list[Step], Game]:
        """Gives its substitutions and ME, and writes its players into the absent sides' orders."""
        from ...rules.coach import autoplay
        from ...rules.coach.stand_in import STAND_IN

        found = []
        while first := autoplay.preliminary(game, choices(game), absent):
            said: Evidence = {"role": "Ordem", "value": "", "words": _STAND_IN}
            step = Step(game, first, [said], stand_in=(first.side,))
            found.append(step)
            game = steps.checked(step, self.names, self.questions)[1]
        for side in absent:
            if side is game.ball.side:
                party, intent = STAND_IN.attack(game, choices(game))
                orders[side].declared = Declared(self.rulings.intent or intent, _STAND_IN)
            else:
                party = STAND_IN.defense(game, choices(game))
            orders[side].picks = [Pick(index, _STAND_IN) for index in party.players]
            orders[side].led, orders[side].is_faint = "", False
        return found, game

    def _ask_for(self, missing: list[Side], *, has_preliminaries: bool, is_blank: bool) -> None:
        who = listing(
            f"{self.names[side]} ({'ataque' if side is self.game.ball.side else 'defesa'})"
            for side in missing
        )
        text = f"{'Faltam as ordens' if missing[1:] else 'Falta a ordem'} de {who}."
        if is_blank and not has_preliminaries:
            text = (
                f"Não achei nenhuma ordem nova neste texto; veja se copiou o trecho certo. {text}"
            )
        part: Part = "attack" if missing[0] is self.game.ball.side else "defense"
        if text not in self.rulings.answers:
            options = ["Gravar só o que vem antes do lance"] if has_preliminaries else []
            self.questions.report(text, part, options, is_absence=True)

    def run(self) -> Proposal:
        turn = self._open_turn()
        orders = {side: self._order_of(side, turn) for side in Side}
        asked = [
            *self.questions.doubts,
            *(doubt for order in orders.values() for doubt in order.doubts),
        ]
        self.questions.doubts = [doubt for doubt in asked if not self._is_settled(doubt)]
        found, game = self._preliminaries(orders)
        missing = self._missing(orders, turn)
        sources = sorted(
            (words for order in orders.values() for words in order.sources),
            key=lambda words: words.place,
        )
        marks: tuple[str, ...] = ()
        is_idle = len(missing) == (1 if game.owed in SHOTS else len(Side)) and not turn.rolls
        absent = missing if self.rulings.stand_in else []
        if absent:
            first, game = self._stand_in(game, absent, orders)
            found, missing = found + first, []
        if missing and found and is_idle:
            missing = []
        elif missing:
            if not any(
                doubt.part in ("thread", *(orders[side].part for side in missing))
                for doubt in self.questions.doubts
            ):
                self._ask_for(missing, has_preliminaries=bool(found), is_blank=not sources)
        else:
            builder = ActionBuilder(game, self.memory, orders, self.names, self.questions)
            builder.absent = tuple(absent)
            found += filter(
                None, [builder.step(turn.rolls, self.rulings.dice, set(self.rulings.players))]
            )
            self.notices += builder.notices
            used = {w.place: w.post for w in sources} | {r.place: r.post for r in turn.rolls}
            marks = tuple(dict.fromkeys(str(Mark.of(used[place])) for place in sorted(used)))
        notices = [*self.people.notes, *turn.notes, *self.notices]
        return Proposal(
            found, self.questions.doubts, notices, sources, missing, self.people.nicknames, marks
        )


def propose(
    thread: Sequence[ForumPost],
    memory: Memory,
    vocabulary: Vocabulary,
    rulings: Rulings | None = None,
) -> Proposal:
    owed = choices(memory.game).owed
    if owed in _NO_ORDERS:
        return Proposal([], [Doubt(_NO_ORDERS[owed], (), "thread")], [], [], [], {})
    return _Proposer(thread, memory, vocabulary, rulings or Rulings()).run()
