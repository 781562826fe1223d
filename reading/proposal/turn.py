"""Tells whose order each post of the open turn is, and sorts out each side's words and dice."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ...rules.field import Side
from ...rules.state import Game
from ..dice import pasted
from ..errors import InputError, quoted
from ..orders import mentions
from ..orders.doubts import Questions
from ..orders.names import Cast
from ..orders.tokens import OWN, Token
from ..text import fold, nickname_key
from ..thread import copied, official
from ..thread.posts import ForumPost

MAX_POSTS_IN_A_TURN = 60
MAX_ORDER_LENGTH = 6000
_NARRATOR = re.compile(r"\b(?:narrador|narradora|mestre|admin|administrador|juiz|arbitro|gm)\b")
_MOST_STRANGERS_READ = 30
_LONGEST_LOOK = 2000
_MOST_CUTS_OFFERED = 4


class People:
    """The two managers and the narrator, by their nicknames."""

    def __init__(self, managers: tuple[str, str], thread: Sequence[ForumPost]) -> None:
        self.nicknames = dict(zip(Side, managers, strict=True))
        self.narrators = {
            nickname_key(p.author) for p in thread if p.author and official.results(p)
        }
        self.notes: list[str] = []

    def side(self, nickname: str | None) -> Side | None:
        key = nickname_key(nickname or "")
        return next(
            (s for s, known in self.nicknames.items() if key and nickname_key(known) == key), None
        )

    def name(self, side: Side, game: Game) -> str:
        return self.nicknames[side] or f"quem comanda {game.team(side).name}"

    def is_narrator(self, nickname: str) -> bool:
        return nickname_key(nickname) in self.narrators or bool(_NARRATOR.search(fold(nickname)))

    def fill_in(self, posts: Sequence[ForumPost], cast: Cast, questions: Questions) -> None:
        """Looks for a manager whom the match does not know, or knows by another nickname."""
        for side, known in self.nicknames.items():
            if any(self.side(post.author) is side for post in posts):
                continue
            strangers = [
                post
                for post in posts
                if post.author and not self.side(post.author) and not self.is_narrator(post.author)
            ][-_MOST_STRANGERS_READ:]
            authors = list(
                dict.fromkeys(
                    p.author or "" for p in strangers if side_by_names(p.text, cast) is side
                )
            )
            team = cast.game.team(side).name
            if known:
                authors = [a for a in authors if fold(known) in fold(a) or fold(a) in fold(known)]
            if len(authors) == 1 and not known:
                self.nicknames[side] = authors[0]
                self.notes.append(
                    f"a partida não sabe quem comanda {team}; pelos nomes, é {authors[0]}."
                )
            elif authors:
                unknown = (
                    f"Não há post de {known}, que comanda {team}"
                    if known
                    else f"Não sei quem comanda {team}"
                )
                text = f"{unknown}, e {' e '.join(map(quoted, authors))} cita nomes desse time."
                options = [(f"Vale a ordem de {author}", author) for author in authors]
                self.nicknames[side] = questions.ask(
                    text, [*options, ("É só torcida", known)], "thread"
                )


def _is_a_subject(tokens: list[Token], place: int) -> bool:
    """In `colo no Rui com o Paulo`, Rui is only the target."""
    return tokens[place].key == OWN and (
        place == 0 or tokens[place - 1].key not in ("em", "de", "por")
    )


def _labelled_side(text: str, cast: Cast) -> Side | None:
    tokens = cast.vocabulary.tokenize(text)
    attack = cast.game.ball.side
    for side, name in ((attack, "play.attack_label"), (attack.other, "play.defense_label")):
        if tokens[1:] and tokens[1].pause == ":" and cast.vocabulary[name].at(tokens, 0):
            return side
    return None


def side_by_names(text: str, cast: Cast) -> Side | None:
    """With no author: the side of its label, or else of the first player who does something."""
    text = text[:_LONGEST_LOOK]
    if labelled := _labelled_side(text, cast):
        return labelled
    firsts, nowhere = {}, 2 * len(text)
    for side in Side:
        tokens = mentions.mark(text, side, cast)
        starts = (
            t.start for place, t in enumerate(tokens) if _is_a_subject(tokens, place) and t.players
        )
        targets = (len(text) + token.start for token in tokens if token.players)
        firsts[side] = next(chain(starts, targets), nowhere)
    if firsts[Side.HOME] != firsts[Side.AWAY]:
        return min(Side, key=firsts.__getitem__)
    if firsts[Side.HOME] == nowhere:
        return None
    # Only shirt numbers, or names that both teams have.
    defends = any(cast.vocabulary["play.defending"].find(cast.vocabulary.tokenize(text)))
    return cast.game.ball.side.other if defends else cast.game.ball.side


def is_from_a_forum(text: str) -> bool:
    """It has a post's header or a roll, which nobody's own prose does."""
    try:
        return bool(copied.split(text) or pasted.parse(text, "")[0])
    except InputError:
        return True


def is_only_dice(text: str) -> bool:
    try:
        return not pasted.parse(text, "")[1]
    except InputError:
        return True


def _spender(line: str, cast: Cast) -> Side | None:
    holders = [side for side in Side if cast.game.team(side).special_points]
    return holders[0] if len(holders) == 1 and re.match(r"(?i)mes? ?:", line) else None


def bare_parts(text: str, cast: Cast, *, is_alone: bool) -> Iterator[tuple[Side | None, str]]:
    """A paragraph is one order, unless it has labels or is all that there is."""
    lines = text.split("\n")
    if not is_alone and not any(_labelled_side(line, cast) for line in lines):
        yield side_by_names(text, cast) or _spender(text, cast), text
        return
    sides = [
        None if is_only_dice(line) else _spender(line, cast) or side_by_names(line, cast)
        for line in lines
    ]
    side = next(filter(None, sides), None)
    part: list[str] = []
    for line, own in zip(lines, sides, strict=True):
        if own and own is not side:
            yield side, "\n".join(part)
            side, part = own, []
        part.append(line)
    yield side, "\n".join(part)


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
        is_alone = sum(not post.author and not is_only_dice(post.text) for post in theirs) == 1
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
            parts = [(side, text)] if side else bare_parts(text, self.cast, is_alone=is_alone)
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
