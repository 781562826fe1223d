"""Sorts the posts of the open turn into each side's words and dice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from narrador.reading.dice import pasted
from narrador.reading.errors import quoted
from narrador.reading.orders import mentions
from narrador.reading.orders.doubts import Questions
from narrador.reading.orders.names import Cast
from narrador.reading.orders.tokens import OWN
from narrador.reading.proposal import authors
from narrador.reading.proposal.authors import People
from narrador.reading.text import nickname_key
from narrador.reading.thread import official
from narrador.reading.thread.posts import ForumPost
from narrador.rules.field import Side

MAX_POSTS_IN_A_TURN = 60
MAX_ORDER_LENGTH = 6000
_MOST_CUTS_OFFERED = 4


class Words(NamedTuple):
    """`place` orders the turn's words and rolls among themselves."""

    place: int
    post: ForumPost
    side: Side
    author: str
    text: str


class Rolled(NamedTuple):
    """With no `side`, the narrator's or a stranger's."""

    place: int
    post: ForumPost
    side: Side | None
    roll: pasted.Roll
    is_narrators: bool


class Turn:
    def __init__(
        self, posts: Sequence[ForumPost], people: People, cast: Cast, questions: Questions
    ) -> None:
        self.people, self.cast, self.questions = people, cast, questions
        self.words: list[Words] = []
        self.rolls: list[Rolled] = []
        self.notes: list[str] = []
        self.last_side: Side | None = None
        posts = [post for post in posts if not official.results(post)]
        theirs = [
            p
            for p in posts
            if p.author is None
            or people.side(p.author)
            or "'" in p.text
            or "(1" in p.text
            or ":" in p.text
        ]
        if len(theirs) > MAX_POSTS_IN_A_TURN:
            text = (
                f"Há mais de {MAX_POSTS_IN_A_TURN} posts sem nenhum resultado entre eles. Copie "
                "só os do último lance."
            )
            questions.ask(text, [(f"Ler os {MAX_POSTS_IN_A_TURN} últimos", None)], "thread")
        theirs = theirs[-MAX_POSTS_IN_A_TURN:]
        is_alone = (
            sum(not post.author and not authors.is_only_dice(post.text) for post in theirs) == 1
        )
        for place, (post, side, text) in enumerate(self._parts(theirs, is_alone=is_alone)):
            self._add(place, post, side, text)
        self._check_the_roller()

    def _parts(
        self, posts: list[ForumPost], *, is_alone: bool
    ) -> Iterator[tuple[ForumPost, Side | None, str]]:
        for post in posts:
            side = self.people.side(post.author)
            if post.author and not side:
                yield post, None, post.sure_text
                continue
            text = self._own_text(post, side)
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
            parts = (
                [(side, text)] if side else authors.bare_parts(text, self.cast, is_alone=is_alone)
            )
            yield from ((post, *part) for part in parts)

    def _own_text(self, post: ForumPost, side: Side | None) -> str:
        if post.open_quote is None:
            return post.text
        lines = [line for line in post.text.split("\n")[post.open_quote :] if line]
        unsure = "\n".join(lines)[:MAX_ORDER_LENGTH]
        tokens = (
            token
            for s in ([side] if side else Side)
            for token in mentions.mark(unsure, s, self.cast)
        )
        if not any(token.key in (OWN, "me", "d8") for token in tokens):
            return post.sure_text
        cuts = list(reversed(range(len(lines))))[:_MOST_CUTS_OFFERED]
        options = [
            (f"As palavras próprias começam em {quoted(lines[cut])}", lines[cut:]) for cut in cuts
        ]
        question = (
            f"O post de {post.author or 'um técnico'} cita algo que não está neste texto, e não dá "
            f"para ver onde a citação acaba: {quoted(' / '.join(lines), 160)}."
        )
        own = self.questions.ask(question, [*options, ("É tudo citação", [])], "thread")
        return "\n".join([post.sure_text, *own]).strip()

    def _add(self, place: int, post: ForumPost, side: Side | None, text: str) -> None:
        try:
            rolls, words = pasted.parse(text, "O texto")
        except pasted.FacelessRollError as error:
            rolls, words = [pasted.Roll(post.author or "", [])], text.replace(error.roll, "")
        if side and words:
            self.words.append(
                Words(place, post, side, self.people.name(side, self.cast.game), words)
            )
        self.last_side = side or (None if post.author else self.last_side)
        for roll in rolls:
            if not roll.dice:
                text = (
                    f"A rolagem de {roll.member or 'um técnico'} veio sem números. Dados com "
                    "figura não são copiados como número."
                )
                self.questions.ask(text, [("Não é uma rolagem deste lance", None)], "dice")
            else:
                self._add_roll(place, post, roll, words)

    def _add_roll(self, place: int, post: ForumPost, roll: pasted.Roll, words: str) -> None:
        people, poster = self.people, self.people.side(post.author)
        member = roll.member or post.author or ""
        side = people.side(roll.member) if roll.member else self.last_side
        if not roll.member and not side:
            # A header that the admins reworded may name the member without quotes.
            named = [
                s
                for s, nick in people.nicknames.items()
                if nick and nickname_key(nick) in nickname_key(words)
            ]
            side = (
                named[0]
                if len(named) == 1
                and not any(
                    self.cast.vocabulary["aside.narrators_dice"].find(
                        self.cast.vocabulary.tokenize(words)
                    )
                )
                else None
            )
        if poster and not people.is_narrator(post.author or ""):
            faces = ", ".join(str(die.face) for die in roll.dice)
            if side is poster:
                self.notes.append(
                    f"os dados de {post.author} ({faces}) estão no post da ordem, e podem ter "
                    "sido digitados."
                )
            elif post.id or post.posted:
                text = (
                    f"Os dados de {member} ({faces}) estão no post de {post.author}, e podem "
                    "ter sido digitados."
                )
                if not self.questions.ask(text, [("Valem", True), ("Não valem", False)], "dice"):
                    return
        is_narrators = not side and (
            not member or people.is_narrator(member) or (roll.member == post.author)
        )
        member = people.nicknames[side] if side else member
        self.rolls.append(Rolled(place, post, side, roll._replace(member=member), is_narrators))

    def _check_the_roller(self) -> None:
        """The forum posts every roll from one account. Anyone can type its words."""
        from_others = (
            r.post.author
            for r in self.rolls
            if r.side and r.post.author and not self.people.side(r.post.author)
        )
        if len(accounts := dict.fromkeys(from_others)) > 1:
            text = (
                f"As rolagens vêm de contas diferentes ({', '.join(accounts)}), e alguma pode "
                "ter sido digitada."
            )
            self.questions.ask(text, [("Valem todas", None)], "dice")
