"""Hands out a match's sealed dice, and accounts for them in proof lines."""

from narrador.match.errors import Refusal, RefusedError
from narrador.match.proof import derivation, lines
from narrador.match.resolving import Resolved
from narrador.match.sources import Source
from narrador.match.store.history import History, SealState, State
from narrador.reading.words import half_name
from narrador.rules.dice import Need

_ROLLS = {
    "attack": "ataque",
    "tackle": "roubada",
    "cross": "cruzamento",
    "shot": "chute",
    "toss": "sorteio",
    "roll": "rolagem",
}


class Sealed(Source):
    def __init__(self, secret: str, seal: SealState) -> None:
        super().__init__("sealed")
        self.secret = secret
        self.phrases = seal.phrases
        self.first = seal.dice_used + 1

    def _next(self, need: Need, sides: int) -> int:
        return derivation.die(self.secret, self.phrases, self.first + len(self.used), sides)


def secret_of(history: History, seal: SealState) -> str:
    secret = history.secret()
    if derivation.seal_of(secret) != seal.seal:
        raise history.damaged()
    return secret


def next_dice(history: History, state: State) -> Source:
    assert state.seal is not None
    if state.revealed:
        raise RefusedError(Refusal.SECRET_IS_OUT)
    return Sealed(secret_of(history, state.seal), state.seal)


def account_for(source: Source, resolved: Resolved, state: State) -> tuple[lines.Roll, State]:
    """Adds its notices to `resolved`."""
    seal, game = state.seal, state.game
    assert seal is not None
    moment = f", {half_name(game, game.half)}, jogada {game.play}" if game.play else ""
    moment = ", disputa de pênaltis" if game.in_shootout else moment
    origins = zip(source.used, source.origin_of_each(), strict=True)
    sealed = [die for die, origin in origins if origin == "sealed"]
    first = seal.dice_used + 1 if sealed else None
    if sealed:
        seal = seal._replace(dice_used=seal.dice_used + len(sealed))
        if not seal.phrases:
            resolved.notices.append(
                "a partida ficou sem as frases dos técnicos, e a conferência vai falhar."
            )
    if typed := len(source.used) - len(sealed):
        seal = seal._replace(dice_typed=seal.dice_typed + typed)
        resolved.notices.append(
            "dados digitados ficam fora do lacre: a conferência será só parcial."
        )
    # A `narrador/1` line holds one kind of dice. The final whistle counts the typed ones.
    label = _ROLLS[resolved.document["kind"]] + moment
    return lines.Roll(label, first, tuple(sealed or source.used)), state._replace(seal=seal)


def reveal(secret: str, seal: SealState) -> lines.Reveal:
    return lines.Reveal(secret, seal.dice_used, seal.dice_typed, len(seal.phrases))
