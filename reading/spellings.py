"""Each value's English name, and how it is typed in Portuguese. Messages show the first.

They are matched without regard to case or accents.
"""

from ..rules.house import WORDING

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
