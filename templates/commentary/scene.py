"""What is true of an entry, as the conditions and the words that a line may use."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from narrador.reading import words
from narrador.templates.commentary import styles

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
        "estilo": styles.phrase(style),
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


def of(told: Told) -> Scene:
    """From the document alone, which is all that an entry of an old match has."""
    if told["kind"] in ("attack", "tackle", "cross"):
        return _duel(told)
    return _shot(told) if told["kind"] == "shot" else _other(told)
