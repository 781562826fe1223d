"""From the posts of a thread to what the match should play next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ...rules import shot
from ...rules.choices import SHOTS, choices
from ...rules.field import Side
from ...rules.orders import Intent, SubOrder
from ...rules.state import Action, Game
from ..dice.pasted import Roll
from ..errors import quoted
from ..orders import order as reader
from ..orders.doubts import Doubt, Part, Questions
from ..orders.names import Cast
from ..orders.order import Order, Source, Words, in_words
from ..orders.short_form import phrase_in
from ..people import WhoIsWho
from ..text import fold
from ..thread.posts import ForumPost, compared, joined
from ..words import label, listing
from . import steps
from .dice import ROLL_THE_REST
from .memory import Mark, Memory, open_turn_start
from .steps import ActionBuilder, Evidence, Step
from .turn import People, Turn

_TYPED = "escolha do narrador"
_STAND_IN = "técnico automático"
_JOINED = "li este trecho junto com o que você colou antes."
_QUOTABLE, _KEPT = 30, 100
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
    notices: Sequence[str] = ()
    orders: Mapping[Side, Order] = {}
    waiting_for: Sequence[Side] = ()
    managers: Mapping[Side, str] = {}
    # What the match must keep, so as not to read these posts again.
    marks: tuple[str, ...] = ()
    # Nothing in it was judged: it is all the short form, the managers' own and the roller's.
    is_certain: bool = False
    learned: WhoIsWho = WhoIsWho()
    # The open turn's, to be kept until the rest of it comes.
    posts: Sequence[ForumPost] = ()
    # For the sealed dice, each with only the phrase as its text. They come with no steps.
    phrases: Sequence[Words] = ()

    @property
    def sources(self) -> list[Source]:
        """The managers' words that it stands on."""
        found = (source for order in self.orders.values() for source in order.sources)
        return sorted(found, key=lambda source: source.words.place)

    @property
    def lacking_dice(self) -> list[Doubt]:
        of_dice = (doubt for doubt in self.doubts if doubt.part == "dice")
        return [doubt for doubt in of_dice if doubt.options in ((), (ROLL_THE_REST,))]

    @property
    def lacks_a_part(self) -> bool:
        is_unrolled = not any(step.rolls for step in self.steps)
        return bool(self.waiting_for) or is_unrolled or any(d.part == "dice" for d in self.doubts)


def cast_of(memory: Memory) -> Cast:
    teams = {side: memory.game.team(side) for side in Side}
    return Cast(
        memory.game,
        [
            ((side, index), said.nickname)
            for said in memory.who.nicknames
            for side, team in teams.items()
            for index in range(len(team.players))
            if (said.team, said.player) == (team.name, label(team, index))
        ],
        memory.managers,
    )


