"""What only a sealed match has: its dice, its phrases and the reveal of its secret."""

from ..reading.errors import quoted
from ..reading.words import half_name
from ..rules import orders as o
from ..rules.dice import Need
from .entries import Entry, Event, FreeRoll, Phrase, SealState, State, Telling
from .errors import Refusal, RefusedError
from .journal import History, Journal
from .proof import derivation, lines
from .sources import Source

# One for each manager. Whoever knows the secret can pick the dice with another.
FAIR_PHRASES = 2
_ROLLS: dict[type, str] = {
    o.PlayOrder: "ataque",
    o.CrossOrder: "cruzamento",
    o.ShotOrder: "chute",
    o.TossOrder: "sorteio",
    FreeRoll: "rolagem",
}


def proved(state: State, *, sealed: bool) -> tuple[State, str | None]:
    """The state of a match that writes proof lines, and its secret if the dice are sealed."""
    secret = derivation.new_secret()
    seal = derivation.seal_of(secret)
    state = state._replace(proof_id=seal[: lines.ID_LENGTH])
    return (state._replace(seal=SealState(seal)), secret) if sealed else (state, None)


class _Sealed(Source):
    def __init__(self, secret: str, seal: SealState) -> None:
        super().__init__("sealed")
        self.secret, self.phrases, self.first = secret, seal.phrases, seal.dice_used + 1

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
    return _Sealed(secret_of(history, state.seal), state.seal)


def _label(rolled: Entry, state: State) -> str:
    game = state.game
    moment = f", {half_name(game, game.half)}, jogada {game.play}" if game.play else ""
    name = "roubada" if rolled.facts.telling.as_tackle else _ROLLS[type(rolled.deed)]
    return name + (", disputa de pênaltis" if game.in_shootout else moment)


def write_with_dice(journal: Journal, event: Event) -> Entry:
    """Counts them against the seal, if there is one."""
    entry, state = event.entry, event.entry.state
    dice, seal, notices = entry.facts.dice, state.seal, [*entry.notices]
    if not (dice and dice.used and seal) or journal.rehearsal:
        return journal.write(event)
    sealed = [
        die for die, origin in zip(dice.used, dice.origins, strict=True) if origin == "sealed"
    ]
    if sealed and not seal.phrases:
        notices.append("a partida ficou sem as frases dos técnicos, e a conferência vai falhar.")
    if typed := len(dice.used) - len(sealed):
        notices.append("dados digitados ficam fora do lacre: a conferência será só parcial.")
    # A `narrador/1` line holds one kind of dice. The final whistle counts the typed ones.
    label = _label(next(iter(entry.versions), entry), state)
    claim = lines.Roll(label, seal.dice_used + 1 if sealed else None, tuple(sealed or dice.used))
    seal = seal._replace(dice_used=seal.dice_used + len(sealed), dice_typed=seal.dice_typed + typed)
    return journal.write(event.changed(after=state._replace(seal=seal), notices=(*notices,)), claim)


def write_the_end(journal: Journal, event: Event) -> Entry:
    state = event.entry.state
    seal, event = state.seal, event._replace(earlier=journal.entries())
    event = event.changed(after=state._replace(revealed=seal is not None))
    if seal is None or journal.rehearsal:
        return journal.write(event)
    secret = secret_of(journal.history, seal)
    claim = lines.Reveal(secret, seal.dice_used, seal.dice_typed, len(seal.phrases))
    return journal.write(event._replace(secret=secret), claim)


def add_phrase(journal: Journal, typed: str, telling: Telling) -> Entry:
    state, phrase = journal.state, derivation.as_posted(typed)
    if not phrase:
        raise RefusedError(Refusal.EMPTY_PHRASE)
    if state.seal is None:
        raise RefusedError(Refusal.NOT_SEALED)
    if state.revealed or journal.history.any_die_rolled():
        raise RefusedError(Refusal.PHRASE_TOO_LATE)
    seal = state.seal._replace(phrases=(*state.seal.phrases, phrase))
    number, notices = len(seal.phrases), []
    if phrase != typed:
        notices.append(f"para atravessar o fórum intacta, a frase ficou {quoted(phrase, 999)}.")
    if number > FAIR_PHRASES and state.proof_id:
        notices.append(
            f"esta é a {number}ª frase. Com mais de duas, o narrador poderia escolher os dados, "
            "e a conferência será só parcial. Se foi engano, use narrador desfazer."
        )
    event = journal.event(Phrase(number, phrase), telling, state._replace(seal=seal))
    return journal.write(event.changed(notices=tuple(notices)), lines.Phrase(number, phrase))
