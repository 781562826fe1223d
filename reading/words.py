"""The Portuguese names of things, shared by posts, errors and the rule lookup."""

import re
from collections.abc import Iterable, Sequence

from ..rules.orders import SpecialMove
from ..rules.state import Game, TeamState

_GENDERED = re.compile(r"\((\w*)/(\w+)\)")
SECTORS = {
    "ga": "própria grande área",
    "int": "própria intermediária",
    "mc": "próprio meio de campo",
    "mc-adv": "meio de campo adversário",
    "int-adv": "intermediária adversária",
    "ga-adv": "grande área adversária",
}
OUTCOMES = {
    "success": "ataque vence",
    "steal": "roubada de bola",
    "counterattack": "contra-ataque",
    "offside": "impedimento",
    "foul": "falta",
    "goal": "gol",
    "out": "para fora",
    "held": "defesa sem rebote",
    "rebound": "rebote",
    "corner": "escanteio",
    "throw_in": "lateral",
    "recovered": "defesa fica com a bola",
    "near_post": "bola na primeira trave",
    "header": "cabeçada",
    "spectacular": "jogada espetacular",
    "far_post": "bola depois da segunda trave",
}
ACTIONS = {
    "toss": "sorteio",
    "play": "jogada",
    "shot": "chute",
    "cross": "cruzamento",
    "penalty": "pênalti",
    "end": "apito final",
}
SHOTS = {
    "kick": "chute",
    "header": "cabeçada",
    "spectacular": "jogada espetacular",
    "penalty": "pênalti",
}
INTENTS = {
    "advance": "avançar a bola",
    "carry": "conduzir a bola",
    "shot": "chutar a gol",
    "cross": "cruzar",
    "hold": "segurar a bola",
    "back": "recuar a bola",
}
# As the short form has them.
INTENT_WORDS = {
    "advance": "avançar",
    "carry": "conduzir",
    "shot": "chute",
    "cross": "cruzamento",
    "hold": "segurar",
    "back": "recuar",
}
# As a manager orders them. Proof lines have them too, so they never change.
MOVE_WORDS = {
    SpecialMove.FORWARD: "avançar",
    SpecialMove.BACK: "recuar",
    SpecialMove.BONUS: "bônus",
    SpecialMove.CROWD: "torcida",
    SpecialMove.FORCE_UP: "mais-força",
    SpecialMove.FORCE_DOWN: "menos-força",
    SpecialMove.PRESSURE: "pressão",
}
SPECIAL_MOVES = {
    "forward": "avançar um setor",
    "back": "recuar um setor",
    "bonus": "+2 na próxima jogada",
    "crowd": "levantar a torcida",
    "force-up": "+2 na força",
    "force-down": "-2 na força",
    "pressure": "ativar a pressão",
}
DICE = {
    "attack_first": "o 1º dado do ataque",
    "attack_second": "o 2º dado do ataque",
    "attack_force": "o dado de força do ataque",
    "defense_first": "o 1º dado da defesa",
    "defense_second": "o 2º dado da defesa",
    "defense_force": "o dado de força da defesa",
    "cross_table": "o dado da tabela do cruzamento",
    "shooter": "o dado de força de quem finaliza",
    "keeper": "o dado de força de quem está no gol",
    "loose_attack": "o dado do ataque na disputa da sobra (rebote ou segunda trave)",
    "loose_defense": "o dado da defesa na disputa da sobra (rebote ou segunda trave)",
    "toss_home": "o dado do time da casa no sorteio",
    "toss_away": "o dado do visitante no sorteio",
    "free": "mais um dado da rolagem",
}
DICE_ROLES = {
    **dict.fromkeys(("attack_first", "attack_second", "attack_force", "shooter"), "ataque"),
    **dict.fromkeys(("defense_first", "defense_second", "defense_force", "keeper"), "defesa"),
    "cross_table": "tabela",
    "loose_attack": "ataque na sobra",
    "loose_defense": "defesa na sobra",
    "toss_home": "time da casa",
    "toss_away": "visitante",
    "free": "rolagem",
}
SHOT_STRENGTHS = {"weak": "fraco", "medium": "médio", "strong": "forte", "extreme": "muito forte"}
KEEPER_REACTIONS = {
    "weak": "não sai do meio do gol",
    "medium": "se posiciona bem",
    "strong": "sai de soco",
    "extreme": "vai no reflexo",
}
POSITIONS = {
    "GO": "goleiro",
    "ZG": "zagueiro",
    "LT": "lateral",
    "VO": "volante",
    "ME": "meia",
    "AT": "atacante",
}
TIEBREAKS = {
    "wins": "vitórias",
    "goal-difference": "saldo de gols",
    "goals": "gols marcados",
    "head-to-head": "confronto direto",
    "cards": "menos cartões",
    "name": "ordem alfabética",
}


def _with_preposition(sector: str, masculine: str, feminine: str) -> str:
    return f"{masculine if sector.startswith('mc') else feminine} {SECTORS[sector]}"


def in_sector(sector: str) -> str:
    return _with_preposition(sector, "no", "na")


def from_sector(sector: str) -> str:
    return _with_preposition(sector, "do", "da")


def to_sector(sector: str) -> str:
    return _with_preposition(sector, "para o", "para a")


def listing(items: Iterable[object], conjunction: str = "e") -> str:
    texts = [str(item) for item in items]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}"


def abridged(items: Sequence[object], most: int) -> str:
    """`a, b e mais 3`"""
    return listing([*items[:most], f"mais {len(items) - most}"] if items[most:] else items)


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def inflect(text: str, feminine: bool) -> str:
    """`(o/a) goleir(o/a)`. Call it before any user's text is put in."""
    return _GENDERED.sub(r"\2" if feminine else r"\1", text)


def sentence(text: str) -> str:
    """Unlike `str.capitalize`, leaves names and initials alone."""
    return text[:1].upper() + text[1:]


def label(team: TeamState, index: int) -> str:
    """The sheet's name, with the shirt number if a team-mate has the same."""
    sheet = team.players[index].sheet
    names = [player.sheet.name.casefold() for player in team.players]
    return f"{sheet.name} nº {sheet.number}" if names.count(names[index]) > 1 else sheet.name


def all_women(team: TeamState) -> bool:
    return all(player.sheet.feminine for player in team.players)


def half_name(game: Game, half: int) -> str:
    if game.extra_time_from and game.is_extra(half):
        return f"{half - game.extra_time_from + 1}º tempo da prorrogação"
    return f"{half}º tempo"
