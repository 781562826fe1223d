"""Tells whose order each post of the open turn is, and sorts out each side's words and dice."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...rules.field import Side
from ...rules.state import Game
from ..dice import pasted
from ..errors import InputError, quoted
from ..orders import order as orders
from ..orders.doubts import Questions
from ..orders.names import Cast
from ..orders.order import Words
from ..orders.short_form import phrase_in
from ..people import WhoIsWho
from ..text import fold, nickname_key
from ..thread import copied, official
from ..thread.posts import ForumPost
from .memory import Memory

MAX_POSTS_IN_A_TURN = 60
MAX_ORDER_LENGTH = 6000
_MOST_STRANGERS_READ = 30
_MOST_CUTS_OFFERED = 4
_UNCLOSED_QUOTE = re.compile(r"(?i)\[quote\b[^\]\n]{0,200}\]")


def _is_the_same(nickname: str | None, other: str) -> bool:
    return bool(nickname) and nickname_key(nickname or "") == nickname_key(other)


class People:
    """The two managers, the roller and the narrator, by their accounts."""

    def __init__(self, memory: Memory, thread: Sequence[ForumPost], questions: Questions) -> None:
        self.nicknames, self.questions = dict(zip(Side, memory.managers, strict=True)), questions
        self.roller = memory.who.roller
        self.narrators = {post.author for post in thread if official.results(post)}
        self.narrators.add(memory.who.narrator)

    def side(self, nickname: str | None) -> Side | None:
        return next(
            (s for s, known in self.nicknames.items() if _is_the_same(nickname, known)), None
        )

    def name(self, side: Side, game: Game) -> str:
        return self.nicknames[side] or f"quem comanda {game.team(side).name}"

    def is_narrator(self, nickname: str) -> bool:
        return any(_is_the_same(known, nickname) for known in (*self.narrators, self.roller))

    def fill_in(self, posts: Sequence[ForumPost], cast: Cast, *, awaits_phrases: bool) -> None:
        """Asks about a manager whom the match does not know, or knows by another nickname."""
        for side, known in self.nicknames.items():
            if any(self.side(post.author) is side for post in posts):
                continue
            strangers = [
                (post.author, _parsed(post.sure_text)[1])
                for post in posts
                if post.author and not self.side(post.author) and not self.is_narrator(post.author)
                if not known or fold(known) in fold(post.author) or fold(post.author) in fold(known)
            ][-_MOST_STRANGERS_READ:]
            # A phrase does not tell whose side its author is on.
            phrased = {a: None for a, text in strangers if awaits_phrases and phrase_in(text)}
            authors = phrased or {a: None for a, t in strangers if orders.whose(t, cast) is side}
            if not authors:
                continue
            team = cast.game.team(side).name
            unknown = f"Não há post de {known}, que" if known else "A partida não sabe quem"
            what = "frase" if phrased else "ordem para esse time"
            who = " e ".join(map(quoted, authors))
            text = f"{unknown} comanda {team}, e há {what} em post de {who}."
            options = [(f"{author} comanda {team}", author) for author in authors]
            found = self.questions.ask(text, [*options, ("É só torcida", known)], "thread")
            self.nicknames[side] = found
            self.questions.learn(text, WhoIsWho(managers=((team, found),) * (found != known)))

    def is_the_roller(self, account: str) -> bool:
        """Any member can type the roller's words. Only the narrator knows its account."""
        if not self.roller and not self.side(account):
            text = f"É pela conta {quoted(account)} que o fórum publica as rolagens de dados?"
            if self.questions.ask(text, [("Sim", True), ("Não", False)], "dice"):
                self.roller = account
                self.questions.learn(text, WhoIsWho(roller=account))
        return _is_the_same(account, self.roller)


def is_from_a_forum(text: str) -> bool:
    """It has a post's header or a roll, which nobody's own prose does."""
    try:
        return bool(copied.split(text) or pasted.parse(text, "")[0])
    except InputError:
        return True


def _parsed(text: str, author: str | None = None) -> tuple[list[pasted.Roll], str]:
    """Its rolls, and the words around them."""
    try:
        return pasted.parse(text, "O texto")
    except pasted.FacelessRollError as error:
        return [pasted.Roll(author or "", [])], text.replace(error.roll, "")


def _bare_parts(text: str, cast: Cast, *, is_alone: bool) -> Iterator[tuple[Side | None, str]]:
    """A paragraph of no author is one order, unless it has labels or is all that there is."""
    lines = text.split("\n")
    if not is_alone and sum(bool(orders.labelled_for(line, cast.game)) for line in lines) < 2:
        yield orders.whose(_parsed(text)[1], cast), text
        return
    sides = [orders.whose(_parsed(line)[1], cast) for line in lines]
    side = next(filter(None, sides), None)
    part: list[str] = []
    for line, own in zip(lines, sides, strict=True):
        if own and own is not side:
            yield side, "\n".join(part)
            side, part = own, []
        part.append(line)
    yield side, "\n".join(part)


class Rolled(NamedTuple):
    """With no `side`, the narrator's or a stranger's."""

    place: int
    post: ForumPost
    side: Side | None
    roll: pasted.Roll
    is_narrators: bool
    # It is in the roller's post, or in text of no author.
    is_sure: bool