class _Proposer:
    def __init__(self, thread: Sequence[ForumPost], memory: Memory, rulings: Rulings) -> None:
        self.thread, self.memory, self.rulings = thread, memory, rulings
        self.game, self.cast = memory.game, cast_of(memory)
        self.questions = Questions(rulings.answers)
        self.people = People(memory, thread, self.questions)
        self.notices: list[str] = []

    @property
    def names(self) -> dict[Side, str]:
        return {side: self.people.name(side, self.game) for side in Side}

    def open_posts(self) -> Sequence[ForumPost]:
        first, passed_over = open_turn_start(self.thread, self.memory, self.questions)
        if passed_over and not any(
            post.author is None or self.people.side(post.author) for post in self.thread[first:]
        ):
            text = "As ordens deste texto já foram jogadas, e não há nenhuma nova."
            self.questions.suspect(text, "São ordens novas, iguais às anteriores")
            if text in self.rulings.answers:
                unmarked = [entry._replace(marks=()) for entry in self.memory.entries]
                memory = self.memory._replace(entries=unmarked)
                first, _ = open_turn_start(self.thread, memory, Questions({}))
        return self.thread[first:]

    def _order_of(self, side: Side, turn: Turn) -> Order:
        order, rulings, last = Order(), self.rulings, self.memory.last_duel(side)
        for words in (words for words in turn.words if words.side is side):
            above = self.thread[: self.thread.index(words.post) if words.post in self.thread else 0]
            lines = frozenset(line for post in above[-_QUOTABLE:] for line in post.text.split("\n"))
            order = reader.read(
                words._replace(quotable=lines), order, self.cast, self.questions, last
            )
        if side in rulings.before:
            words = Words(0, ForumPost(None, ""), side, "o narrador", rulings.before[side])
            typed = reader.read(words, Order(), self.cast, self.questions)
            order = order._replace(
                meaning=order.meaning._replace(before=typed.meaning.before),
                doubts=(*(d for d in order.doubts if d.part != "before"), *typed.doubts),
            )
        if side in rulings.players:
            order = order.chosen(rulings.players[side], _TYPED)
        if rulings.intent and side is self.game.ball.side:
            shooter = order.meaning.shooter if rulings.intent is Intent.SHOT else None
            waiting = order.meaning.waiting if rulings.intent is Intent.CROSS else ()
            meaning = order.meaning._replace(
                intent=rulings.intent, shooter=shooter, waiting=waiting
            )
            order = order._replace(meaning=meaning)
        return order

    def _is_settled(self, doubt: Doubt) -> bool:
        attack, rulings = self.game.ball.side, self.rulings
        typed = {"attack": attack in rulings.players, "defense": attack.other in rulings.players}
        typed |= {"intent": rulings.intent is not None, "dice": rulings.dice is not None}
        return typed.get(doubt.part, False)

    def _preliminaries(self, orders: Mapping[Side, Order]) -> tuple[list[Step], Game]:
        game, found, recorded = self.game, [], self.memory.recorded
        in_turn = sorted(
            orders.values(), key=lambda o: [source.words.place for source in o.sources]
        )
        everything = [asked for order in in_turn for asked in order.meaning.before]
        for asked in sorted(everything, key=lambda asked: not isinstance(asked, SubOrder)):
            words = in_words(asked, self.game)
            if asked in recorded:
                recorded.remove(asked)
                self.notices.append(f"{quoted(words)} já está gravado na partida.")
                continue
            step, after = steps.checked(Step(game, asked, _told(words)), self.names, self.questions)
            found += [step] if after else []
            game = after or game
        return found, game

    def _foreseen(self, order: Order, turn: Turn) -> Order:
        """The attack's players, where an earlier play has settled them."""
        last, only = self.memory.last_action, choices(self.game).attack.players
        if order.meaning.players or order.doubts:
            return order
        if self.game.owed is Action.CROSS and last and last.waiting:
            waiting = [player for player in last.waiting if player in only]
            return order.chosen(waiting, "esperava na área")
        # Until they roll, the managers may still spend ME or say how the shot is taken.
        is_due = turn.rolls or (shot.settled(self.game) and not self.memory.rolls_on_the_forum)
        if self.game.owed in SHOTS and len(only) == 1 and is_due:
            return order.chosen(only, "definido na jogada")._replace(judged=order.judged)
        return order

    def _stand_in(
        self, game: Game, absent: list[Side], orders: dict[Side, Order]
    ) -> tuple[list[Step], Game]:
        """Gives its substitutions and ME, and writes its players into the absent sides' orders."""
        from ...rules.coach import autoplay
        from ...rules.coach.stand_in import STAND_IN

        found = []
        while first := autoplay.preliminary(game, choices(game), absent):
            found.append(Step(game, first, _told(_STAND_IN), stand_in=(first.side,)))
            game = steps.checked(found[-1], self.names, self.questions)[1] or game
        for side in absent:
            order = orders[side]
            if side is game.ball.side:
                party, intent = STAND_IN.attack(game, choices(game))
                meaning = order.meaning._replace(intent=self.rulings.intent or intent)
                order = order._replace(meaning=meaning)
            else:
                party = STAND_IN.defense(game, choices(game))
            orders[side] = order.chosen(party.players, _STAND_IN)._replace(judged=order.judged)
        return found, game

    def _ask_for(self, missing: list[Side], *, has_preliminaries: bool, is_blank: bool) -> None:
        parts: list[Part] = ["attack" if s is self.game.ball.side else "defense" for s in missing]
        if any(doubt.part in ("thread", *parts) for doubt in self.questions.doubts):
            return
        who = listing(
            f"{self.names[side]} ({'ataque' if part == 'attack' else 'defesa'})"
            for side, part in zip(missing, parts, strict=True)
        )
        text = f"{'Faltam as ordens' if missing[1:] else 'Falta a ordem'} de {who}."
        if self.game.owed in SHOTS and shot.settled(self.game):
            text = "Faltam os dados do chute."
        elif is_blank and not has_preliminaries:
            text = (
                f"Não achei nenhuma ordem nova neste texto; veja se copiou o trecho certo. {text}"
            )
        if text not in self.rulings.answers:
            options = ["Gravar só o que vem antes do lance"] if has_preliminaries else []
            self.questions.report(text, parts[0], options, is_absence=True)

    def _phrases(self, turn: Turn, known: Sequence[str]) -> Proposal | None:
        """A manager's first counts: with a second, he would choose after seeing the other's."""
        first: dict[Side, Words] = {}
        for words in turn.words:
            if words.post.author and (phrase := phrase_in(words.text)):
                first.setdefault(words.side, words._replace(text=phrase))
        new = [words for words in first.values() if fold(words.text) not in map(fold, known)]
        missing = [side for side in Side if side not in first]
        if not new and self.game.owed is not Action.TOSS:
            return None
        if not new:
            who = listing(self.names[side] for side in missing)
            text = f"Antes do sorteio, falta a frase de {who}, em uma linha como Frase: Vamos!"
            self.questions.report(text, "thread", is_absence=True)
        doubts = self.questions.doubts
        return Proposal(
            [],
            doubts,
            waiting_for=[] if new else missing,
            managers=self.people.nicknames,
            is_certain=not (doubts or self.rulings.answers),
            learned=self.questions.learned,
            phrases=new[: len(Side) - len(known)],
        )

    def run(self, posts: Sequence[ForumPost]) -> Proposal:
        self.people.fill_in(posts, self.cast, awaits_phrases=self.memory.phrases is not None)
        turn, attack = Turn(posts, self.people, self.cast, self.memory), self.game.ball.side
        known = self.memory.phrases
        if known is not None and (phrases := self._phrases(turn, known)):
            return phrases
        orders = {side: self._order_of(side, turn) for side in (attack, attack.other)}
        asked = [*self.questions.doubts, *(d for order in orders.values() for d in order.doubts)]
        self.questions.doubts = [doubt for doubt in asked if not self._is_settled(doubt)]
        found, game = self._preliminaries(orders)
        orders[attack] = self._foreseen(orders[attack], turn)
        owing = [attack] if game.owed in SHOTS else list(orders)
        missing = [side for side in owing if not orders[side].meaning.players]
        used = {s.words.place: s.words.post for order in orders.values() for s in order.sources}
        marks: tuple[str, ...] = ()
        absent = missing if self.rulings.stand_in else []
        if absent:
            first, game = self._stand_in(game, absent, orders)
            found, missing = found + first, []
        if missing == owing and found and not turn.rolls:
            missing = []
        elif missing:
            self._ask_for(missing, has_preliminaries=bool(found), is_blank=not used)
        else:
            builder = ActionBuilder(game, self.memory, orders, self.names, self.questions)
            builder.absent = tuple(absent)
            found.append(builder.step(turn.rolls, self.rulings.dice, set(self.rulings.players)))
            self.notices += builder.notices
            used |= {rolled.place: rolled.post for rolled in turn.rolls}
            marks = tuple(dict.fromkeys(str(Mark.of(used[place])) for place in sorted(used)))
        is_judged = any(order.judged for order in orders.values())
        is_judged |= self.rulings != Rulings(stand_in=self.rulings.stand_in)
        is_judged |= not all(rolled.is_sure for rolled in turn.rolls)
        # A selection cut its author off, and it may be anyone's.
        is_judged |= any(post.id and not post.author for post in used.values())
        notices = [*turn.notes, *(note for order in orders.values() for note in order.notes)]
        return Proposal(
            found,
            self.questions.doubts,
            list(dict.fromkeys([*notices, *self.notices])),
            orders,
            # One whose words are in doubt has posted, and it is the narrator who must answer.
            [side for side in missing if not orders[side].doubts],
            self.people.nicknames,
            marks,
            bool(found) and not (is_judged or self.questions.doubts),
            self.questions.learned,
            [post for post in posts if post.author or post in turn.posts][-_KEPT:],
        )


