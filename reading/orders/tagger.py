"""Marks the words of a prose order, each mark with its probability.

The model is a few small two-way LSTMs, whose answers are averaged. corpus/train.py makes their
weights from the corpus, and nothing here knows a word of Portuguese.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import meaning as m
from .meaning import Choice, Mark
from .names import Likeness, Token

WEIGHTS = Path(__file__).with_name("weights.npz")
OWED = ("attack", "defense", "shot", "box", "clear")
# What the model says of each token: which of these it is, and where it would run to.
TOKEN_MARKS = (*m.ROLES, *m.INTENTS, *m.MOVES, *m.CAUTIONS)
# And of the whole post: its intent, and whether it has each of the others. `not attack` is an
# order for the other role, where an attack is owed.
INTENTS = ("none", *m.INTENTS)
POST_MARKS = (*m.MOVES, *m.CAUTIONS, *(f"not {owed}" for owed in OWED))
LAYERS = 2
# From these probabilities on, a caution and an unknown name are put to the narrator.
_WORTH_ASKING, _WORTH_ASKING_WHO = 0.5, 0.32
_FAINT = 0.15

Floats = NDArray[np.float32]


class Situation(NamedTuple):
    """What the match knows that makes one reading likelier than another."""

    owed: str
    has_points: bool = False
    may_cross: bool = False


def _shape(text: str) -> str:
    if text.isdigit():
        return "9"
    return "AA" if text.isupper() and text[1:] else "Aa" if text[0].isupper() else "aa"


def features(
    tokens: Sequence[Token], at: Situation, lexicon: Container[str]
) -> Iterator[list[str]]:
    """A name shows only as one, unless it is an everyday word too."""
    left, seen = Counter(token.own for token in tokens), set()
    has_capitals = any(token.own and token.text[0].isupper() for token in tokens)
    for token in tokens:
        key = token.key
        found = [
            f"owed {at.owed}",
            f"at {at.has_points} {at.may_cross}",
            f"shape {_shape(token.text)}",
        ]
        found.append(f"word {key}" if key in lexicon else "unknown")
        left[token.own] -= 1
        if token.own or token.is_rival:
            found.append(f"name {bool(token.own)} {token.is_rival}")
            found += ["slip"] * (token.likeness < Likeness.SOUND) + [
                "bench"
            ] * token.is_on_the_bench
            found += ["again"] * (token.own in seen) + ["later"] * bool(
                token.own and left[token.own]
            )
            found += ["keeper"] * token.is_the_keeper
            found += ["odd case"] * (has_capitals and token.text.islower())
            seen |= {token.own} - {()}
        elif key.isalpha():
            found += (f"starts {key[:size]}" for size in (3, 4, 5) if len(key) >= size)
            found += (f"ends {key[-size:]}" for size in (1, 2, 3) if len(key) > size)
        yield found


def _sigmoid(values: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(values / 2), np.float32)


def _softmax(values: Floats) -> Floats:
    """Averaged over the networks."""
    powers = np.exp(values - values.max(-1, keepdims=True))
    return np.asarray((powers / powers.sum(-1, keepdims=True)).mean(0))


class Model:
    """The first axis of each array is the network."""

    def __init__(self, path: Path = WEIGHTS) -> None:
        with np.load(path) as stored:
            self.arrays = dict(stored)
        self.threshold = float(self.arrays["threshold"])
        self.rows = {name: row for row, name in enumerate(self._words("features"))}
        self.lexicon = {name[5:] for name in self.rows if name.startswith("word ")}
        # The words that open a line of an order before a colon, such as `apoio`.
        self.labels = set(self._words("labels"))

    def _words(self, name: str) -> list[str]:
        return bytes(self.arrays[name]).decode().split("\0")

    def _weights(self, name: str) -> Iterator[Floats]:
        """Each network's. They are kept as small whole numbers, in a quarter of the memory."""
        return map(np.multiply, self.arrays[name], self.arrays[f"{name}.scale"])

    def _dense(self, name: str, inputs: Floats) -> Floats:
        products = np.stack([*map(np.matmul, inputs, self._weights(name))])
        return np.asarray(products + self.arrays[f"{name}.bias"])

    def _sweep(self, name: str, inputs: Floats) -> Floats:
        gates, back = self._dense(f"{name}.in", inputs), np.stack([*self._weights(f"{name}.back")])
        state = cell = np.zeros((len(back), 1, back.shape[1]), np.float32)
        states = []
        for place in range(inputs.shape[1]):
            now = (gates[:, place : place + 1] + state @ back).reshape(len(back), 4, -1)
            opened = _sigmoid(now)
            cell = opened[:, 1:2] * cell + opened[:, :1] * np.tanh(now[:, 2:3])
            states.append(state := opened[:, 3:] * np.tanh(cell))
        return np.concatenate(states, 1)

    def _states(self, tokens: Sequence[Token], at: Situation) -> Floats:
        table, scale = self.arrays["embedding"], self.arrays["embedding.scale"]
        named = features(tokens, at, self.lexicon)
        rows = ([self.rows[name] for name in names if name in self.rows] for names in named)
        states = np.stack([table[:, own].sum(1, np.float32) for own in rows], 1) * scale
        for layer in range(LAYERS):
            backwards = self._sweep(f"{layer}.leftwards", states[:, ::-1])[:, ::-1]
            states = np.concatenate([self._sweep(f"{layer}.rightwards", states), backwards], -1)
        return np.asarray(states)

    def read(self, tokens: Sequence[Token], at: Situation) -> "Tagged":
        if not tokens:
            return Tagged([], [], [], {})
        states = self._states(tokens, at)
        marks, sectors = (_softmax(self._dense(name, states)) for name in ("token", "sector"))
        intents = _softmax(self._dense("intent", states).max(1)).tolist()
        present = _sigmoid(self._dense("post", states).max(1)).mean(0).tolist()
        post = dict(zip(POST_MARKS, present, strict=True))

        def marked(name: str) -> list[Mark]:
            """The words that most say it. None say a mere `advance`."""
            column = marks[:, TOKEN_MARKS.index(name)] if name in TOKEN_MARKS else marks[:, 0]
            first = last = top = int(column.argmax())
            while first and column[first - 1] > column[top] / 2:
                first -= 1
            while last + 1 < len(tokens) and column[last + 1] > column[top] / 2:
                last += 1
            is_unsaid = name == "none" or (name == "advance" and column[top] < _FAINT)
            return [] if is_unsaid else [Mark(name, tokens[first].start, tokens[last].end)]

        roles = marks[:, : len(m.ROLES)].copy()
        roles[:, 0] += marks[:, len(m.ROLES) :].sum(-1)
        mentions = (
            Mention(token, dict(zip(m.ROLES, own, strict=True)), goes)
            for token, own, goes in zip(tokens, roles.tolist(), sectors.tolist(), strict=True)
        )
        return Tagged(
            [mention for mention in mentions if mention.is_worth_weighing],
            [*zip(intents, map(marked, INTENTS), strict=True)] if at.owed == "attack" else [],
            [[(1 - post[move], []), (post[move], marked(move))] for move in m.MOVES],
            {name: marked(name)[0] for name in m.CAUTIONS if post[name] >= _WORTH_ASKING},
            post[f"not {at.owed}"] >= _WORTH_ASKING,
        )


