"""Holds each turn of a match against what its managers ordered in the short form."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...reading.errors import quoted
from ...reading.orders import short_form
from ...reading.orders.meaning import Meaning, amended
from ...reading.orders.names import Cast
from ...reading.words import INTENTS, counted, label, listing
from ...rules import orders as o
from ...rules.field import Ball, Sector, Side
from ..entries import Entry
from .findings import Findings
from .sightings import Thread

_BEFORE_THE_PLAY = (o.SubOrder, o.SpendOrder, o.MoveOrder)
# After these the managers post anew.
_RESTARTS = (o.TossOrder, o.FoulOrder, o.HalftimeOrder, o.ExtraTimeOrder, o.ShootoutOrder)
_MOST_POSTS_READ = 10
_LONGEST_ORDER = 6000


class Moment(NamedTuple):
    """When an entry was given: its post's place, the ball, and who was in charge."""

    place: int
    ball: Ball
    managers: tuple[str, str]


class _Turn(NamedTuple):
    """One side's part in a play, a cross or a shot."""

    entry: Entry
    moment: Moment
    side: Side
    # How its line of the short form starts.
    label: str
    played: Meaning
    # The places of the posts that may hold its order, by author.
    posts: Mapping[str, Sequence[int]]


def _parts(order: o.Order, attack: Side) -> list[tuple[Side, str, Meaning]]:
    if isinstance(order, o.ShotOrder):
        return [(attack, "chute", Meaning((order.shooter,))), (attack.other, "", Meaning())]
    if not isinstance(order, o.PlayOrder | o.CrossOrder):
        return []
    played = Meaning(order.attack.players)
    if isinstance(order, o.PlayOrder):
        played = played._replace(intent=order.intent, shooter=order.shooter)
    return [(attack, "ataque", played), (attack.other, "defesa", Meaning(order.defense.players))]


def _turns(
    thread: Thread, standing: Sequence[Entry], moments: Mapping[int, Moment]
) -> Iterator[_Turn]:
    start, before = moments[1].place, list[o.SubOrder | o.SpendOrder | o.MoveOrder]()
    for entry in standing:
        moment, order = moments[entry.number], entry.order
        if isinstance(order, _BEFORE_THE_PLAY):
            before.append(order)
        elif isinstance(order, (*_RESTARTS, o.PlayOrder, o.CrossOrder, o.ShotOrder)):
            posts = defaultdict(list)
            for place in range(start + 1, moment.place):
                if not thread.is_narrators(place):
                    posts[thread.authors[place]].append(place)
            for side, word, played in _parts(order, moment.ball.side):
                own = tuple(done for done in before if done.side is side)
                yield _Turn(entry, moment, side, word, played._replace(before=own), posts)
            start, before = moment.place, []


def _deeds(orders: Iterable[o.Order]) -> Counter[object]:
    """ME may be spent in one entry or in several."""
    found = Counter[object]()
    for order in orders:
        found.update(order.moves if isinstance(order, o.SpendOrder) else [(type(order), order)])
    return found


class _Order:
    """What one member's posts say of a turn."""

    def __init__(self, turn: _Turn, author: str, thread: Thread, cast: Cast) -> None:
        self.turn, self.meaning = turn, Meaning()
        self.lines: list[str] = []
        # He wrote nothing but the short form; and something else may have been his last word.
        self.is_terse, self.may_have_changed = True, False
        for place in turn.posts.get(author, ())[-_MOST_POSTS_READ:]:
            post = thread.posts[place]
            text = post.text[:_LONGEST_ORDER]
            lines = [
                line
                for line in short_form.lines(text, turn.side, cast)
                if line.marks
                and (line.label == turn.label or line.label not in short_form.PLAY_LABELS)
            ]
            # The narrator may have read the thread before a correction came.
            self.may_have_changed |= bool(self.lines) and (not lines or self.was_played)
            self.may_have_changed |= post.edited or post.other_text is not None
            self.is_terse &= len(lines) == len(text.split("\n"))
            self.lines += (text[line.start : line.end] for line in lines)
            if lines:
                self.place = place
                marks = [mark for line in lines for mark in line.marks]
                self.meaning = amended(self.meaning, marks, turn.side)

    @property
    def was_played(self) -> bool:
        said, played = self.meaning, self.turn.played
        asked, done = _deeds(said.before), _deeds(played.before)
        if asked - done or (self.is_terse and said.players and done - asked):
            return False
        if not said.players:
            return True
        # In the box nobody can advance, so there the intent is the narrator's to ask.
        is_plain = self.is_terse and self.turn.moment.ball.sector is not Sector.GA_ADV
        intent = said.intent or (o.Intent.ADVANCE if is_plain else played.intent)
        return (
            (said.players[0], set(said.players)) == (played.players[0], set(played.players))
            and played.intent in (intent, None)
            and (said.shooter is None or played.shooter in (said.shooter, None))
        )


def _in_words(turn: _Turn, cast: Cast) -> str:
    played, team = turn.played, cast.game.team(turn.side)
    words = [listing(label(team, player) for player in played.players)]
    words += [f"para {INTENTS[played.intent]}"] if played.intent else []
    words += [f"com chute de {label(team, played.shooter)}"] if played.shooter is not None else []
    before = counted(len(played.before), "registro")
    words += [f"depois de {before} de troca, ME ou corrida"] if played.before else []
    return ", ".join(filter(None, words)) or "nenhuma troca, ME ou corrida"


def _followed(turns: Iterable[_Turn], thread: Thread, cast: Cast) -> str:
    """A manager whom the lines do not name is he whose orders the side followed most, and first."""
    votes = Counter[str]()
    for turn in turns:
        orders = ((author, _Order(turn, author, thread, cast)) for author in turn.posts)
        votes.update(
            [author for author, said in orders if said.meaning.players and said.was_played][:1]
        )
    return max(votes, key=votes.__getitem__, default="")


def check(
    found: Findings, thread: Thread, standing: Sequence[Entry], moments: Mapping[int, Moment]
) -> tuple[str, str]:
    """Gives the account that it took for each side's manager, where the lines name none."""
    cast, turns = Cast(standing[0].state.game), list(_turns(thread, standing, moments))
    home, away = (
        _followed((t for t in turns if t.side is side and not t.moment.managers[n]), thread, cast)
        for n, side in enumerate(Side)
    )
    kept = changed = 0
    for turn in turns:
        named = dict(zip(Side, turn.moment.managers, strict=True))[turn.side]
        author = thread.account(named) or (home if turn.side is Side.HOME else away)
        if not (said := _Order(turn, author, thread, cast)).lines:
            continue
        if said.was_played:
            kept += 1
            continue
        changed += 1
        entry, by_the_stand_in = turn.entry.number, turn.side in turn.entry.facts.telling.stand_in
        text = (
            f"{author} pediu {quoted(' / '.join(said.lines), 200)} "
            f"(#{thread.posts[said.place].id} no fórum), e o lance teve {_in_words(turn, cast)}"
        )
        if by_the_stand_in or said.may_have_changed:
            why = "jogou o técnico automático" if by_the_stand_in else "há outro post ou edição"
            found.by_hand(entry, "order", f"{text}; {why}")
        else:
            found.by_hand(entry, "order", text)
            found.doubt(f"no registro {entry}, {text}. Veja no tópico se o narrador explicou.")
    if kept:
        followed = counted(
            kept, "ordem na forma curta foi seguida", "ordens na forma curta foram seguidas"
        )
        found.checked.append(f"{followed}.")
    if changed:
        found.claims["as ordens dos técnicos foram todas seguidas"] = False
    return home, away
