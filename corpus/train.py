"""Trains the prose reader on the corpus, writes its weights, and prints its scores.

    python corpus/train.py

It needs the `train` extra. The held-out writers are never trained on: they give the threshold below
which the reader asks, and the scores.
"""

import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from narrador.reading.orders import meaning as m
from narrador.reading.orders import tagger
from narrador.reading.orders.names import KEEPER, Likeness, Token, tokenize
from narrador.reading.text import fold
from narrador.rules.field import Side

HELD_OUT, MENDS = ("g",), "z-mends"
SEEDS = (1, 2, 3)
EMBEDDING, HIDDEN, EPOCHS, BATCH = 40, 96, 22, 48
# A network is surer than it should be. Its outputs are divided by this.
TEMPERATURE = 1.3
# Of the held-out orders, at most this share may be read wrongly with no question.
SILENT_ERRORS = 0.013
MARKED = re.compile(r"\[([^][|]+)\|([a-z-]+)\]")
OTHER_ROLE = {"attack": "defense", "defense": "attack", "box": "clear", "clear": "box"}
ENTERING, RUNNING = {"on", *m.ON_AND}, {"run", "on-run"}
IN_PLAY = {*m.IN_PLAY, *(role for role, part in m.ON_AND.items() if part in m.IN_PLAY)}
PLAY = {*IN_PLAY, "out", *m.INTENTS, *m.CAUTIONS}
BEFORE = {*ENTERING, *RUNNING, *m.MOVES}
BEFORE_A_NOUN = {"um": 0.15, "uma": 0.15, "feito": 0.3, "nem": 0.1, "de": 0.02, "a": 0.015}
MOST_FEATURES, IGNORED, HIGHEST_SHIRT = 11, -100, 23


class Example(NamedTuple):
    author: str
    at: tagger.Situation
    tokens: list[Token]
    marks: list[str]
    is_for_the_other_role: bool = False

    @property
    def intent(self) -> str:
        return next((mark for mark in self.marks if mark in m.INTENTS), "none")

    def sector(self, place: int) -> str | None:
        """Where the runner at this place goes."""
        marks = (*self.marks[place:], *self.marks[:place][::-1])
        return next((mark for mark in marks if mark in m.SECTORS), None)


def parse(author: str, line: str, squad: set[str], keepers: set[str]) -> Example:
    """As to the reader, an unmarked word that is one of `squad` looks like a name."""
    owed, text = line.split(maxsplit=1)
    pieces = [*MARKED.split(text.replace("¶", "\n")), "", "none"]
    found: list[tuple[Token, str]] = []
    for plain, words, mark in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        found += ((token, "none") for token in tokenize(plain))
        if mark in m.ROLES[1:]:
            found.append((Token(fold(words), words, 0, 0), mark))
        else:
            found += ((token, mark) for token in tokenize(words))
    keys = [token.key for token, _ in found]
    entering = {token.key for token, mark in found if mark in ENTERING}
    tokens = []
    for place, (token, mark) in enumerate(found):
        is_shared = token.key in KEEPER or (
            token.key.isdigit() and 0 < int(token.key) <= HIGHEST_SHIRT
        )
        is_own = is_shared or (mark != "rival" and (mark in m.ROLES[1:] or token.key in squad))
        tokens.append(
            token._replace(
                start=place,
                end=place + 1,
                own=(keys.index(token.key),) * is_own,
                is_rival=is_shared or mark == "rival",
                likeness=Likeness.EXACT,
                is_on_the_bench=token.key in entering,
                is_the_keeper=is_own and token.key in keepers,
            )
        )
    marks = [mark for _, mark in found]
    at = tagger.Situation(owed, bool(set(marks) & set(m.MOVES)), "cross" in marks)
    return Example(author, at, tokens, marks)


def in_some_match(at: tagger.Situation, chance: random.Random) -> tagger.Situation:
    """A side may have ME and not spend them, or ask for what it cannot have."""
    has_points = chance.random() < (0.92 if at.has_points else 0.12)
    may_cross = chance.random() < (0.9 if at.may_cross else 0.4) and at.owed == "attack"
    return tagger.Situation(at.owed, has_points, may_cross)


def corpus() -> Iterator[Example]:
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        text = path.read_text("utf-8")
        lines = [line for line in text.splitlines() if line[:1] not in "#"]
        named = "".join(re.findall(r"(?m)^# keepers:(.*)", text)).split(",")
        keepers = set(map(fold, (*named, *KEEPER)))
        marked = (found for line in lines for found in MARKED.findall(line))
        squad = {fold(words) for words, mark in marked if mark in m.ACTING and len(words) > 2}
        yield from (parse(path.stem, line, squad, keepers) for line in lines)


