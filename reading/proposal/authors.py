"""Tells whose order each post is."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from narrador.reading.dice import pasted
from narrador.reading.errors import InputError, quoted
from narrador.reading.orders import mentions
from narrador.reading.orders.doubts import Questions
from narrador.reading.orders.names import Cast
from narrador.reading.orders.tokens import OWN, Token
from narrador.reading.text import fold, nickname_key
from narrador.reading.thread import copied, official
from narrador.reading.thread.posts import ForumPost
from narrador.rules.field import Side
from narrador.rules.state import Game

_NARRATOR = re.compile(r"\b(?:narrador|narradora|mestre|admin|administrador|juiz|arbitro|gm)\b")
_MOST_STRANGERS_READ = 30
_LONGEST_LOOK = 2000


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
