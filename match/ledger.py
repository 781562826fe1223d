"""Hands out a match's sealed dice, and accounts for every die in a proof line."""

from narrador.cli.console import terminal
from narrador.match.proof import derivation, lines
from narrador.match.sources import Source
from narrador.match.store.database import DamagedError
from narrador.match.store.history import History, SealState, State
from narrador.reading.errors import InputError
from narrador.templates.documents.players import Document

_ROLLS = {
    "attack": "ataque",
    "tackle": "roubada",
    "cross": "cruzamento",
    "shot": "chute",
    "toss": "sorteio",
    "roll": "rolagem",
}


def secret_of(history: History, seal: SealState) -> str:
    secret = history.secret()
    if derivation.seal_of(secret) != seal.seal:
        raise DamagedError(history.path)
    return secret


def sealed_source(history: History, state: State) -> Source:
    seal = state.seal
    assert seal is not None
    if state.revealed:
        raise InputError(
            "O segredo desta partida já foi revelado, e qualquer um sabe os próximos dados. "
            "Role no fórum e use --dados ou --dados-de."
        )
    return derivation.Sealed(secret_of(history, seal), seal.phrases, seal.dice_used)


def account_for(
    source: Source, document: Document, state: State, entry: int
) -> tuple[Document, State]:
    seal, game = state.seal, state.game
    assert seal is not None
    moment = f", {game.half}º tempo, jogada {game.play}" if game.play else ""
    count = len(source.used)
    if isinstance(source, derivation.Sealed):
        first: int | None = source.first
        seal = seal._replace(dice_used=seal.dice_used + count)
        if not seal.phrases:
            terminal.notice(
                "a partida ficou sem as frases dos técnicos, e a conferência vai falhar."
            )
    else:
        first = None
        seal = seal._replace(dice_typed=seal.dice_typed + count)
        terminal.notice("dados digitados ficam fora do lacre: a conferência será só parcial.")
    claim = lines.Roll(_ROLLS[document["kind"]] + moment, first, tuple(source.used))
    return document | {"proof": [lines.write(seal.seal, entry, claim)]}, state._replace(seal=seal)
