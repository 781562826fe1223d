"""Turns the words of a line, of settings or of house rules into values, or a Portuguese error."""

import re
from collections.abc import Mapping
from typing import Any

from ..rules.field import Sector
from ..rules.house import WORDING, HouseRules
from ..rules.terms import Term, TermKind
from .errors import InputError, quoted
from .text import fold, nickname_key, one_line
from .words import listing

# Each value's English name, and how it is typed in Portuguese, in any case and with or without
# accents. Messages show the first.
VALUES: dict[str, dict[str, tuple[str, ...]]] = {
    "sector": {
        "ga": ("ga", "grande-area", "area"),
        "int": ("int", "intermediaria"),
        "mc": ("mc", "meio", "meio-campo", "meio-de-campo"),
        "mc-adv": ("mc-adv", "meio-adv", "meio-campo-adv", "meio-de-campo-adversario"),
        "int-adv": ("int-adv", "intermediaria-adv", "intermediaria-adversaria"),
        "ga-adv": ("ga-adv", "area-adv", "grande-area-adv", "grande-area-adversaria"),
    },
    "intent": {
        "advance": ("avancar", "avanco", "passe"),
        "carry": ("conduzir", "conducao", "drible"),
        "shot": ("chute", "chutar"),
        "cross": ("cruzamento", "cruzar"),
        "hold": ("segurar", "posse", "manter"),
        "back": ("recuar", "recuo", "voltar"),
    },
    "side": {"home": ("casa", "mandante"), "away": ("fora", "visitante")},
    "nobody": {"none": ("nenhum", "ninguem")},
    "pressure": {
        "team": ("time",),
        "opponent": ("adversario",),
        "both": ("ambos",),
        "none": ("ninguem", "nenhum"),
    },
    "special move": {
        "forward": ("avancar",),
        "back": ("recuar",),
        "bonus": ("bonus",),
        "crowd": ("torcida",),
        "force-up": ("mais-forca", "forca-mais"),
        "force-down": ("menos-forca", "forca-menos"),
        "pressure": ("pressao",),
    },
    "card": {"yellow": ("amarelo",), "red": ("vermelho",)},
    "card change": {
        "yellow": ("amarelo",),
        "red": ("vermelho",),
        "no-yellow": ("sem-amarelo",),
        "no-red": ("sem-vermelho",),
        "none": ("nenhum",),
    },
    "system": {
        "single": ("turno", "turno-unico"),
        "double": ("returno", "ida-e-volta"),
        "cup": ("copa", "mata-mata"),
        "groups": ("grupos",),
    },
    "tiebreak": {
        "wins": ("vitorias",),
        "goal-difference": ("saldo",),
        "goals": ("gols",),
        "head-to-head": ("confronto",),
        "cards": ("cartoes",),
    },
    "until": {"action": ("lance", "acao"), "half": ("tempo", "intervalo"), "end": ("fim",)},
    "next": {
        "play": ("jogada",),
        "shot": ("chute",),
        "cross": ("cruzamento",),
        "penalty": ("penalti",),
    },
    "format": {"bbcode": ("bbcode",), "text": ("texto",), "json": ("json",)},
    "forum": {"forumeiros": ("forumeiros", "forumotion"), "phpbb": ("phpbb",)},
    "setting": {
        "forum": ("forum",),
        "templates": ("modelos",),
        "rules": ("regras",),
        "theme": ("tema",),
    },
    "theme": {"dark": ("escuro",), "light": ("claro",)},
    "house rule": {key: (rule.name.typed,) for key, rule in WORDING.items()},
    **{
        f"house.{key}": {
            str(v).lower(): tuple(word.typed.split()) for v, word in rule.values.items()
        }
        for key, rule in WORDING.items()
        if rule.values
    },
}


MAX_LABEL = 200
MAX_FIGURE = 999
DASHES = str.maketrans("−–—", "---")
Aliases = Mapping[str, tuple[str, ...]]


