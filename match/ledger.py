"""Hands out a match's sealed dice, and accounts for them in proof lines."""

from narrador.match.errors import Refusal, RefusedError
from narrador.match.proof import derivation, lines
from narrador.match.resolving import Resolved
from narrador.match.sources import Source
from narrador.match.store.history import History, SealState, State
from narrador.rules.dice import Need
from narrador.templates.documents.frame import half_name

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
    parts = [part for part in source.parts() if part.used]
    sealed = next((part for part in parts if isinstance(part, Sealed)), None)
    if sealed:
        seal = seal._replace(dice_used=seal.dice_used + len(sealed.used))
        if not seal.phrases:
            resolved.notices.append(
                "a partida ficou sem as frases dos técnicos, e a conferência vai falhar."
            )
    if typed := sum(len(part.used) for part in parts if part is not sealed):
        seal = seal._replace(dice_typed=seal.dice_typed + typed)
        resolved.notices.append(
            "dados digitados ficam fora do lacre: a conferência será só parcial."
        )
    # An entry has one line. If some of its dice were typed, the final whistle counts those.
    first, dice = (sealed.first, sealed.used) if sealed else (None, source.used)
    label = _ROLLS[resolved.document["kind"]] + moment
    return lines.Roll(label, first, tuple(dice)), state._replace(seal=seal)


def reveal(secret: str, seal: SealState) -> lines.Reveal:
    return lines.Reveal(secret, seal.dice_used, seal.dice_typed, len(seal.phrases))
