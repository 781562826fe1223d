"""Each value's English name, and how it is typed in Portuguese. Messages show the first.

They are matched without regard to case or accents.
"""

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
    "next": {
        "play": ("jogada",),
        "shot": ("chute",),
        "cross": ("cruzamento",),
        "penalty": ("penalti",),
    },
    "format": {"bbcode": ("bbcode",), "text": ("texto",), "json": ("json",)},
    "forum": {"forumeiros": ("forumeiros", "forumotion"), "phpbb": ("phpbb",)},
    "setting": {"forum": ("forum",), "templates": ("modelos",), "rules": ("regras",)},
    "house rule": {
        "movement": ("movimento",),
        "tired_players": ("cansados",),
        "defender_pays": ("defensor_paga",),
        "offside": ("impedimento",),
        "pressure": ("pressao",),
        "shot_force": ("forca_do_chute",),
        "fouls": ("faltas",),
        "starting_pc": ("pc_inicial",),
        "plays_per_half": ("jogadas_por_tempo",),
        "rest": ("descanso",),
        "keeper_nerves": ("nervos_do_goleiro",),
    },
    "house.movement": {"table": ("tabela",), "per-sector": ("por-setor",)},
    "house.tired_players": {"all": ("todos",), "principal": ("principal",)},
    "house.defender_pays": {"true": ("sim",), "false": ("nao",)},
    "house.offside": {
        "opposing-half": ("campo-adversario",),
        "from-midfield": ("desde-o-meio",),
    },
    "house.pressure": {"once": ("uma-vez",), "stacks": ("acumula",)},
    "house.shot_force": {"new": ("nova",), "play": ("da-jogada",)},
    "house.rest": {"full": ("inteiro",), "capped": ("ate-a-ficha", "limitado")},
    "house.keeper_nerves": {"true": ("sim",), "false": ("nao",)},
    "house.fouls": {"flag": ("avisar",), "auto": ("automatica",)},
}
