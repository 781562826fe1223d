"""The topics, from the two TOML files beside this one, and which one a question is about.

Their tables are read off the engine's own, so that they cannot drift.
"""

import re
import tomllib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...reading import words
from ...reading.errors import InputError, closest, quoted
from ...reading.text import fold
from ...reading.values import VALUES
from ...rules import cross, emotion, fatigue, shot, special, verdict
from ...rules.dice import D8, FACES
from ...rules.field import LONGEST_MOVE, Sector
from ...rules.house import BALANCED, WORDING, HouseRules
from ...rules.state import ShotKind
from ...rules.team import HOME_SECTORS
from ...rules.terms import RangeTable, add_up
from ..documents.frame import Document, frame
from ..documents.sums import mobility

# The first row is the header.
Table = Sequence[Sequence[object]]


def _span(low: int, high: int | None) -> str:
    return f"{low} ou mais" if high is None else str(low) if low == high else f"{low} a {high}"


def _sectors() -> Table:
    return [("Setor", "Nome"), *words.SECTORS.items()]


def _home_sectors() -> Table:
    rows = [
        (words.POSITIONS[position] if position else "sem posição", words.SECTORS[sector])
        for position, sector in HOME_SECTORS.items()
    ]
    return [("Posição", "Setor de origem"), *rows]


def _special_moves() -> Table:
    rows = [(f"{cost} ME", words.SPECIAL_MOVES[move]) for move, cost in special.COST.items()]
    return [("Custo", "Movimento"), *rows]


def _steal_degrees() -> Table:
    rows = [
        (
            f"{degree}º",
            _span(low, high),
            words.counted(verdict.STEAL_ADVANCE[degree], "setor", "setores"),
        )
        for low, high, degree in verdict.STEAL_DEGREE.rows
    ]
    return [("Grau", "Diferença", "Avanço"), *rows]


def _shot_sectors() -> Table:
    rows = [(words.SECTORS[s], words.signed(value)) for s, value in shot.SECTOR_MODIFIER.items()]
    return [("Setor", "Na força"), *rows]


def _goal_chances() -> Table:
    rows = [
        (words.SECTORS[sector], f"{shot.goals_at(value, 0, HouseRules())} em {D8**2}")
        for sector, value in shot.SECTOR_MODIFIER.items()
    ]
    return [("Setor", "Gols"), *rows]


def _balanced_chances() -> Table:
    kicks = [(words.SECTORS[sector], sector, ShotKind.KICK) for sector in Sector]
    leads, rows = {"HA 2 abaixo": -2, "HA igual": 0, "HA 2 acima": 2}, []
    for name, sector, kind in (*kicks, ("cabeçada", Sector.GA_ADV, ShotKind.HEADER)):
        force = add_up(shot.placing(BALANCED, sector, kind))
        goals = (shot.goals_at(force + lead, 0, BALANCED) for lead in leads.values())
        rows.append((name, words.signed(force), *(f"{count} em {D8**2}" for count in goals)))
    return [("Chute", "Na força", *leads), *rows]


def _strengths(title: str, names: dict[str, str]) -> Table:
    rows = [(_span(low, high), names[strength]) for low, high, strength in shot.STRENGTH.rows]
    return [("Força", title), *rows]


def _shot_results() -> Table:
    def results(force: int) -> str:
        spans: dict[str, list[list[int]]] = {}
        for keeper in FACES:
            runs = spans.setdefault(words.OUTCOMES[shot.judge(force, keeper)], [])
            if runs and runs[-1][1] == keeper - 1:
                runs[-1][1] = keeper
            else:
                runs.append([keeper, keeper])
        return "; ".join(
            f"{outcome} com {words.listing((_span(*run) for run in runs), 'ou')}"
            for outcome, runs in spans.items()
        )

    return [("Chute", "Conforme a força do goleiro"), *((f"força {f}", results(f)) for f in FACES)]


def _cross_table(title: str, table: RangeTable[cross.Landing]) -> Table:
    holders = {True: "bola do ataque", False: "bola da defesa", None: "um dado de cada time decide"}
    rows = [
        (
            _span(low, high),
            f"{words.OUTCOMES[landing.outcome]}; "
            + ("segue a finalização" if landing.shot else holders[landing.attack_keeps])
            + f", {words.in_sector(landing.sector)}",
        )
        for low, high, landing in table.rows
    ]
    return [("Dado", title), *rows]


def _fatigue() -> Table:
    rows = [
        (_span(low, high), penalty or "nenhuma", mobility(low))
        for low, high, penalty in reversed(fatigue.PENALTY.rows)
    ]
    return [("PC", "Penalidade", "Movimento"), *rows]


def _move_prices() -> Table:
    (_, tired, _), (fresh, _, _) = fatigue.FREE_SECTORS.rows
    rows = [
        (
            words.counted(sectors, "setor", "setores"),
            *(f"custa {fatigue.price(pc or 0, sectors, HouseRules())}" for pc in (fresh, tired)),
        )
        for sectors in range(1, LONGEST_MOVE + 1)
    ]
    return [("Percurso", f"Com {fresh} PC ou mais", f"Com {tired} PC ou menos"), *rows]


def _emotion() -> Table:
    rows = [(f"CE {ce}", words.signed(value)) for ce, value in emotion.MODIFIER.items()]
    return [("Jogador", "No CE do time"), *rows]


