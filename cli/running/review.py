"""The narrator at a terminal: he settles each doubt, changes what he likes, and confirms."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from narrador.cli.console import errors, proposal_screen, terminal
from narrador.cli.output import proposals
from narrador.reading.dice import typed
from narrador.reading.dice.pasted import Roll
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.reading.orders.doubts import Doubt
from narrador.reading.proposal.proposal import Proposal, Rulings
from narrador.reading.text import fold
from narrador.rules.choices import choices
from narrador.rules.dice import D8, FACES, Die
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.templates.documents.proposal import ReadDocument
from narrador.templates.words import INTENTS, sentence

_PARTS = {"attack": "ataque", "defense": "defesa", "intent": "intenção", "dice": "dados"}
_PARTS |= {"before": "substituições, ME e deslocamentos"}
_LEAVE = ("n", "nao", "sair", "q")


class Decision(Enum):
    RECORD = auto()
    REMIND = auto()
    LEAVE = auto()


class _LeftError(Exception):
    pass


def _answer(prompt: str) -> str:
    line = terminal.ask(prompt)
    if line is None or fold(line) in _LEAVE:
        raise _LeftError
    return line.strip()


def _pick(question: str, options: Sequence[str]) -> int:
    """No default: a doubt is never settled by a stray Enter."""
    proposal_screen.menu(question, options)
    numbers = [str(number) for number in range(1, len(options) + 1)]
    while (typed_number := _answer("Número da resposta (n sai): ")) not in numbers:
        terminal.tell(
            f"Digite um número de 1 a {len(options)}." if options[1:] else "Digite 1 ou n."
        )
    return numbers.index(typed_number)


class Review:
    def __init__(
        self,
        game: Game,
        propose: Callable[[Rulings], Proposal],
        describe: Callable[[Proposal], ReadDocument],
        rulings: Rulings,
    ) -> None:
        self.game, self.propose, self.describe = game, propose, describe
        self.rulings = rulings
        self.proposal = propose(self.rulings)

    def run(self) -> Decision:
        try:
            while True:
                sources = [(words.author, words.text) for words in self.proposal.sources]
                proposal_screen.show(self.describe(self.proposal), sources)
                doubts = self.proposal.doubts
                if decision := self._settle(doubts[0]) if doubts else self._confirm():
                    return decision
                self.proposal = self.propose(self.rulings)
        except _LeftError:
            return Decision.LEAVE

    def _settle(self, doubt: Doubt) -> Decision | None:
        options = proposals.options(doubt)
        chosen = _pick(f"Dúvida: {doubt.text}", options)
        if chosen < len(doubt.options):
            self.rulings.answers[doubt.text] = chosen
        elif options[chosen] == proposals.REMIND:
            return Decision.REMIND
        elif options[chosen] == proposals.STAND_IN:
            self.rulings.stand_in = True
        elif doubt.part == "thread":
            return Decision.LEAVE
        else:
            self._change(doubt.part)
        return None

    def _confirm(self) -> Decision | None:
        parts = [part for part in _PARTS if part != "intent" or choices(self.game).intents]
        offered = ", ".join(f"{n} {_PARTS[part]}" for n, part in enumerate(parts, 1))
        by_number = {str(number): part for number, part in enumerate(parts, 1)}
        terminal.tell(f"\nPara mudar: {offered}.")
        while (answer := fold(_answer("Enter grava, n sai: "))) not in ("", "s", "sim", *by_number):
            terminal.tell(f"Tecle só Enter, ou digite n, ou um número de 1 a {len(parts)}.")
        if answer not in by_number:
            return Decision.RECORD if self.proposal.steps else Decision.LEAVE
        self._change(by_number[answer])
        return None

    def _change(self, part: str) -> None:
        attack = self.game.ball.side
        while True:
            try:
                if part in ("attack", "defense"):
                    return self._type_players(attack if part == "attack" else attack.other)
                return {
                    "intent": self._pick_intent,
                    "dice": self._type_dice,
                    "before": self._type_before,
                }[part]()
            except InputError as error:
                terminal.tell((errors.explain(error) or [str(error)])[0])

    def _type_players(self, side: Side) -> None:
        names = Names(self.game)
        line = _answer(
            f"Quem joga por {self.game.team(side).name}, principal primeiro (Enter volta): "
        )
        if line:
            self.rulings.players[side] = names.squads[side].find_all([line])
        for notice in names.notices:
            terminal.tell(f"Aviso: {notice}")

    def _pick_intent(self) -> None:
        intents = choices(self.game).intents
        self.rulings.intent = intents[_pick("Intenção:", [sentence(INTENTS[i]) for i in intents])]

    def _type_dice(self) -> None:
        line = _answer(
            "Todos os dados do lance, o ataque primeiro (r: o programa rola; Enter volta): "
        )
        if line.lower() == "r":
            self.rulings.dice = []
        elif line:
            faces = typed.parse([line], "Dados")
            if not set(faces) <= set(FACES):
                raise InputError(f"Um d{D8} vai de 1 a {D8}. Confira os dados.")
            self.rulings.dice = [Roll("", [Die(D8, face) for face in faces])]

    def _type_before(self) -> None:
        terminal.tell(
            "Escreva como um técnico: Sai Paulo, entra Fabinho. ME: bonus. Quinho vai sem bola "
            "para int-adv."
        )
        for side in Side:
            if line := _answer(f"{self.game.team(side).name} (Enter mantém, - apaga): "):
                self.rulings.before[side] = line
