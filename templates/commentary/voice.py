"""Chooses an entry's sentences by its scene: what is true of it and of its match.

A match remembers what was said, so that it does not repeat itself.
"""

import re
from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ...match.entries import Story
from ...reading import words
from ...rules import fatigue
from ...rules.engine import Step
from ...rules.field import Side
from ...rules.orders import CrossOrder, PlayOrder, ShotOrder
from ...rules.state import Game
from .script import BLANK, SLOTS, Line, Script, built_in

# `finaliza de bicicleta`
_WAYS = (
    "bicicleta voleio letra calcanhar peixinho trivela cavadinha primeira bico chapa cabeça "
    "canhota direita esquerda carrinho peito joelho cobertura sem-pulo bate-pronto meia-bicicleta "
    "virada puxeta chaleira coxa"
)
# `finaliza no ângulo`, `finaliza rasteiro`
_AS_TYPED = (
    "de do da com sem por pelo pela em no na para pro pra ao à rasteiro colocado cruzado forte "
    "firme seco alto"
)


def styled(style: str) -> str:
    first, *rest = style.casefold().split() or [""]
    lowered = style[:1].lower() + style[1:]
    if first in _WAYS.split():
        return f"de {lowered}"
    if first in ("um", "uma"):
        return f"com {lowered}"
    if first in _AS_TYPED.split() or (first.endswith("ndo") and not rest):
        return lowered
    return f"({style})"


Told = Mapping[str, Any]
NARROW_MARGIN, WIDE_MARGIN = 1, 7

_KINDS = {
    "attack": "jogada ataque",
    "tackle": "jogada bote",
    "cross": "cruzamento",
    "shot": "finalizacao",
    "opening": "abertura",
    "toss": "sorteio",
    "sub": "substituicao",
    "extra_time": "vai-a-prorrogacao",
    "shootout": "vai-aos-penaltis",
}
_OUTCOMES = {
    "success": "vence",
    "steal": "roubada",
    "counterattack": "contra-ataque",
    "offside": "impedimento",
    "foul": "faltosa",
    "near_post": "primeira-trave",
    "header": "na-cabeca",
    "spectacular": "no-jeito",
    "far_post": "segunda-trave",
    "corner": "escanteio",
    "throw_in": "lateral",
    "recovered": "afastada",
    "goal": "gol",
    "out": "fora",
    "held": "encaixe",
    "rebound": "rebote",
}
_INTENTS = {
    "advance": "para-avancar",
    "carry": "para-conduzir",
    "shot": "para-chutar",
    "cross": "para-cruzar",
    "hold": "para-segurar",
    "back": "para-recuar",
}
_ZONES = {
    "ga": "na-defesa de-longe",
    "int": "na-defesa de-longe",
    "mc": "no-meio de-longe",
    "mc-adv": "no-meio de-longe",
    "int-adv": "no-ataque",
    "ga-adv": "no-ataque na-area",
}
_SHOTS = {"kick": "chute", "header": "cabecada", "spectacular": "espetacular", "penalty": "penalti"}
# Won, and yet the ball had nowhere to go.
_DEAD_ENDS = (("advance", "ga-adv"), ("carry", "ga-adv"), ("back", "ga"))


class Scene(NamedTuple):
    facts: frozenset[str]
    values: Mapping[str, str]
    # The keys of `values` that name a woman.
    feminine: frozenset[str] = frozenset()


def holding(conditions: Mapping[str, object]) -> Iterator[str]:
    return (fact for fact, holds in conditions.items() if holds)


def _pair(facts: list[str], values: dict[str, str], attack: Told, defense: Told) -> Scene:
    roles = {"a": attack, "d": defense}
    names = {key: role.get("principal") or role["label"] for key, role in roles.items()}
    teams = {"ataque": attack["team"], "defesa": defense["team"]}
    women = frozenset(key for key, role in roles.items() if role.get("feminine"))
    return Scene(frozenset(facts), {**values, **names, **teams}, women)


def _helpers(lead_in: str, side: Told) -> str:
    return f", {lead_in} {words.listing(side['supporters'])}" if side["supporters"] else ""


def _duel(told: Told) -> Scene:
    attack, defense, sector = told["attack"], told["defense"], told["sector"]
    facts = [*_KINDS[told["kind"]].split(), _OUTCOMES[told["outcome"]], *_ZONES[sector].split()]
    ran = {(move["cause"], move["label"]) for move in told["movements"]}
    stayed = ("left_behind", attack["principal"]) in ran
    intent = told.get("intent")
    if intent and (intent, sector) not in _DEAD_ENDS and not stayed:
        facts.append(_INTENTS[intent])
    by_sums = told["outcome"] != "foul" and not told["by_double"]
    facts += holding(
        {
            "por-pouco": by_sums and told["margin"] <= NARROW_MARGIN,
            "com-sobra": by_sums and told["margin"] >= WIDE_MARGIN,
            "falha-da-defesa": told["attack_won"] and told["by_double"],
            "duro": told["possible_foul"],
            "limpo": not told["possible_foul"],
            "arrancada": ("steal_run", defense["principal"]) in ran,
        }
    )
    values = {
        "setor": words.in_sector(sector),
        "apoio": _helpers("com o apoio de", attack),
        "cobertura": _helpers("com a cobertura de", defense),
    }
    return _pair(facts, values, attack, defense)