def spans(example: Example) -> Iterator[tuple[str, slice]]:
    """Of the marks that are on no player."""
    start = 0
    for mark, run in groupby(example.marks):
        end = start + len(list(run))
        if mark not in m.ROLES:
            yield mark, slice(start, end)
        start = end


class Lessons:
    """The training examples, disturbed anew at each epoch."""

    def __init__(self, examples: Sequence[Example]) -> None:
        # The few that mend a known misreading count several times.
        self.examples = [e for e in examples for _ in range(3 if e.author == MENDS else 1)]
        self.chatter = [e for e in examples if set(e.marks) <= {"none", "talk", "rival"}]
        self.preliminaries = [e for e in examples if set(e.marks) & BEFORE]
        self.preliminaries = [e for e in self.preliminaries if not set(e.marks) & PLAY]
        self.phrases = defaultdict(list)
        for example in examples:
            for mark, span in spans(example):
                self.phrases[mark].append(example.tokens[span])
        pairs = (pair for e in examples for pair in zip(e.tokens, e.marks, strict=True))
        self.counts = Counter(token.key for token, mark in pairs if mark not in m.ROLES[1:])
        self.lexicon = {key for key, count in self.counts.items() if count > 1}
        rows = (row for e in examples for row in tagger.features(e.tokens, e.at, self.lexicon))
        counts = Counter(name for row in rows for name in row)
        kept = (name for name, count in counts.items() if count > 4 or name.startswith("word "))
        self.rows = {
            name: row for row, name in enumerate(dict.fromkeys(["", "slip", "at True True", *kept]))
        }

    def labels(self) -> list[str]:
        """Those that several authors put before a colon at the start of a line."""
        authors = defaultdict(set)
        for example in self.examples:
            keys = ["\n", *(token.key for token in example.tokens)]
            for before, key, after in zip(keys, keys[1:], keys[2:], strict=False):
                if (before, after) == ("\n", ":") and key in self.lexicon:
                    authors[key].add(example.author)
        return sorted(key for key, found in authors.items() if len(found) > 1)

    def _misread(self, token: Token, mark: str, before: str, chance: random.Random) -> Token:
        """As the search for names would err: it misses some, and takes some words for one."""
        draw = chance.random()
        if token.own and chance.random() < (0.01 if mark in (*m.IN_PLAY, "off") else 0.05):
            token = token._replace(is_on_the_bench=not token.is_on_the_bench)
        if mark in m.ROLES[1:] and draw < 0.07:
            return Token(token.key.split(" ")[0], token.text, 0, 0, is_rival=draw < 0.005)
        if mark in m.ROLES[1:] and draw < 0.1:
            return token._replace(own=token.own or (-1,), is_rival=True)
        if token.key.isdigit() and draw > 0.9:
            return token._replace(is_rival=mark == "rival")
        if mark in m.ROLES[1:] and draw > 0.99:
            return token._replace(text=token.text.lower())
        if mark in m.ROLES[1:] and draw > 0.9:
            return token._replace(likeness=Likeness.TYPO)
        is_rare = self.counts[token.key] < 3
        # Nicknames are mostly nouns, and mostly rare in the corpus as anything else.
        odds = (
            0.002 + 0.02 * is_rare + BEFORE_A_NOUN.get(before, 0) * (self.counts[token.key] < 200)
        )
        if mark not in m.ROLES[1:] and token.key[3:].isalpha() and draw < odds:
            is_a_slip = is_rare and chance.random() < 0.5
            return token._replace(
                own=(-2,), likeness=Likeness.TYPO if is_a_slip else Likeness.EXACT
            )
        return token

    def _reworded(self, example: Example, chance: random.Random) -> Example:
        """With another author's words for one of its intents, purchases or sectors."""
        mark, span = chance.choice([*spans(example)] or [("none", slice(0))])
        if mark not in (*m.INTENTS, *m.MOVES, *m.SECTORS):
            return example
        tokens, marks, phrase = (
            [*example.tokens],
            [*example.marks],
            chance.choice(self.phrases[mark]),
        )
        tokens[span], marks[span] = phrase, [mark] * len(phrase)
        return example._replace(tokens=tokens, marks=marks)

    def disturbed(self, example: Example, chance: random.Random) -> Example:
        """Chatter or a substitution from another post may come before or after it."""
        parts, at = (
            [self._reworded(example, chance) if chance.random() < 0.2 else example],
            example.at,
        )
        if chance.random() < 0.2 and at.owed != "shot":
            parts.insert(chance.random() < 0.4, chance.choice(self.chatter))
        if chance.random() < 0.08 and not set(example.marks) & BEFORE:
            parts.insert(chance.random() < 0.4, other := chance.choice(self.preliminaries))
            at = at._replace(has_points=other.at.has_points)
        tokens: list[Token] = []
        marks: list[str] = []
        for part in parts:
            if tokens and tokens[-1].key.isalnum():
                tokens, marks = [*tokens, *tokenize(chance.choice(".\n"))], [*marks, "none"]
            tokens += [t._replace(own=tuple(p + len(tokens) for p in t.own)) for t in part.tokens]
            marks += part.marks
        keys = ["", *(token.key for token in tokens)]
        tokens = [self._misread(*each, chance) for each in zip(tokens, marks, keys, strict=False)]
        if chance.random() < 0.1:
            tokens = [token._replace(text=token.text.lower()) for token in tokens]
        is_swapped = chance.random() < 0.12 and at.owed in OTHER_ROLE
        at = in_some_match(at._replace(owed=OTHER_ROLE[at.owed]) if is_swapped else at, chance)
        return Example("", at, tokens, marks, is_swapped and bool(set(marks) & IN_PLAY))

    def inputs(self, batch: Sequence[Example], chance: random.Random) -> torch.Tensor:
        rows = np.zeros((len(batch), max(len(e.tokens) for e in batch), MOST_FEATURES), np.int64)
        for number, example in enumerate(batch):
            # One word in ten is hidden, since a post will have words that the corpus lacks.
            known = {
                t.key for t in example.tokens if t.key in self.lexicon and chance.random() > 0.1
            }
            for place, names in enumerate(tagger.features(example.tokens, example.at, known)):
                rows[number, place, : len(names)] = [self.rows.get(name, 0) for name in names]
        return torch.from_numpy(rows)


