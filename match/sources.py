"""Sources of dice. Each remembers what it gave."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import NamedTuple

from narrador.cli.console import terminal
from narrador.reading.errors import InputError
from narrador.rules.dice import ATTACK_DICE, D8, DEFENSE_DICE, Need

_NEEDED = {
    Need.ATTACK_FIRST: "o 1º dado do ataque",
    Need.ATTACK_SECOND: "o 2º dado do ataque",
    Need.ATTACK_FORCE: "o dado de força do ataque",
    Need.DEFENSE_FIRST: "o 1º dado da defesa",
    Need.DEFENSE_SECOND: "o 2º dado da defesa",
    Need.DEFENSE_FORCE: "o dado de força da defesa",
    Need.CROSS_TABLE: "o dado da tabela do cruzamento",
    Need.SHOOTER: "o dado de força de quem finaliza",
    Need.KEEPER: "o dado de força do goleiro",
    Need.LOOSE_ATTACK: "o dado do ataque na disputa da sobra (rebote ou segunda trave)",
    Need.LOOSE_DEFENSE: "o dado da defesa na disputa da sobra (rebote ou segunda trave)",
    Need.TOSS_HOME: "o dado do time da casa no sorteio",
    Need.TOSS_AWAY: "o dado do visitante no sorteio",
    Need.FREE: "mais um dado da rolagem",
}


class Die(NamedTuple):
    sides: int
    face: int


class Source(ABC):
    def __init__(self, kind: str, seed: int | None = None) -> None:
        self.kind = kind
        self.seed = seed
        self.used: list[Die] = []

    def roll(self, need: Need, sides: int = D8) -> int:
        face = self._next(need, sides)
        self.used.append(Die(sides, face))
        return face

    @abstractmethod
    def _next(self, need: Need, sides: int) -> int: ...

    def left_over(self) -> list[int]:
        return []


class Generated(Source):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__("random" if seed is None else "seed", seed)
        self.generator = SystemRandom() if seed is None else Random(seed)

    def _next(self, need: Need, sides: int) -> int:
        return self.generator.randint(1, sides)


class Given(Source):
    """Dice rolled elsewhere. A missing one is an error: it is never made up."""

    def __init__(
        self,
        kind: str,
        shared: Sequence[int],
        attack: Sequence[int] = (),
        defense: Sequence[int] = (),
    ) -> None:
        super().__init__(kind)
        self.queues = {"--dados-ataque": deque(attack), "--dados-defesa": deque(defense)}
        self.queues["--dados"] = deque(shared)
        self.routes = {need: "--dados-ataque" for need in (*ATTACK_DICE, Need.SHOOTER) if attack}
        self.routes |= {need: "--dados-defesa" for need in (*DEFENSE_DICE, Need.KEEPER) if defense}
        self.asked: set[Need] = set()

    def _next(self, need: Need, sides: int) -> int:
        option = self.routes.get(need, "--dados")
        if not self.queues[option]:
            tie = ", porque deu empate" if need in self.asked and need is not Need.FREE else ""
            raise InputError(
                f"Falta {_NEEDED[need]}{tie}: é o {len(self.used) + 1}º dado do lance. "
                f"Role-o e repita o comando com ele no fim de "
                f"{'--dados-de' if self.kind == 'pasted' else option}."
            )
        self.asked.add(need)
        face = self.queues[option].popleft()
        _check_face(face, sides)
        return face

    def left_over(self) -> list[int]:
        faces = [face for queue in self.queues.values() for face in queue]
        for face in faces:
            _check_face(face, max((die.sides for die in self.used), default=D8))
        return faces


def _check_face(face: int, sides: int) -> None:
    if not 1 <= face <= sides:
        raise InputError(f"Um d{sides} vai de 1 a {sides}, e veio um {face}. Confira os dados.")


def tell_left_over(source: Source) -> None:
    if faces := source.left_over():
        terminal.notice(f"sobraram dados, que o post lista sem usar: {', '.join(map(str, faces))}.")