def _shot(told: Told) -> Scene:
    outcome, sector, style = _OUTCOMES[told["outcome"]], told["sector"], told["style"]
    if told.get("shootout") and outcome in ("rebote", "escanteio"):
        outcome = "espalmada"
    facts = ["finalizacao", outcome, _SHOTS[told["shot_kind"]], *_ZONES[sector].split()]
    facts += holding(
        {
            "com-estilo": style,
            "sem-estilo": not style,
            "engano": told["misjudged"],
            "sem-engano": not told["misjudged"],
            "disputa": told.get("shootout"),
            "decisiva": told.get("shootout_winner"),
        }
    )
    values = {
        "setor": words.in_sector(sector),
        "de-onde": "de dentro da área" if sector == "ga-adv" else words.from_sector(sector),
        "estilo": styled(style),
    }
    values |= {"vencedor": winner} if (winner := told.get("shootout_winner")) else {}
    return _pair(facts, values, told["shooter"], told["keeper"])


def _other(told: Told) -> Scene:
    match told["kind"]:
        case "foul":
            facts = ["cartao" if told["card_only"] else "falta"]
            woman = frozenset({"d"} if told.get("feminine") else ())
            return Scene(frozenset(facts), {"d": told["label"], "defesa": told["team"]}, woman)
        case "spend":
            facts = ["torcida" for move in told["moves"] if move["move"] == "crowd"]
        case "halftime":
            facts = ["intervalo" if told["recovery"] else "troca-de-lado"]
        case "end":
            facts = ["wo" if told.get("walkover") else "fim"]
        case kind:
            facts = _KINDS.get(kind, "").split()
    named = {"time": told.get("team"), "vencedor": told.get("winner")}
    return Scene(frozenset(facts), {key: name for key, name in named.items() if name})


def scene_of(told: Told) -> Scene:
    """From the document alone, which is all that an entry of an old match has."""
    if told["kind"] in ("attack", "tackle", "cross"):
        return _duel(told)
    return _shot(told) if told["kind"] == "shot" else _other(told)


RUN_OF_STEALS = 3
ROUT = 3
# A half's closing stretch is its last fifth.
_STRETCHES = 5
_ORDINALS = ("terceira", "quarta", "quinta", "sexta", "sétima", "oitava", "nona", "décima")


def _lead(game: Game, side: Side) -> int:
    return game.team(side).score - game.team(side.other).score


def _score(game: Game) -> str:
    return "{} a {}".format(*sorted((game.home.score, game.away.score), reverse=True))


def _clock(game: Game) -> dict[str, object]:
    length = game.length_of(game.half)
    is_closing = 0 <= length - game.play < length / _STRETCHES
    return {
        "primeira-jogada": game.play == 1 and game.half == 1,
        "recomeco": game.play == 1 and game.half > 1,
        "fim-do-tempo": is_closing and not game.is_last_half,
        "reta-final": is_closing and game.is_last_half,
        "acrescimos": game.play > length,
        "prorrogacao": game.is_extra(game.half),
    }


def _standing(game: Game, side: Side) -> dict[str, object]:
    lead, has_goals = _lead(game, side), game.team(side).score > 0
    return {
        "ganhando": lead > 0,
        "perdendo": lead < 0,
        "empatado": lead == 0 and has_goals,
        "zero-a-zero": lead == 0 and not has_goals and (game.half > 1 or game.play > _STRETCHES),
    }


def _legs(game: Game, side: Side, order: PlayOrder | CrossOrder) -> dict[str, object]:
    team = game.team(side)
    attacker = team.players[order.attack.players[0]]
    skills = [team.players[index].sheet.ha for index in team.on_pitch]
    return {
        "craque": attacker.sheet.ha >= max(skills) > min(skills),
        "cansaco": fatigue.PENALTY[attacker.pc],
        "marcacao-cansada": fatigue.PENALTY[game.player(side.other, order.defense.players[0]).pc],
    }


def _last_to_lead(game: Game) -> Side | None:
    """Unknown once the narrator has set the score by hand."""
    goals, leader = dict.fromkeys(Side, 0), None
    for goal in game.goals:
        goals[goal.side] += 1
        leader = goal.side if goals[goal.side] > goals[goal.side.other] else leader
    return leader if all(goals[side] == game.team(side).score for side in Side) else None