def look_up(word: str, table: Aliases) -> str | None:
    if word in table:
        return word
    folded = fold(word)
    for name, aliases in table.items():
        if any(folded == re.sub("[-_]", " ", known) for known in (name, *aliases)):
            return name
    return None


def both_names(name: str, aliases: tuple[str, ...]) -> str:
    return name if aliases[0] == name else f"{aliases[0]} ({name})"


def choice(word: str, kind: str, where: str) -> str:
    """The English name of a value from the alias table. `where` names its place in errors."""
    found = look_up(word, VALUES[kind])
    if found is None:
        valid = listing((both_names(*entry) for entry in VALUES[kind].items()), "ou")
        raise InputError(f"{where}: {quoted(word)} não existe. Use {valid}.")
    return found


def sector(word: str, where: str) -> Sector:
    return Sector(choice(word, "sector", where))


def integer(word: str, where: str, low: int = 0, high: int = MAX_FIGURE) -> int:
    text = word.strip().translate(DASHES)
    if not re.fullmatch(r"[+-]?[0-9]{1,30}", text) or not low <= int(text) <= high:
        raise InputError(f"{where}: {quoted(word)} não é um número inteiro de {low} a {high}.")
    return int(text)


def label(text: str, where: str) -> str:
    if len(text) > MAX_LABEL:
        raise InputError(f"{where}: o texto passa de {MAX_LABEL} caracteres. Encurte-o.")
    return one_line(text)


def nicknames(words: list[str], where: str) -> tuple[str, str]:
    """Two words, or one with a comma. A nickname that holds a comma needs the first way."""
    pieces = words if len(words) == 2 else " ".join(words).split(",")
    found = [label(piece, where).strip(", ") for piece in pieces]
    if len(found) != 2 or not all(found):
        raise InputError(
            f"{where}: são dois apelidos, o do técnico da casa e o do visitante. Escreva-os entre "
            'aspas e com vírgula, como em "Zé 10,Lari".'
        )
    if nickname_key(found[0]) == nickname_key(found[1]):
        raise InputError(f"{where}: {quoted(found[0])} não pode ser o técnico dos dois times.")
    return found[0], found[1]


def assignment(text: str, where: str, example: str) -> tuple[str, str]:
    name, _, value = text.rpartition("=")
    if not name.strip() or not value.strip():
        raise InputError(
            f"{where}: não entendi {quoted(text)}. Escreva como em {where} {example}, "
            "entre aspas se o nome tiver espaço."
        )
    return name.strip(), value.strip()


def bonuses(texts: list[str] | None, where: str) -> tuple[Term, ...]:
    """Each is `2`, or `-4:duplo 1` with its name for the post."""
    terms = []
    for text in texts or ():
        number, _, name = text.partition(":")
        value = integer(number, where, -MAX_FIGURE)
        terms.append(Term(TermKind.BONUS, value, label=label(name, where)))
    return tuple(terms)


MAX_SETTING = 1_000_000


def house_rules_in(table: dict[str, Any], where: str) -> HouseRules:
    # A rules file may keep the heading that the same keys have in narrador.toml.
    for heading in ("rules", "regras"):
        if list(table) == [heading] and isinstance(table[heading], dict):
            table = table[heading]
    chosen: dict[str, Any] = {}
    for key, value in table.items():
        name = choice(key, "house rule", f"{where}, regra da casa")
        if name in chosen:
            raise InputError(f"{where}: a regra {key} aparece duas vezes. Deixe uma só.")
        chosen[name] = _value(name, str(value), f"{where}, {key}")
    return HouseRules(**chosen)


def _value(name: str, text: str, where: str) -> str | int | bool:
    default = HouseRules._field_defaults[name]
    if type(default) is int:
        return integer(text, where, 1, MAX_SETTING)
    word = choice(text, f"house.{name}", where)
    return word == "true" if type(default) is bool else word