class Mention(NamedTuple):
    token: Token
    roles: dict[str, float]
    # The chance of each sector, should he run.
    sectors: list[float]

    @property
    def chance_of_acting(self) -> float:
        return sum(self.roles[role] for role in m.ACTING)

    @property
    def is_worth_weighing(self) -> bool:
        """A nickname that is dropped in silence costs more than a question."""
        text = self.token.text
        is_like_a_name = text[0].isupper() and self.token.key not in model().lexicon
        least = _WORTH_ASKING_WHO / (1 + 3 * is_like_a_name)
        return bool(self.token.own) or self.chance_of_acting >= least


class Tagged(NamedTuple):
    mentions: list[Mention]
    intent: Choice
    purchases: list[Choice]
    cautions: dict[str, Mark]
    is_for_the_other_role: bool = False

    def without_the_play(self) -> "Tagged":
        """Only what comes before it."""
        entering = [role for role in m.ON_AND if role != "on-run"]
        ruled_out = dict.fromkeys((*m.IN_PLAY, *entering, "box", "out"), 0.0)
        mentions = []
        for mention in self.mentions:
            roles = mention.roles | ruled_out
            roles["on"] += sum(mention.roles[role] for role in entering)
            roles["talk"] += 1 - sum(roles.values())
            mentions.append(mention._replace(roles=roles))
        return Tagged([*filter(lambda x: x.is_worth_weighing, mentions)], [], self.purchases, {})

    def choices(self, who: Callable[[Token, str], Sequence[int]]) -> list[Choice]:
        """`who` is given a mention and its likeliest role, and tells its player, if it has one."""
        found = [*filter(None, [self.intent]), *self.purchases]
        last = max((mention.token.end for mention in self.mentions), default=0)
        for mention in self.mentions:
            token, roles, sectors = mention
            if not token.own:
                roles = {role: roles[role] / mention.chance_of_acting for role in m.ACTING}
            likeliest = max(roles, key=roles.__getitem__)
            for player in who(token, "on" if likeliest in m.ON_AND else likeliest):
                ways = []
                for role, chance in roles.items():
                    marks = m.spelt_out(Mark(role, token.start, token.end, player), last)
                    if marks[0].name != "run":
                        ways.append((chance, marks))
                        continue
                    ways += (
                        (chance * p, [*marks, Mark(sector, token.end, token.end)])
                        for sector, p in zip(m.SECTORS, sectors, strict=True)
                    )
                found.append(ways)
        return found


@cache
def model() -> Model:
    return Model()
