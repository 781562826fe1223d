"""One side's order, as his posts leave it: a later one corrects an earlier."""

from collections.abc import Sequence

from ...rules import special
from ...rules.field import Side
from ...rules.orders import Intent, MoveOrder, PlayOrder, SpendOrder, SubOrder
from ..errors import quoted
from ..orders import order as orders
from ..orders.doubts import Doubt, Part, Questions
from ..orders.intents import Declared
from ..orders.names import Cast
from ..orders.order import PostOrder
from ..orders.party import Pick
from ..orders.passage import Preliminary, Said
from ..words import INTENTS, sentence
from .memory import Memory
from .turn import Words


def _clash(old: Preliminary, new: Preliminary) -> bool:
    if isinstance(old, SubOrder) and isinstance(new, SubOrder):
        return old.leaving == new.leaving or old.entering == new.entering
    if isinstance(old, MoveOrder) and isinstance(new, MoveOrder):
        return old.player == new.player
    return old == new


def _cost(before: Sequence[Said]) -> int:
    spends = (said.order for said in before if isinstance(said.order, SpendOrder))
    return sum(special.COST[move] for spend in spends for move in spend.moves)


class StandingOrder:
    def __init__(self, side: Side, memory: Memory, cast: Cast, questions: Questions) -> None:
        self.side, self.memory, self.cast = side, memory, cast
        self.questions = Questions(questions.answers)
        self.part: Part = "attack" if side is memory.game.ball.side else "defense"
        self.before: list[Said] = []
        self.picks: list[Pick] = []
        # The words that made the first of them the principal, if any did.
        self.led = ""
        self.declared: Declared | None = None
        self.style = self.told_dice = ""
        # The names are there, and nothing else says that they are an order.
        self.is_faint = False
        # The posts that gave or changed something.
        self.sources: list[Words] = []

    @property
    def doubts(self) -> list[Doubt]:
        return self.questions.doubts

    @property
    def meaning(self) -> tuple[object, ...]:
        intent = self.declared.intent if self.declared else Intent.ADVANCE
        players = [pick.player for pick in self.picks]
        return [said.order for said in self.before], players[:1], set(players), intent

    def add(self, words: Words) -> None:
        pending = [said.order for said in self.before]
        read = orders.read(
            words.text,
            self.side,
            words.author,
            self.cast,
            self.questions.answers,
            self.memory.recorded,
            pending,
        )
        meant = self.meaning
        self._add_preliminaries(read, words)
        counts = self._add_party(read, words)
        self.questions.doubts += [
            d for d in read.doubts if (counts or d.part == "before") and d not in self.doubts
        ]
        self.told_dice = read.told_dice or self.told_dice
        if self.meaning != meant:
            self.sources.append(words)

    def _add_preliminaries(self, read: PostOrder, words: Words) -> None:
        if read.takes_back and self.before:
            text = (
                f"{words.author} parece desistir de algo que pediu antes: "
                f"{quoted(read.takes_back)}."
            )
            options = [
                ("Vale só o que está neste post", True),
                ("Vale também o que pediu antes", False),
            ]
            self.before = [] if self.questions.ask(text, options, "before") else self.before
        kept = [
            old
            for old in self.before
            if not any(_clash(old.order, new.order) for new in read.before)
        ]
        points = self.memory.game.team(self.side).special_points
        if _cost(read.before) and (read.corrects or _cost([*kept, *read.before]) > points):
            kept = [old for old in kept if not isinstance(old.order, SpendOrder)]
        self.before = kept + read.before

    def _add_party(self, read: PostOrder, words: Words) -> bool:
        """Whether the post counts as an order or a change, and not as talk."""
        party = read.party
        if (
            read.repeats
            and not self.picks
            and (len(party.picks) < 2 or read.adds or party.left_out)
        ):
            self._repeat(read, words)
        old, new = [pick.player for pick in self.picks], [pick.player for pick in party.picks]
        is_faint = not party.is_plain or (read.cheers and len(new) < 2 and not read.declared)
        if new and (not old or (self.is_faint and not is_faint)):
            self._replace(read, words, is_faint=is_faint)
        elif (
            set(old) & party.left_out
            and not set(new) & set(old)
            and len(new) <= len(party.left_out)
        ):
            self._swap(read)
        elif not new:
            return self._change_intent(read, words) or not old
        elif not set(new) & set(old) and (read.adds or read.repeats):
            self.picks += party.picks
        elif len(new) > 1 and not is_faint:
            self._replace(read, words, is_faint=False)
        elif not (party.principal and new[0] in old):
            return self._maybe_replace(read, words, is_faint=is_faint)
        if party.principal:
            self.picks.sort(
                key=lambda pick: (
                    party.principal is not None and pick.player != party.principal.player
                )
            )
            self.led = party.principal.words
        self.declared = read.declared or self.declared
        return True

    def _repeat(self, read: PostOrder, words: Words) -> None:
        last = self.memory.last_duel(self.memory.game.ball.side)
        if last is None:
            text = (
                f"{words.author} pede {quoted(read.repeats)}, e não há lance anterior para repetir."
            )
            self.questions.report(text, self.part)
            return
        named = last.attack if self.part == "attack" else last.defense
        self.picks = [Pick(index, read.repeats) for index in named.players]
        if self.part == "attack" and isinstance(last, PlayOrder):
            self.declared = Declared(last.intent, read.repeats)

    def _replace(self, read: PostOrder, words: Words, *, is_faint: bool) -> None:
        self.questions.doubts = [doubt for doubt in self.doubts if doubt.part == "before"]
        earlier = self.declared if self.picks and not self.is_faint else None
        self.picks, self.led, self.is_faint = list(read.party.picks), "", is_faint
        self.declared, self.style = read.declared, read.style
        if (
            earlier
            and not read.declared
            and earlier.intent is not Intent.ADVANCE
            and not read.is_formal
        ):
            text = (
                f"{words.author} troca os nomes e não repete a intenção, que era "
                f"{INTENTS[earlier.intent]}: {quoted(words.text)}."
            )
            options = [
                (sentence(INTENTS[earlier.intent]), earlier),
                (sentence(INTENTS[Intent.ADVANCE]), None),
            ]
            self.declared = self.questions.ask(text, options, "intent")

    def _swap(self, read: PostOrder) -> None:
        coming = iter(read.party.picks)
        swapped = (
            next(coming, None) if pick.player in read.party.left_out else pick
            for pick in self.picks
        )
        self.picks = [pick for pick in swapped if pick]

    def _change_intent(self, read: PostOrder, words: Words) -> bool:
        now = self.declared.intent if self.declared else Intent.ADVANCE
        if not self.picks or not read.declared or read.declared.intent is now:
            return False
        text = (
            f"Não sei se {words.author} muda a intenção para {INTENTS[read.declared.intent]}: "
            f"{quoted(words.text)}."
        )
        if read.corrects or self.questions.ask(
            text, [("Muda", True), ("É só conversa", False)], "intent"
        ):
            self.declared = read.declared
        return True

    def _maybe_replace(self, read: PostOrder, words: Words, *, is_faint: bool) -> bool:
        """One name, or names and no play: a cheer as often as a new order."""
        is_known = {pick.player for pick in read.party.picks} <= {
            pick.player for pick in self.picks
        }
        same_intent = not read.declared or read.declared.intent == self.meaning[-1]
        if is_known and same_intent and not read.corrects and not read.is_formal:
            return False
        is_whole = read.is_formal or (
            not is_faint
            and (read.corrects or len(self.picks) == 1)
            and (not is_known or len(self.picks) == 1)
        )
        text = (
            f"Não sei se este post de {words.author} troca a ordem anterior: "
            f"{quoted(words.text, 90)}."
        )
        options = [("É a nova ordem", "all"), ("É só conversa", "none")]
        options += [("Muda só a intenção", "intent")] if not same_intent else []
        taken = "all" if is_whole else self.questions.ask(text, options, self.part)
        if taken == "all":
            asked = [doubt for doubt in self.doubts if doubt.text == text]
            self._replace(read, words, is_faint=False)
            self.questions.doubts += asked
        elif taken == "intent":
            self.declared = read.declared
        return taken != "none"