def _house_rules() -> Table:
    rows = []
    for key, default in HouseRules._field_defaults.items():
        choices = [aliases[0] for aliases in VALUES.get(f"house.{key}", {}).values()]
        usual, other = choices or (default, "outro número")
        effect = WORDING[key].sentence.format(value="esse número")
        rows.append((VALUES["house rule"][key][0], f"o padrão é {usual}; com {other}, {effect}"))
    return [("Chave", "Valores"), *rows]


TABLES: dict[str, Callable[[], Table]] = {
    "sectors": _sectors,
    "home_sectors": _home_sectors,
    "special_moves": _special_moves,
    "steal_degrees": _steal_degrees,
    "shot_sectors": _shot_sectors,
    "goal_chances": _goal_chances,
    "balanced_chances": _balanced_chances,
    "shot_strengths": lambda: _strengths("Chute", words.SHOT_STRENGTHS),
    "keeper_reactions": lambda: _strengths("O goleiro", words.KEEPER_REACTIONS),
    "shot_results": _shot_results,
    "cross_attack": lambda: _cross_table("Se o ataque venceu", cross.ATTACK_WON),
    "cross_defense": lambda: _cross_table("Se a defesa venceu", cross.DEFENSE_WON),
    "fatigue": _fatigue,
    "move_prices": _move_prices,
    "emotion": _emotion,
    "house_rules": _house_rules,
}


_FILES = {"book": "book.toml", "ruling": "rulings.toml"}


class Topic(NamedTuple):
    """`words` are what people ask for it by, the most telling first."""

    id: str
    source: str
    title: str
    words: list[str]
    text: str
    reason: str
    tables: list[str]
    see: list[str]


@cache
def load() -> list[Topic]:
    return [
        Topic(
            name,
            source,
            entry["title"],
            entry["words"].split(", "),
            " ".join(entry["text"].split()),
            " ".join(entry.get("reason", "").split()),
            entry.get("tables", []),
            entry.get("see", []),
        )
        for source, file in _FILES.items()
        for name, entry in tomllib.loads(Path(__file__).with_name(file).read_text("utf-8")).items()
    ]


def _text(topic: Topic) -> Document:
    tables = [[[str(cell) for cell in row] for row in TABLES[name]()] for name in topic.tables]
    rows = [" | ".join(row) for table in tables for row in table]
    reason = [f"Por quê: {topic.reason}"] if topic.reason else []
    return {
        "id": topic.id,
        "title": topic.title,
        "text": "\n".join([topic.text, *rows, *reason]),
        "source": topic.source,
        "body": topic.text,
        "tables": tables,
        "reason": topic.reason,
    }


def document(topics: list[Topic], related: list[Topic], *, listing: bool) -> Document:
    return {
        **frame("rule", "regras"),
        "listing": listing,
        "topics": [_text(topic) for topic in topics],
        "see_also": [{"id": topic.id, "title": topic.title} for topic in related],
    }


_FILLER = re.compile(
    "[aoe]s?|d[aeo]s?|em|n[ao]s?|que|com|como|qual|quais|quando|quantos?|por|para|pra|se|ao|eh|"
    "funciona|acontece|regras?|sobre|uma?|the|of|what|is|how"
)
_SYNONYMS = {"oito": "8", "dupla": "duplo", "duplos": "duplo", "double": "duplo", "eight": "8"}
_MOST_RELATED = 5


@cache
def _tokens(text: str) -> list[str]:
    folded = fold(text).replace("duplo um", "duplo 1").replace("double one", "duplo 1")
    return [_SYNONYMS.get(word, word) for word in folded.split() if not _FILLER.fullmatch(word)]


def _spelled(token: str, known: set[str], in_texts: set[str]) -> str:
    """A typo, or the start of a word, becomes the word."""
    if token in known or len(token) < 4:
        return token
    longer = sorted((word for word in known if word.startswith(token)), key=lambda w: (len(w), w))
    cutoff = 0.9 if token in in_texts else 0.75
    return next(iter(longer or closest(token, sorted(known), cutoff)), token)


def _score(topic: Topic, question: str, asked: list[str]) -> float:
    if fold(question) == fold(topic.id):
        return 1000
    phrases = [set(_tokens(phrase)) for phrase in (*topic.words, topic.title)]
    named, text = set[str]().union(*phrases), set(_tokens(topic.text))
    score = sum(10.0 if word in named else 1.0 if word in text else 0 for word in set(asked))
    whole = [
        (100 if phrase == set(asked) else 8 * len(phrase)) - place / 10
        for place, phrase in enumerate(phrases)
        if phrase and phrase <= set(asked)
    ]
    return score + max(whole, default=0)


def answer(question: str) -> tuple[list[Topic], list[Topic]]:
    """The best topic, and others worth a look."""
    everything = load()
    known = {w for topic in everything for w in _tokens(" ".join([topic.title, *topic.words]))}
    in_texts = {word for topic in everything for word in _tokens(topic.text)}
    asked = [_spelled(token, known, in_texts) for token in _tokens(question)]
    scores = {topic.id: _score(topic, question, asked) for topic in everything}
    best, *others = sorted(everything, key=lambda topic: -scores[topic.id])
    if not scores[best.id]:
        raise InputError(
            f"Não achei nenhuma regra sobre {quoted(question)}. Para ver a lista: narrador regra"
        )
    by_id = {topic.id: topic for topic in everything}
    related = [*best.see, *(topic.id for topic in others if scores[topic.id] >= 10)]
    return [best], [by_id[name] for name in dict.fromkeys(related)][:_MOST_RELATED]


def completions() -> list[str]:
    return [word for topic in load() for word in (fold(topic.words[0]), topic.id)]