def _goal(before: Game, after: Game) -> dict[str, object]:
    side, scorer = after.goals[-1][:2]
    lead, his = _lead(after, side), sum(goal[:2] == (side, scorer) for goal in after.goals)
    is_first = before.home.score + before.away.score == 0
    is_comeback = lead == 1 and _last_to_lead(before) is side.other
    return {
        "abre-o-placar": is_first,
        "diminui": lead < 0,
        "empata": lead == 0,
        "desempata": lead == 1 and not (is_first or is_comeback),
        "virada": is_comeback,
        "amplia": lead > 1,
        "goleada": lead >= ROUT,
        "segundo-gol": his == 2,
        "terceiro-gol": his == 3,
    }


def in_context(scene: Scene, step: Step, steals_in_a_row: int) -> Scene:
    before, order, after = step.before, step.order, step.after
    if before.in_shootout or not isinstance(order, PlayOrder | CrossOrder | ShotOrder):
        return scene
    side = before.ball.side
    conditions = _clock(after) | _standing(before, side)
    values = {**scene.values, "placar": _score(before), "novo-placar": _score(after)}
    if not isinstance(order, ShotOrder):
        conditions |= _legs(before, side, order)
    if after.goals != before.goals:
        conditions |= _goal(before, after)
    if 0 <= (place := steals_in_a_row - RUN_OF_STEALS) < len(_ORDINALS):
        conditions["sequencia"], values["enesima"] = True, _ORDINALS[place]
    return scene._replace(facts=scene.facts | set(holding(conditions)), values=values)


_COLOUR = ("antes", "depois")


@lru_cache(maxsize=2**11)
def _mark(sentence: str) -> int:
    return crc32(sentence.encode(errors="replace"))


@lru_cache(maxsize=2**11)
def _blanks(sentence: str) -> frozenset[str]:
    return frozenset(blank[1] for blank in BLANK.finditer(sentence))


def _best(
    lines: Iterable[Line], scene: Scene, ages: Mapping[int, int] | None
) -> tuple[bool, list[str]]:
    """Whether they were said before, and the sentences that fit best.

    The unused come first: a new line before a used line's variant, and the most specific.
    """
    by_rank: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for line in lines:
        sentences = line.sentences()
        own = [ages.get(_mark(sentence), 0) if ages else 0 for sentence in sentences]
        merit = (
            () if ages is None else (sum(map(bool, own)), not line.is_own, -len(line.conditions))
        )
        for age, sentence in zip(own, sentences, strict=True):
            if _blanks(sentence) <= scene.values.keys():
                by_rank[age, *merit].append(sentence)
    best = min(by_rank, default=(0,))
    return bool(best[0]), by_rank[best]


def _choose(
    slot: str, scene: Scene, script: Script, ages: Mapping[int, int] | None, variant: int
) -> str:
    for lines in script[:1] if slot in _COLOUR else script:
        fitting = (line for line in lines if line.slot == slot and line.conditions <= scene.facts)
        is_a_repeat, equals = _best(fitting, scene, ages)
        if equals:
            # Colour is never worth a repeat.
            return "" if slot in _COLOUR and is_a_repeat else equals[variant % len(equals)]
    return ""


def _filled(sentence: str, scene: Scene) -> str:
    def fill(blank: re.Match[str]) -> str:
        if blank[2] is None:
            return scene.values[blank[1]]
        return blank[3 if blank[1] in scene.feminine else 2]

    return BLANK.sub(fill, sentence)


def _sentences(told: Told, scene: Scene, script: Script | None, story: Story | None) -> list[str]:
    """One for each slot, which may be empty."""
    if told["say"] or not scene.facts:
        return [""] * len(SLOTS)
    ages = None if story is None else {mark: place for place, mark in enumerate(story.said, 1)}
    rests = story is not None and story.was_coloured and "jogada" in scene.facts
    return [
        ""
        if rests and slot == SLOTS[0]
        else _choose(slot, scene, script or built_in(), ages, told["variant"])
        for slot in SLOTS
    ]


def _text(sentences: list[str], scene: Scene) -> str:
    return " ".join(_filled(sentence, scene) for sentence in sentences if sentence)


def alone(told: Told, script: Script | None) -> str:
    """For a document with no match behind it. It varies with the dice."""
    scene = scene_of(told)
    return _text(_sentences(told, scene, script, None), scene)


def _run_of_steals(told: Told, so_far: int) -> int:
    if told["kind"] in ("attack", "tackle"):
        return so_far + 1 if told["steal_degree"] else 0
    return so_far if told["kind"] in ("move", "sub", "spend") else 0


def in_match(told: Told, step: Step, script: Script | None, story: Story) -> tuple[str, Story]:
    steals = _run_of_steals(told, story.steals_in_a_row)
    scene = in_context(scene_of(told), step, steals)
    sentences = _sentences(told, scene, script, story)
    marks = [_mark(sentence) for sentence in sentences if sentence]
    said = (*(mark for mark in story.said if mark not in marks), *marks)
    return _text(sentences, scene), Story(said, steals, was_coloured=bool(sentences[0]))