class Turn:
    def __init__(
        self, posts: Sequence[ForumPost], people: People, cast: Cast, memory: Memory
    ) -> None:
        self.people, self.cast, self.questions = people, cast, people.questions
        self.is_sealed = memory.is_sealed
        self.words: list[Words] = []
        self.rolls: list[Rolled] = []
        self.notes: list[str] = []
        self._last_side: Side | None = None
        # Those that bear on the turn.
        self.posts = [post for post in map(_without_ours, posts) if self._may_count(post)]
        if len(self.posts) > MAX_POSTS_IN_A_TURN:
            text = (
                f"Há mais de {MAX_POSTS_IN_A_TURN} posts sem nenhum resultado entre eles. Copie "
                "só os do último lance."
            )
            self.questions.ask(text, [(f"Ler os {MAX_POSTS_IN_A_TURN} últimos", None)], "thread")
        self.posts = self.posts[-MAX_POSTS_IN_A_TURN:]
        for place, (post, side, text) in enumerate(self._parts()):
            self._add(place, post, side, text)

    def _may_count(self, post: ForumPost) -> bool:
        if not post.text or official.results(post):
            return False
        return not post.author or bool(self.people.side(post.author) or _parsed(post.sure_text)[0])

    def _parts(self) -> Iterator[tuple[ForumPost, Side | None, str]]:
        is_alone = sum(not post.author and bool(_parsed(post.text)[1]) for post in self.posts) == 1
        for post in self.posts:
            side = self.people.side(post.author)
            if post.author and not side:
                yield post, None, (self._version(post) if post.id else post).sure_text
                continue
            text = self._own_text(self._version(post))
            if len(text) > MAX_ORDER_LENGTH:
                question = (
                    f"O post de {post.author or 'um técnico'} passa de {MAX_ORDER_LENGTH} "
                    "caracteres."
                )
                options = [
                    ("Ler só o começo", text[:MAX_ORDER_LENGTH]),
                    ("Ler só o fim", text[-MAX_ORDER_LENGTH:]),
                ]
                text = self.questions.ask(question, options, "thread")
            parts = [(side, text)] if side else _bare_parts(text, self.cast, is_alone=is_alone)
            yield from ((post, *part) for part in parts)

    def _version(self, post: ForumPost) -> ForumPost:
        if post.other_text is None:
            return post
        text = (
            f"O post de {post.author} mudou: dizia {quoted(post.other_text, 90)}, e agora diz "
            f"{quoted(post.text, 90)}."
        )
        old = post._replace(text=post.other_text, open_quote=None)
        options = [("Vale o que diz agora", post), ("Vale o que dizia", old)]
        return self.questions.ask(text, options, "thread")

    def _own_text(self, post: ForumPost) -> str:
        sure, *quoted_on = _UNCLOSED_QUOTE.split(post.sure_text)
        unsure = "\n".join([*quoted_on, post.text[len(post.sure_text) :]])[:MAX_ORDER_LENGTH]
        lines = [line.strip() for line in unsure.split("\n") if line.strip()]
        if not lines or not (_parsed(unsure)[0] or orders.whose(unsure, self.cast)):
            return sure
        cuts = list(reversed(range(len(lines))))[:_MOST_CUTS_OFFERED]
        options = [
            (f"As palavras próprias começam em {quoted(lines[cut])}", lines[cut:]) for cut in cuts
        ]
        question = (
            f"O post de {post.author or 'um técnico'} tem uma citação, e não dá para ver onde ela "
            f"acaba: {quoted(' / '.join(lines), 160)}."
        )
        own = self.questions.ask(question, [*options, ("É tudo citação", [])], "thread")
        return "\n".join([sure, *own]).strip()

    def _add(self, place: int, post: ForumPost, side: Side | None, text: str) -> None:
        rolls, words = _parsed(text, post.author)
        if side and words:
            self.words.append(
                Words(place, post, side, self.people.name(side, self.cast.game), words)
            )
        self._last_side = side or (None if post.author else self._last_side)
        if rolls and self.is_sealed:
            self.notes.append("os dados desta partida são lacrados, e não uso os do tópico.")
            return
        for roll in rolls:
            if roll.dice:
                self._add_roll(place, post, roll, words)
            else:
                text = (
                    f"A rolagem de {roll.member or 'um técnico'} veio sem números. Dados com "
                    "figura não são copiados como número."
                )
                self.questions.ask(text, [("Não é uma rolagem deste lance", None)], "dice")

    def _add_roll(self, place: int, post: ForumPost, roll: pasted.Roll, words: str) -> None:
        people, author = self.people, post.author or ""
        side = people.side(roll.member) if roll.member else self._last_side
        if not roll.member and not side:
            # A header that the admins reworded may name the member without quotes.
            named = [
                own
                for own, nickname in people.nicknames.items()
                if nickname and nickname_key(nickname) in nickname_key(words)
            ]
            side = named[0] if len(named) == 1 and post.form != "typed" else None
        member = people.nicknames[side] if side else roll.member or author
        is_narrators = not side and (not member or people.is_narrator(member) or member == author)
        faces = ", ".join(str(die.face) for die in roll.dice)
        # In lines that the narrator put together, dice follow their order with no header.
        is_his = post.form == "typed" and not (
            roll.member and (people.roller or not people.side(author))
        )
        is_sure = not author or (not is_his and people.is_the_roller(author))
        if is_his and people.side(author):
            self.notes.append(f"os dados de {member} ({faces}) vêm junto com a ordem de {author}.")
        elif not is_sure and not is_his:
            text = (
                f"Os dados de {member} ({faces}) estão em um post de {author}, que não é a conta "
                "das rolagens. Podem ter sido digitados."
            )
            if not self.questions.ask(text, [("Não valem", False), ("Valem", True)], "dice"):
                return
            member = ""
        is_sure |= _is_the_same(author, people.roller)
        self.rolls.append(
            Rolled(place, post, side, roll._replace(member=member), is_narrators, is_sure)
        )


def _without_ours(post: ForumPost) -> ForumPost:
    """Text of no author may hold a piece of our post."""
    if post.author:
        return post
    return post._replace(
        text=official.PROOF_LINE.sub("", official.below_our_foot(post.text)).strip()
    )
