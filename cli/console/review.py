"""The narrator settles each doubt of a proposal, changes what he likes, and confirms."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...reading.dice import notation
from ...reading.dice.pasted import Roll
from ...reading.errors import InputError
from ...reading.names import Names
from ...reading.orders.doubts import Doubt
from ...reading.proposal import dice
from ...reading.proposal.proposal import Proposal, Rulings
from ...reading.text import fold
from ...reading.words import INTENT_WORDS, INTENTS, label, sentence
from ...rules.choices import SHOTS, choices
from ...rules.dice import D8, FACES, Die
from ...rules.field import Side
from ...rules.orders import Intent
from ...service import errors
from ...service.press import Outcome
from ...service.threads import Turn
from ...service.workspace import Front
from ...templates import proposals
from .dialogue import (
    BY_NUMBER,
    NEXT_INTENT,
    Asking,
    Dialogue,
    Key,
    Question,
    Reading,
    Reply,
    is_yes,
    pick,
)

_PARTS = {"attack": "ataque", "defense": "defesa", "intent": "intenção", "dice": "dados"}
_PARTS |= {"before": "trocas, ME e corridas"}
CHANGED = "o tópico mudou enquanto você lia. Nada foi gravado, e esta é a proposta nova."
_AS_A_MANAGER = (
    "Escreva na forma curta, com ; entre as partes: Sai Paulo, entra Fabinho; ME: bonus; "
    "Mover: Quinho - int-adv"
)
# For the attack and for the defence. `n`, `q` and `s` leave or say yes.
_LETTERS = "abcdefghijk", "lmoprtuvwxy"


class _Decision(NamedTuple):
    """What the narrator settled on doing with the proposal. None leaves it."""

    do: Callable[[Turn, Proposal], Outcome] | None


def of(turn: Turn, rulings: Rulings, alerts: Sequence[str] = ()) -> Dialogue:
    review = _Review(turn, rulings, alerts)
    (do,) = yield from review.run()
    if do is None:
        return None

    def finish(front: Front) -> Reply:
        later = turn.later(front)
        if do is not Turn.ask and (changed := later.if_changed(review.proposal)):
            return of(changed, Rulings(rulings.answers, stand_in=rulings.stand_in), [CHANGED])
        return do(later, review.proposal)

    return finish


class _Review:
    def __init__(self, turn: Turn, rulings: Rulings, alerts: Sequence[str]) -> None:
        self.turn, self.game, self.rulings = turn, turn.game, rulings
        self.alerts, self.notices = alerts, list[str]()
        self._read()

    def _read(self) -> None:
        self.proposal = self.turn.propose(self.rulings)
        document = self.turn.describe(self.proposal)
        legal, attack = choices(self.game), self.proposal.orders.get(self.game.ball.side)
        self.intents = {INTENT_WORDS[intent]: intent for intent in legal.intents if attack}
        self.reading = Reading(
            {**document, "notes": [*self.notices, *document["notes"]]},
            [*self._keys()],
            list(self.intents),
            INTENT_WORDS[(attack and attack.meaning.intent) or Intent.ADVANCE],
            self.alerts,
        )

    def _keys(self) -> Iterator[Key]:
        game = next((step.game for step in reversed(self.proposal.steps)), self.game)
        for letters, (side, order) in zip(_LETTERS, self.proposal.orders.items(), strict=False):
            party, team = order.meaning.players, game.team(side)
            if side is game.ball.side or game.owed not in SHOTS:
                able = {*choices(game).of(side).players, *party}
                # Each keeps his letter while others go in and out.
                for letter, index in zip(letters, team.on_pitch, strict=False):
                    leads = party[:1] == (index,)
                    role = "principal" if leads else "support" if index in party else "out"
                    yield from [Key(letter, side, index, label(team, index), role)] * (
                        index in able
                    )

    def _mend(self, answer: str) -> bool:
        """Whether the answer was one of the strokes."""
        key = next((key for key in self.reading.keys if key.letter == answer.lower()), None)
        typed, intents = answer.removeprefix(NEXT_INTENT), list(self.intents)
        if key:
            party = self.proposal.orders[key.side].meaning.players
            others = [] if self.game.owed in SHOTS else [p for p in party if p != key.player]
            toggled = others if key.player in party else [*others, key.player]
            self.rulings.players[key.side] = tuple(
                [key.player, *others] if answer.isupper() else toggled
            )
        elif intents and typed != answer and typed in ("", *intents):
            following = (intents * 2)[
                [*intents, self.reading.intent].index(self.reading.intent) + 1
            ]
            self.rulings.intent = self.intents[typed or following]
        else:
            return False
        return True

    def _asked(self, question: Question, complaint: str) -> Asking[int | None]:
        """The option's place, or None once the proposal is mended. -1 takes the default."""
        numbers = [str(number) for number in range(1, len(question.options) + 1)]
        while not self._mend(answer := (yield question).strip()):
            if fold(answer) and fold(answer) in (said := [*map(fold, question.options)]):
                return said.index(fold(answer))
            if answer in numbers or (question.default and is_yes(answer)):
                return numbers.index(answer) if answer in numbers else -1
            question = question._replace(complaint=complaint)
        return None

    def run(self) -> Asking[_Decision]:
        while True:
            doubts = self.proposal.doubts
            if decided := (yield from self._settle(doubts[0]) if doubts else self._confirm()):
                return decided
            self._read()

    def _pick(self, text: str, options: Sequence[str]) -> Asking[int]:
        return pick(Question(BY_NUMBER, text, options, reading=self.reading))

    def _settle(self, doubt: Doubt) -> Asking[_Decision | None]:
        options = proposals.options(doubt)
        question = Question(BY_NUMBER, f"Dúvida: {doubt.text}", options, reading=self.reading)
        wanted = f"um número de 1 a {len(options)}" if options[1:] else "1"
        if (chosen := (yield from self._asked(question, f"Digite {wanted}."))) is None:
            return None
        if chosen < len(doubt.options):
            self.rulings.answers[doubt.text] = chosen
        elif options[chosen] == proposals.REMIND:
            return _Decision(Turn.remind)
        elif options[chosen] == proposals.ASK:
            return _Decision(Turn.ask)
        elif options[chosen] == proposals.STAND_IN:
            self.rulings.stand_in = True
        elif doubt.part == "thread":
            return _Decision(None)
        else:
            yield from self._change(doubt.part)
        return None

    def _confirm(self) -> Asking[_Decision | None]:
        parts = [part for part in _PARTS if part != "intent" or self.intents] * bool(
            self.proposal.orders
        )
        options = [_PARTS[part] for part in parts]
        question = Question(
            "Enter grava", "Para mudar:" * bool(parts), options, "Gravar", reading=self.reading
        )
        complaint = (
            "Tecle só Enter"
            + f", a letra de um jogador, ou um número de 1 a {len(parts)}" * bool(parts)
            + "."
        )
        if (chosen := (yield from self._asked(question, complaint))) != -1:
            yield from () if chosen is None else self._change(parts[chosen])
            return None
        return _Decision(Turn.record if self.proposal.steps or self.proposal.phrases else None)

    def _change(self, part: str) -> Asking[None]:
        if part == "intent":
            intents = choices(self.game).intents
            chosen = yield from self._pick("Intenção:", [sentence(INTENTS[i]) for i in intents])
            self.rulings.intent = intents[chosen]
        elif part == "dice":
            text = "Todos os dados do lance, o ataque primeiro; ou só r, e o programa rola todos."
            rolled = [roll for step in self.proposal.steps for roll in step.rolls]
            so_far = f"{dice.written(rolled)}, " if rolled else ""
            yield from self._type(text, self._take_dice, so_far)
        elif part == "before":
            for side in Side:
                prompt = f"{self.game.team(side).name}: Enter mantém, - apaga"
                if line := (yield Question(prompt, _AS_A_MANAGER, reading=self.reading)).strip():
                    self.rulings.before[side] = line.replace(";", "\n")
        else:
            side = self.game.ball.side if part == "attack" else self.game.ball.side.other
            text = f"Quem joga por {self.game.team(side).name}, com o principal primeiro?"
            yield from self._type(text, lambda line: self._take_players(side, line))

    def _type(self, text: str, take: Callable[[str], None], start: str = "") -> Asking[None]:
        prompt = "Digite, ou tecle só Enter para voltar"
        question = Question(prompt, text, reading=self.reading, suggested=start)
        while line := (yield question).strip():
            try:
                return take(line)
            except InputError as error:
                question = question._replace(complaint=errors.describe(error)[0], suggested=line)

    def _take_players(self, side: Side, line: str) -> None:
        names = Names(self.game)
        self.rulings.players[side] = names.squads[side].find_all([line])
        self.notices = names.notices

    def _take_dice(self, line: str) -> None:
        if line.lower() == "r":
            self.rulings.dice = []
            return
        faces = notation.faces([line], "Dados")
        if not set(faces) <= set(FACES):
            raise InputError(f"Um d{D8} vai de 1 a {D8}. Confira os dados.")
        self.rulings.dice = [Roll("", [Die(D8, face) for face in faces])]
