"""Plays a thread's proof lines again, through the same door as the narrator's commands."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, cast

from ...reading.dice import notation
from ...reading.errors import InputError, quoted
from ...rules.dice import Need
from ...rules.referee import IllegalOrderError
from .. import bodies
from ..bodies import Deed
from ..entries import Entry, FreeRoll, State, Teller
from ..errors import Refusal, RefusedError
from ..journal import Journal
from ..match import Match
from ..proof import chain, derivation
from ..proof.chain import Link
from ..sources import Given, Origin, Run

# In entries. An amendment counts twice for each one that it plays again: it holds both versions.
MAX_STORED = 1500
MAX_WORK = 20_000
# An entry holds both squads, so larger ones count for more.
_PLAYERS_IN_AN_ENTRY = 50
# A line is anyone's text, and nonsense may surface at any depth of the rules.
_NONSENSE = (ValueError, LookupError, TypeError, ArithmeticError, AssertionError, StopIteration)


class FalseLineError(Exception):
    def __init__(self, link: Link, cause: str) -> None:
        super().__init__(f"o registro {link.entry} {cause}.")
        self.link = link


class TooLongError(InputError):
    def __init__(self) -> None:
        super().__init__(
            f"O tópico passa do limite de {MAX_STORED} registros em uma partida, ou de {MAX_WORK} "
            "ao todo; uma correção conta em dobro os que refaz. Confira uma partida por vez."
        )


class Budget:
    """Keeps the time linear: an amendment or a final whistle reads every entry before it."""

    def __init__(self) -> None:
        self.left = MAX_WORK

    def spend(self, entries: int) -> None:
        self.left -= entries
        if self.left < 0:
            raise TooLongError


class _Posted(Given):
    def __init__(self, deed: Deed) -> None:
        super().__init__([*(die.face for die in deed.dice), *deed.unused])
        self.posted = iter([cast(Origin, die.origin) for die in deed.dice])

    def _next(self, need: Need, sides: int) -> int:
        face = super()._next(need, sides)
        self.came_from(next(self.posted, "typed"), need, face)
        return face

    def runs(self) -> list[Run]:
        return super().runs() if self.origin == "mixed" else []


class Replayed(NamedTuple):
    """`sides` are those of the deed's dice."""

    link: Link
    deed: Deed
    entry: Entry
    sides: list[int]


def _difference(link: Link, own_body: str) -> FalseLineError:
    posted, own = (body.split(" | ") for body in (link.body, own_body))
    says, gives = (
        quoted(" | ".join(field for field in these if field not in those) or "nada", 200)
        for these, those in ((posted, own), (own, posted))
    )
    return FalseLineError(link, f"não confere: a linha diz {says}, e pelas regras seria {gives}")


def _signed(posted: dict[int, Link], match: str, number: int, body: str, previous: str) -> str:
    """The posted line is kept, since another version of the rules may have signed it."""
    if not (link := posted.get(number)):
        return chain.write(match, number, body, previous)
    if body != link.body:
        raise _difference(link, body)
    return link.text


def _secret_among(links: Sequence[Link], seal: str) -> str | None:
    told = (link.body.partition(" | segredo ")[2].partition(" ")[0] for link in links)
    return next((secret for secret in told if secret and derivation.seal_of(secret) == seal), None)


class Rerun:
    """`links` are one match's, from its opening on. Raises FalseLineError."""

    def __init__(self, links: Sequence[Link], budget: Budget, teller: Teller) -> None:
        opening, *self.links = links
        self.budget, sign = budget, partial(_signed, {link.entry: link for link in links})
        try:
            state = bodies.read_opening(opening.body)._replace(proof_id=opening.match)
            self.seal = state.seal
            self.secret = _secret_among(links, state.seal.seal) if state.seal else None
            self.match = Match.create(state, teller, secret=self.secret, sign=sign)
        except (IllegalOrderError, *_NONSENSE) as error:
            raise FalseLineError(opening, "não é uma abertura que eu consiga ler") from error
        players = len(state.game.home.players) + len(state.game.away.players)
        self.weight, self.stored = -(-players // _PLAYERS_IN_AN_ENTRY), 0
        self._count(len(links), len(links))

    def _count(self, stored: int, read: int) -> None:
        self.stored += stored * self.weight
        if self.stored > MAX_STORED:
            raise TooLongError
        self.budget.spend(read * self.weight)

    def __iter__(self) -> Iterator[Replayed]:
        with self.match.transaction() as journal:
            for link in self.links:
                yield self._checked(journal, link)

    def _checked(self, journal: Journal, link: Link) -> Replayed:
        try:
            deed = bodies.read(link.body)
            self._require_possible(link, deed, journal.state)
            dice = _Posted(deed)
            entry = self._play(deed, dice)
        except TooLongError:
            raise
        except (IllegalOrderError, InputError) as error:
            is_late = isinstance(error, RefusedError) and error.refusal is Refusal.PHRASE_TOO_LATE
            refused = f"traz o que as regras não aceitam ali: {quoted(link.body, 120)}"
            cause = "é uma frase depois de um dado" if is_late else refused
            raise FalseLineError(link, cause) from error
        except _NONSENSE as error:
            raise FalseLineError(link, "traz uma ordem que não existe") from error
        return Replayed(link, deed, entry, [die.sides for die in dice.used])

    def _require_possible(self, link: Link, deed: Deed, state: State) -> None:
        if deed.verb == "fim" and state.seal and not self.secret:
            raise FalseLineError(link, "não revela um segredo que bata com o selo da abertura")
        if deed.amends or deed.verb == "fim":
            self._count(2 * max(0, link.entry - (deed.amends or link.entry)), link.entry)
        first = next((die.number for die in deed.dice if die.number is not None), None)
        if first is None:
            return
        if state.seal is None or state.revealed:
            raise FalseLineError(link, "diz usar dados do lacre quando já não há lacre")
        if first <= state.seal.dice_used:
            raise FalseLineError(link, f"usa de novo o dado {first}, sem anulação postada")

    def _play(self, deed: Deed, dice: _Posted) -> Entry:
        match deed.verb:
            case "frase":
                return self.match.add_phrase(bodies.read_phrase(deed.what))
            case "anula":
                return self.match.undo()[0]
            case "técnicos":
                return self.match.set_managers(bodies.read_managers(deed.what))
            case "rolagem":
                return self.match.roll(FreeRoll(notation.parse(deed.what.split()[1])[0]), dice)
            case bodies.RESTORED:
                return self.match.mark_restored()
        order, telling = self.match.teller.order_in(deed.what, self.match.game)
        telling = telling._replace(stand_in=deed.stand_in)
        if deed.amends is None:
            return self.match.play(order, dice, override=deed.override, telling=telling)
        new_dice = dice if deed.dice or deed.unused else None
        return self.match.amend(
            deed.amends, order, new_dice, override=deed.override, telling=telling
        )
