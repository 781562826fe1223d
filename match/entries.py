"""What a match is made of: numbered entries, each a deed, its dice and the state that it left."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from ..rules import expression
from ..rules.engine import Step
from ..rules.field import Side
from ..rules.orders import Order, Plain
from ..rules.state import Game
from .sources import Thrown
from .store import codec


class SealState(NamedTuple):
    """The public side of sealed dice. Kept with the game, so that `undo` rewinds it too."""

    seal: str
    phrases: tuple[str, ...] = ()
    dice_used: int = 0
    dice_typed: int = 0


class LeagueLink(NamedTuple):
    """`file` is the league's, from the match's own folder. `token` names this match in it."""

    file: str
    token: str


class Story(NamedTuple):
    """What the commentary has said, so that it does not repeat itself."""

    # A mark of each sentence, the latest last.
    said: tuple[int, ...] = ()
    steals_in_a_row: int = 0
    # The last action opened with colour, so the next goes straight to the play.
    was_coloured: bool = False


class State(NamedTuple):
    game: Game
    seal: SealState | None = None
    revealed: bool = False
    # The forum nicknames, home first; empty where unknown.
    managers: tuple[str, str] = ("", "")
    # Marks of the forum posts that this very entry was read from.
    read_marks: tuple[str, ...] = ()
    story: Story = Story()
    league: LeagueLink | None = None
    # Names the match in its `narrador/2` lines. A sealed match without it writes `narrador/1`.
    proof_id: str | None = None
    # The managers roll their own dice, so posts tell them which.
    rolls_on_the_forum: bool = False

    @property
    def awaits_phrases(self) -> bool:
        """A sealed match wants one from each manager, until its first die."""
        seal = self.seal
        return seal is not None and not (seal.dice_used or seal.dice_typed or seal.phrases[1:])


@lru_cache(maxsize=2)
def _unpacked(text: str) -> State:
    """The desk reads a match's last state to show it, and again to play on it."""
    return codec.decode(State, json.loads(text))


class Telling(NamedTuple):
    """What the narrator adds to a deed, which the rules never see."""

    say: str = ""
    say_bbcode: bool = False
    as_tackle: bool = False
    # How a shot was taken, and why the match was adjusted.
    style: str = ""
    reason: str = ""
    # The sides for which the stand-in coach chose.
    stand_in: tuple[Side, ...] = ()
    # Those whom the manager wants in the box, should the play end in its cross.
    waiting: tuple[int, ...] = ()


PLAINLY = Telling()


class Suspended(NamedTuple):
    team: str
    label: str
    feminine: bool
    replacement: str | None


class LeagueGame(NamedTuple):
    name: str
    round: str
    # The other leg's score, in words.
    first_leg: str | None
    # The home team's, if this game is to decide a tie.
    lead: int | None
    suspended: tuple[Suspended, ...]


class Opening(NamedTuple):
    sheets: tuple[str, ...] = ()
    league: LeagueGame | None = None


class FreeRoll(NamedTuple):
    written: str
    label: str = ""


class NewManagers(Plain):
    pass


class Phrase(NamedTuple):
    number: int
    text: str


class Undo(NamedTuple):
    target: int


class Restoration(NamedTuple):
    last_posted: int
    secret_lost: bool


class Amendment(NamedTuple):
    """The new version of each entry from the amended one on."""

    versions: tuple["Entry", ...]


class Withheld(NamedTuple):
    """A rehearsal of sealed dice, which must not show them. It is never stored."""

    order: Order | None = None
    override: bool = False


Deed = Order | Opening | FreeRoll | NewManagers | Phrase | Undo | Restoration | Amendment | Withheld


class Upshot(NamedTuple):
    """How an action came out."""

    outcome: str
    attack_won: bool = False
    is_a_steal: bool = False
    possible_foul: bool = False


class Facts(NamedTuple):
    """All that is stored of an entry beside its deed and its state."""

    telling: Telling = PLAINLY
    dice: Thrown | None = None
    upshot: Upshot | None = None
    # Each rule that the narrator waived, in words.
    waived: tuple[str, ...] = ()
    # Where one command gave several entries, the number of the first. A batch is undone as one.
    batch: int | None = None
    run: int | None = None
    amended_by: int | None = None
    proof: str = ""


class Account(NamedTuple):
    """An entry as it was told. It is filed, so that no later rule can change a posted figure."""

    kind: str = ""
    summary: str = ""
    # Only a teller asks for it. One that is filed stays JSON until then.
    document: Callable[[], Mapping[str, object]] = dict


class Entry(NamedTuple):
    deed: Deed
    # Read from a file, it stays JSON until it is needed, in a sixth of the memory.
    after: State | str
    facts: Facts = Facts()
    # 0 where it is not stored.
    number: int = 0
    # The entry that stood before this one; for an undo, the one that stands again.
    parent: int | None = None
    account: Account = Account()
    # For the narrator, and not stored.
    notices: tuple[str, ...] = ()

    @property
    def state(self) -> State:
        after = self.after
        return _unpacked(after) if isinstance(after, str) else after

    @property
    def order(self) -> Order | None:
        return self.deed if isinstance(self.deed, Order) else None

    @property
    def versions(self) -> tuple["Entry", ...]:
        return self.deed.versions if isinstance(self.deed, Amendment) else ()

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.facts.dice.used] if self.facts.dice else []

    def with_facts(self, **changes: object) -> "Entry":
        return self._replace(facts=self.facts._replace(**changes))  # type: ignore[arg-type]


class Event(NamedTuple):
    """An entry in the making, with all that is known only while it is made."""

    entry: Entry
    before: State
    # For an amendment, the new step.
    step: Step | None = None
    roll: expression.Roll | None = None
    # The undone entry, an amendment's old versions, or all that stood at the final whistle.
    earlier: Sequence[Entry] = ()
    secret: str | None = None

    def changed(self, **fields: object) -> "Event":
        return self._replace(entry=self.entry._replace(**fields))  # type: ignore[arg-type]


class Teller(Protocol):
    """Puts a match into words. A match is handed one, and knows no template itself."""

    def tell(self, event: Event) -> Entry:
        """The entry with its account, and with the story moved on."""

    def notation(self, order: Order, game: Game, telling: Telling) -> str:
        """As a proof line has it. `game` is the one that the order was given in."""

    def order_in(self, notation: str, game: Game) -> tuple[Order, Telling]:
        """Raises ValueError or LookupError."""
