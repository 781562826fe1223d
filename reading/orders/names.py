"""A post as tokens, with the words that fit a player's name gathered into one."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from ...rules.field import Side
from ...rules.state import Game
from ..text import fold, nickname_key, spelling
from ..words import label

_TOKEN = re.compile(
    r"(?P<link>https?://\S+)|(?P<member>@\w+)"
    r"|(?P<face>:[a-z_]\w{1,20}:|(?<![\w(])(?:[:;=]-?[()DPp/]+|[xX]D+|<3|\^[_.]?\^)(?!\w))"
    r"|(?P<figures>\b\d\d?(?:[xX×:/]\d\d?)+\b|\b[3-5](?:-[0-6]){2,3}\b|\b\d+[º°ª%])"
    r"|(?P<word>[^\W_]+(?:['’´`][^\W_]+)*)"
    r"|(?P<sign>\n+|\.{2,}|-+>|[-=]+|([!?*])\7*|[.,;:()\[\]|/>→—–•+&#\"“”«»…])"
    r"|(?P<picture>[^\w\s]+)"
)
_IN_QUOTES = re.compile(r'\s*["“(]([^"”)]+)["”)]')
_PARTICLES = ("de", "da", "do", "das", "dos", "e")
KEEPER = ("goleiro", "goleira", "arqueiro", "guarda-redes")
_SAME_SOUND = (
    ("ph", "f"),
    ("y", "i"),
    ("w", "v"),
    ("(?<![cln])h", ""),
    ("ch", "x"),
    ("c(?=[ei])|z", "s"),
    ("qu?|k", "c"),
    ("g(?=[ei])", "j"),
    (r"(.)\1", r"\1"),
)
_PET_ENDING = re.compile(r"(?:z?inh[oa]|im|ao|ona|it[oa])$")
_LONGEST_NAME = 8
_SHORTEST_START, _SHORTEST_TYPO, _TWO_SLIPS_FROM = 3, 4, 7

Someone = tuple[Side, int]


class Likeness(IntEnum):
    NONE = 0
    TYPO = 1
    # The start of the name, or a pet form: Tiziu, Gabi, Paulinho.
    SHORT = 2
    SOUND = 3
    EXACT = 4


class Token(NamedTuple):
    key: str
    text: str
    start: int
    end: int
    # The author's players whom it may name, and whether it may name a rival.
    own: tuple[int, ...] = ()
    is_rival: bool = False
    likeness: Likeness = Likeness.NONE
    is_on_the_bench: bool = False
    is_the_keeper: bool = False


def tokenize(text: str) -> list[Token]:
    tokens = []
    for piece in _TOKEN.finditer(text):
        if piece["word"]:
            key = "é" if piece[0] in "éÉ" else re.sub(r"([a-z])\1{2,}", r"\1", fold(piece[0]))
        elif piece["sign"]:
            key = "…" if piece[0].startswith("..") else piece[0][-1]
        else:
            key = f"<{piece.lastgroup}>"
        tokens.append(Token(key, piece[0], *piece.span()))
    return tokens


class _Word:
    def __init__(self, key: str) -> None:
        self.key = self.sound = key
        for letters, sound in _SAME_SOUND:
            self.sound = re.sub(letters, sound, self.sound)
        self.root = _PET_ENDING.sub("", self.sound).rstrip("aeious")

    def likeness(self, name: "_Word") -> Likeness:
        if self.key == name.key:
            return Likeness.EXACT
        if len(self.key) < _SHORTEST_START or self.sound[:1] != name.sound[:1]:
            return Likeness.NONE
        if self.sound == name.sound:
            return Likeness.SOUND
        is_pet = len(self.root) >= _SHORTEST_START and (
            self.root == name.root
            or (len(self.key) == _SHORTEST_TYPO and name.sound.startswith(self.root))
        )
        if is_pet or name.key.startswith(self.key):
            return Likeness.SHORT
        allowed = (len(name.key) >= _SHORTEST_TYPO) + (len(name.key) >= _TWO_SLIPS_FROM)
        pairs = (self.key, name.key), (self.sound, name.sound)
        return Likeness.TYPO if any(_is_within(allowed, *pair) for pair in pairs) else Likeness.NONE


def _is_within(slips: int, word: str, other: str) -> bool:
    """A slip is a letter left out, added or changed, or two that changed places."""
    while word and word[:1] == other[:1]:
        word, other = word[1:], other[1:]
    if word == other or not slips:
        return word == other
    rests = [(word[1:], other), (word, other[1:]), (word[1:], other[1:])]
    rests += [(word[2:], other[2:])] * (word[:2] == other[1::-1])
    return any(_is_within(slips - 1, *rest) for rest in rests)


class _Fit(NamedTuple):
    """Of two fits the greater is the better."""

    length: int
    likeness: Likeness
    is_whole: bool


def _fit(name: Sequence[_Word], words: Sequence[_Word], everyday: Container[str]) -> _Fit | None:
    """Words of the name in their order, though some may be skipped."""
    found, left = [], iter(name)
    for word in words:
        # An everyday word is nobody's typo.
        least = Likeness.EXACT if word.key in everyday else Likeness.TYPO
        if not (like := next((k for k in map(word.likeness, left) if k >= least), None)):
            break
        found.append(like)
    is_whole = len(found) == len(name)
    while found and not is_whole and words[len(found) - 1].key in _PARTICLES:
        found.pop()
    if not found or (words[0].key in _PARTICLES and not is_whole):
        return None
    return _Fit(len(found), min(found), is_whole)


class Cast:
    """Both squads, ready to be looked for. `nicknames` are those that the narrator has taught."""

    def __init__(
        self,
        game: Game,
        nicknames: Iterable[tuple[Someone, str]] = (),
        managers: Iterable[str] = (),
    ) -> None:
        self.game = game
        others = fold(" ".join([game.home.name, game.away.name, *managers]))
        # Words of proper names that are no player's.
        self.other_names = {*others.split(), *re.findall("[a-z]+", others)}
        self.names: dict[Someone, list[str]] = {}
        for side in Side:
            for index, player in enumerate(game.team(side).players):
                # `Ronaldo "Mago"` is Mago as wholly as he is Ronaldo.
                name = player.sheet.name
                parts = [name, _IN_QUOTES.sub("", name), *_IN_QUOTES.findall(name)]
                self.names[side, index] = list(dict.fromkeys(filter(None, parts)))
        for who, nickname in nicknames:
            self.names[who].append(nickname)

    def _shirt(self, side: Side, number: str) -> list[int]:
        players = enumerate(self.game.team(side).players)
        return [index for index, player in players if str(player.sheet.number) == number]

    @cached_property
    def _written(self) -> list[tuple[Someone, set[str]]]:
        shown = ((w, [*ns, label(self.game.team(w[0]), w[1])]) for w, ns in self.names.items())
        return [(who, {*map(nickname_key, names), *map(fold, names)}) for who, names in shown]

    def exactly(self, typed: str, side: Side) -> list[int]:
        """Whom a name of the short form fits. No sign in it is passed over, and no slip."""
        key = nickname_key(typed)
        squad = {index: names for (own, index), names in self._written if own is side}
        whole = [index for index, names in squad.items() if key in names]
        if whole[1:] and not typed.isascii():
            same = (i for i in whole if spelling(typed) in map(spelling, self.names[side, i]))
            whole = [*same] or whole
        if shirt := re.fullmatch(r"(?:#|camisa |no? ?)?0?(\d{1,3})", key):
            return sorted({*whole, *self._shirt(side, shirt[1])})
        if whole or key in ("", *_PARTICLES):
            return whole
        return [i for i, names in squad.items() if any(f" {key} " in f" {n} " for n in names)]

    @cached_property
    def _spelled(self) -> list[tuple[Someone, list[_Word]]]:
        found = []
        for who, names in self.names.items():
            keys = [[t.key for t in tokenize(name) if t.text[0].isalnum()] for name in names]
            keys += [["".join(keys[0])]] if keys[0][1:] else []
            keys += [word.split("-") for word in KEEPER if self.game.team(who[0]).keeper == who[1]]
            found += [(who, [*map(_Word, name)]) for name in keys if name]
        return found

    def _best(
        self, words: Sequence[_Word], everyday: Container[str]
    ) -> tuple[_Fit, list[Someone]] | None:
        fits = [(fit, who) for who, name in self._spelled if (fit := _fit(name, words, everyday))]
        if not fits:
            return None
        top = max(fit for fit, _ in fits)
        close = [(fit, who) for fit, who in fits if fit[:2] == top[:2]]
        # Among team-mates, `Paulo` is Paulo and not Paulo César.
        whole = {who[0] for fit, who in close if fit.is_whole}
        return top, [*dict.fromkeys(w for fit, w in close if fit.is_whole or w[0] not in whole)]

    def tokens(self, text: str, side: Side, everyday: Container[str]) -> Iterator[Token]:
        """`everyday` are the words that the tagger knows."""
        tokens, place = tokenize(text), 0
        words = [_Word(token.key) for token in tokens]
        while place < len(tokens):
            token, fitting, ahead = tokens[place], [], _run_of_words(tokens, place)
            if token.key.isdigit():
                number = token.key.lstrip("0")
                fitting = [(s, index) for s in Side for index in self._shirt(s, number)]
                token = token._replace(likeness=Likeness.EXACT if fitting else Likeness.NONE)
            elif best := ahead and self._best([words[p] for p in ahead], everyday):
                (length, likeness, _), fitting = best
                place = ahead[length - 1]
                words_said = text[token.start : tokens[place].end]
                key = token.key if length == 1 else fold(words_said)
                token = Token(key, words_said, token.start, tokens[place].end, likeness=likeness)
            own = tuple(index for team, index in fitting if team is side)
            is_benched = bool(own) and set(own) <= set(self.game.team(side).bench)
            yield token._replace(
                own=own,
                is_rival=len(own) < len(fitting),
                is_on_the_bench=is_benched,
                is_the_keeper=own == (self.game.team(side).keeper,),
            )
            place += 1


def _run_of_words(tokens: Sequence[Token], start: int) -> list[int]:
    """The places of the words that one name could span, over a hyphen or a nickname's quotes."""
    found: list[int] = []
    for place, token in enumerate(tokens[start : start + _LONGEST_NAME], start):
        is_glued = bool(found) and tokens[place - 1].end == token.start
        is_inner = token.key in '"“”' or (is_glued and token.key == "-")
        if token.text[0].isalnum():
            found.append(place)
        elif not (found and is_inner):
            break
    return found
