"""The narrator settles each doubt of a proposal, changes what he likes, and confirms."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...reading.dice import notation
from ...reading.dice.pasted import Roll
from ...reading.errors import InputError
from ...reading.names import Names
from ...reading.orders.doubts import Doubt
from ...reading.proposal import dice
from ...reading.proposal.proposal import Proposal, Rulings
from ...reading.words import INTENTS, sentence
from ...rules.choices import choices
from ...rules.dice import D8, FACES, Die
from ...rules.field import Side
from ...service import errors
from ...service.press import Outcome
from ...service.threads import Turn
from ...templates import proposals
from .dialogue import (
    BY_NUMBER,
    Asking,
    Dialogue,
    Question,
    Reading,
    is_yes,
    pick,
)

_PARTS = {"attack": "ataque", "defense": "defesa", "intent": "intenção", "dice": "dados"}
_PARTS |= {"before": "trocas, ME e corridas"}
_AS_A_MANAGER = (
    "Escreva como um técnico: Sai Paulo, entra Fabinho. ME: bonus. Quinho vai sem bola para "
    "int-adv."
)


class _Decision(NamedTuple):
    """What the narrator settled on doing with the proposal. None leaves it."""

    do: Callable[[Turn, Proposal], Outcome] | None


def of(turn: Turn, rulings: Rulings) -> Dialogue:
    review = _Review(turn, rulings)
    (do,) = yield from review.run()
    return (lambda front: do(turn.later(front), review.proposal)) if do else None


class _Review:
    def __init__(self, turn: Turn, rulings: Rulings) -> None:
        self.turn, self.game, self.rulings = turn, turn.game, rulings
        # How the names that he typed were read.
        self.notices: list[str] = []
        self._read()

    def _read(self) -> None:
        self.proposal = self.turn.propose(self.rulings)
        document = self.turn.describe(self.proposal)
        self.reading = Reading(
            {**document, "notes": [*document["notes"], *self.notices]},
            [(words.author, words.text) for words in self.proposal.sources],
        )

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
        chosen = yield from self._pick(f"Dúvida: {doubt.text}", options)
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
        parts = [part for part in _PARTS if part != "intent" or choices(self.game).intents]
        by_number = {str(number): part for number, part in enumerate(parts, 1)}
        options = [_PARTS[part] for part in parts]
        question = Question("Enter grava", "Para mudar:", options, "Gravar", reading=self.reading)
        while not is_yes(answer := (yield question)):
            if part := by_number.get(answer.strip()):
                yield from self._change(part)
                return None
            complaint = f"Tecle só Enter, ou digite um número de 1 a {len(parts)}."
            question = question._replace(complaint=complaint)
        return _Decision(Turn.record if self.proposal.steps else None)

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
                    self.rulings.before[side] = line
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