class Network(nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.embedding = nn.EmbeddingBag(features, EMBEDDING, mode="sum", padding_idx=0)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.dropout = nn.Dropout(0.25)
        self.lstm = nn.LSTM(
            EMBEDDING, HIDDEN, tagger.LAYERS, batch_first=True, bidirectional=True, dropout=0.25
        )
        sizes = {"token": tagger.TOKEN_MARKS, "sector": m.SECTORS}
        sizes |= {"intent": tagger.INTENTS, "post": tagger.POST_MARKS}
        self.heads = nn.ModuleDict({k: nn.Linear(2 * HIDDEN, len(v)) for k, v in sizes.items()})

    def loss(self, inputs: torch.Tensor, batch: Sequence[Example]) -> torch.Tensor:
        embedded = self.embedding(inputs.flatten(0, 1)).unflatten(0, inputs.shape[:2])
        states = self.dropout(self.lstm(self.dropout(embedded))[0])
        said = {name: head(states) for name, head in self.heads.items()}
        marks, sectors = (np.full(inputs.shape[:2], IGNORED) for _ in range(2))
        for number, example in enumerate(batch):
            for place, mark in enumerate(example.marks):
                marks[number, place] = 0 if mark in m.SECTORS else tagger.TOKEN_MARKS.index(mark)
                sector = example.sector(place) if mark in RUNNING else mark
                if sector in m.SECTORS:
                    sectors[number, place] = [*m.SECTORS].index(sector)
        post = [
            [
                name in e.marks or (e.is_for_the_other_role and name == f"not {e.at.owed}")
                for name in tagger.POST_MARKS
            ]
            for e in batch
        ]
        intents = torch.tensor([tagger.INTENTS.index(example.intent) for example in batch])
        # Where an intent's words begin and end matters less than a player's role.
        weights = torch.tensor([1.0 if mark in m.ROLES else 0.4 for mark in tagger.TOKEN_MARKS])
        total = functional.cross_entropy(
            said["token"].mT, torch.from_numpy(marks), weights, reduction="sum"
        )
        total += functional.cross_entropy(
            said["sector"].mT, torch.from_numpy(sectors), reduction="sum"
        )
        total += functional.cross_entropy(said["intent"].amax(1), intents, reduction="sum")
        total += functional.binary_cross_entropy_with_logits(
            said["post"].amax(1), torch.tensor(post, dtype=torch.float), reduction="sum"
        )
        return total / BATCH

    def arrays(self) -> dict[str, torch.Tensor]:
        """By the names that the reader knows."""
        found, lstm = {"embedding": self.embedding.weight}, dict(self.lstm.named_parameters())
        for name, head in self.heads.items():
            found |= {
                name: head.weight.T / TEMPERATURE,
                f"{name}.bias": head.bias[None] / TEMPERATURE,
            }
        for layer in range(tagger.LAYERS):
            for way, own in (("rightwards", f"l{layer}"), ("leftwards", f"l{layer}_reverse")):
                found[f"{layer}.{way}.in"] = lstm[f"weight_ih_{own}"].T
                found[f"{layer}.{way}.back"] = lstm[f"weight_hh_{own}"].T
                found[f"{layer}.{way}.in.bias"] = (lstm[f"bias_ih_{own}"] + lstm[f"bias_hh_{own}"])[
                    None
                ]
        return found


def trained(lessons: Lessons, seed: int) -> dict[str, np.ndarray]:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    chance, network = random.Random(seed), Network(len(lessons.rows))
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    steps = EPOCHS * (len(lessons.examples) // BATCH + 1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, steps, pct_start=0.1)
    for epoch in range(EPOCHS):
        print(f"network {seed}, epoch {epoch + 1}", end="\r", file=sys.stderr)
        examples = [lessons.disturbed(example, chance) for example in lessons.examples]
        # Of one length, a batch needs almost no padding.
        examples.sort(key=lambda example: (len(example.tokens), chance.random()))
        batches = [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)]
        for batch in chance.sample(batches, len(batches)):
            optimizer.zero_grad()
            network.loss(lessons.inputs(batch, chance), batch).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimizer.step()
            schedule.step()
    return {name: values.detach().numpy() for name, values in network.arrays().items()}


def save(networks: Sequence[dict[str, np.ndarray]], lessons: Lessons, threshold: float) -> None:
    """Weights are rounded to 63 steps each way, which keeps the file small."""
    arrays = {"threshold": np.array(threshold)}
    for name, words in (("features", lessons.rows), ("labels", lessons.labels())):
        arrays[name] = np.frombuffer("\0".join(words).encode(), np.uint8)
    for name in networks[0]:
        arrays[name] = values = np.stack([network[name] for network in networks])
        if not name.endswith(".bias"):
            arrays[f"{name}.scale"] = scale = np.abs(values).max((1, 2), keepdims=True) / 63
            arrays[name] = np.rint(values / scale).astype(np.int8)
    np.savez_compressed(tagger.WEIGHTS, **arrays)


class Verdict(NamedTuple):
    author: str
    is_right: bool
    # 0 where a caution is raised.
    confidence: float
    is_doubtful: bool


def judged(example: Example, model: tagger.Model) -> Verdict:
    marks = []
    for token, mark in zip(example.tokens, example.marks, strict=True):
        if mark not in (*m.SECTORS, *(known.name for known in marks if known.player is None)):
            player = token.own[0] if mark in m.ROLES and token.own else None
            marks += m.spelt_out(m.Mark(mark, token.start, token.end, player), len(example.tokens))
        if mark in RUNNING and (sector := example.sector(token.start)):
            marks.append(m.Mark(sector, token.end, token.end))
    tagged = model.read(
        example.tokens, in_some_match(example.at, random.Random(len(example.tokens)))
    )
    read = m.weighed(tagged.choices(lambda token, _role: token.own), m.Meaning(), Side.HOME)
    marks.sort(key=lambda mark: mark.start)
    is_right = read.meanings[0].gist == m.amended(m.Meaning(), marks, Side.HOME).gist
    confidence = 0 if tagged.cautions or tagged.is_for_the_other_role else read.confidence
    return Verdict(example.author, is_right, confidence, bool(set(example.marks) & set(m.CAUTIONS)))


def is_silently_wrong(verdict: Verdict, threshold: float) -> bool:
    return verdict.confidence >= threshold and (verdict.is_doubtful or not verdict.is_right)


def report(verdicts: Sequence[Verdict], threshold: float) -> None:
    print(f"\nthreshold {threshold:.2f}\n{'author':16} posts  right  unasked  silently wrong")
    for author in (*dict.fromkeys(verdict.author for verdict in verdicts), "all"):
        own = [verdict for verdict in verdicts if author in (verdict.author, "all")]
        clear = [verdict for verdict in own if not verdict.is_doubtful]
        right = [verdict for verdict in clear if verdict.is_right]
        unasked = sum(verdict.confidence >= threshold for verdict in right)
        wrong = sum(is_silently_wrong(verdict, threshold) for verdict in own)
        shares = len(right) / len(clear), unasked / len(clear), wrong / len(own)
        print("{:16} {:5} {:6.1%} {:8.1%} {:15.1%}".format(author, len(own), *shares))


def main() -> None:
    examples = list(corpus())
    lessons = Lessons([example for example in examples if example.author[0] not in HELD_OUT])
    with ProcessPoolExecutor() as pool:
        networks = list(pool.map(partial(trained, lessons), SEEDS))
    save(networks, lessons, 1)
    model = tagger.Model()
    verdicts = [judged(example, model) for example in examples if example.author[0] in HELD_OUT]
    threshold = next(
        step / 100
        for step in range(50, 102)
        if sum(is_silently_wrong(v, step / 100) for v in verdicts) <= SILENT_ERRORS * len(verdicts)
    )
    save(networks, lessons, threshold)
    report(verdicts, threshold)


if __name__ == "__main__":
    main()