def _told(words: str) -> list[Evidence]:
    return [{"role": "Ordem", "value": "", "words": words, "assumed": False}]


def _with_the_kept(kept: Sequence[ForumPost], posts: Sequence[ForumPost]) -> list[ForumPost]:
    """Typed lines have no id or date. They are the kept ones again if they start with them all."""
    undated = [post for post in kept if not (post.id or post.posted)]
    again = all(new.text.startswith(old.text) for old, new in zip(undated, posts, strict=False))
    found = joined([post for post in kept if not (again and post in undated)], posts)
    if all(post.posted and not post.id for post in found):
        found.sort(key=lambda post: post.posted or datetime.min)
    return found


def propose(
    thread: Sequence[ForumPost],
    memory: Memory,
    rulings: Rulings | None = None,
    kept: Sequence[ForumPost] = (),
    *,
    is_whole: bool = False,
) -> Proposal:
    """`kept` are the open turn's posts that were read before. They complete a thread that lacks an
    order or a die, unless it `is_whole`, and they show a post that has changed."""
    owed, rulings = choices(memory.game).owed, rulings or Rulings()
    if owed in _NO_ORDERS and (owed is not Action.TOSS or memory.phrases is None):
        return Proposal([], [Doubt(_NO_ORDERS[owed], (), "thread")])
    proposer = _Proposer(thread, memory, rulings)
    posts = proposer.open_posts()
    alone = proposer.run(compared(kept, posts))
    together = _with_the_kept(kept, posts)
    if is_whole or len(together) <= len(posts) or not alone.lacks_a_part:
        return alone
    proposer = _Proposer(thread, memory, rulings)
    proposer.open_posts()
    both = proposer.run(together)
    if alone.steps and not (alone.doubts or any(step.rolls for step in both.steps)):
        return alone
    return both._replace(notices=[_JOINED, *both.notices])
