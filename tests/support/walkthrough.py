"""The match of the narrator's guide. Every state here was worked out by hand from the book."""

RULES = "jogadas_por_tempo = 3\n"
A, C = "Aurora", "Cometa"
# The command, then what holds after it: score, ball, what is owed, and (PC, sector) of players.
STEPS = [
    ("partida nova aurora cometa --regras regras.toml", (0, 0), None, "toss", {}),
    ("partida sorteio --dados 6,2", (0, 0), (A, "mc"), "play", {"Mateus": (10, "mc-adv")}),
    # 8 + 10 beats 7 + 6. One sector is free for Mateus, Rui and Caio.
    (
        "ataque Paulo Jorge Mateus --contra Rui Caio --dados 5,5,3,4,2,6",
        (0, 0),
        (A, "mc-adv"),
        "play",
        {"Paulo": (9, "mc"), "Mateus": (10, "mc"), "Rui": (9, "mc-adv"), "Caio": (10, "mc-adv")},
    ),
    ("gastar casa avancar bonus", (0, 0), (A, "int-adv"), "play", {}),
    # 8 + 7 + 2 beats 7 + 8. Mateus pays 1 for two sectors, and 1 as the principal.
    (
        "ataque Mateus Quinho --contra Bruno Tadeu --intencao chute --dados 4,3,2,6,2,5",
        (0, 0),
        (A, "int-adv"),
        "shot",
        {"Mateus": (8, "int-adv"), "Quinho": (10, "int-adv"), "Bruno": (9, "int")},
    ),
    ("chute Mateus --dados 6,3", (1, 0), (C, "mc"), "play", {"Mateus": (8, "mc-adv")}),
    # 8 + 5 loses to 6 + 11 by 4: second degree, and Paulo runs one free sector.
    (
        "ataque Rui Gilmar --contra Paulo Osvaldo --dados 2,3,4,6,5,8",
        (1, 0),
        (A, "int-adv"),
        "play",
        {"Rui": (8, "mc"), "Paulo": (8, "int-adv"), "Osvaldo": (9, "mc-adv")},
    ),
    ("falta --cartao amarelo", (1, 0), (C, "mc"), "play", {"Paulo": (8, "int-adv")}),
    (
        "partida intervalo",
        (1, 0),
        (C, "mc"),
        "play",
        {"Paulo": (10, "mc"), "Osvaldo": (11, "int"), "Bruno": (11, "ga"), "Zeca": (12, "mc-adv")},
    ),
    ("substituir fora Álvaro Yuri", (1, 0), (C, "mc"), "play", {"Yuri": (12, "mc-adv")}),
    # The defence's double 1 gives the play away, and the attack's double 7 gives 7 ME.
    (
        "ataque Caio Gilmar --contra Jorge --intencao conduzir --dados 7,7,1,1,1,2",
        (1, 0),
        (C, "mc-adv"),
        "play",
        {"Caio": (11, "mc-adv"), "Gilmar": (12, "mc-adv"), "Jorge": (11, "mc-adv")},
    ),
    ("gastar fora avancar pressao", (1, 0), (C, "int-adv"), "play", {}),
    # 8 + 7 beats 6 + 11 - 1 - 4.
    (
        "ataque Gilmar Zeca --contra Heitor Cauã --intencao cruzamento --dados 3,4,5,6,5,1",
        (1, 0),
        (C, "int-adv"),
        "cross",
        {"Gilmar": (11, "int-adv"), "Heitor": (11, "int"), "Cauã": (12, "int")},
    ),
    # 8 + 11 beats 7 + 7 - 1, and a 4 is a header. Yuri pays 1 for two sectors.
    (
        "cruzamento Gilmar Yuri --contra Heitor Damião --dados 6,5,2,3,4,3,4",
        (1, 0),
        (C, "ga-adv"),
        "shot",
        {"Gilmar": (10, "ga-adv"), "Yuri": (11, "ga-adv"), "Heitor": (10, "ga")},
    ),
    # 4 + 1 beats the nervous keeper's 3 + 1.
    ("chute Gilmar --dados 4,3", (1, 1), (A, "mc"), "play", {"Yuri": (11, "mc-adv")}),
    (
        "ataque Jorge --contra Rui --dados 8,7,4,2,3,1",
        (1, 1),
        (A, "mc-adv"),
        "play",
        {"Jorge": (10, "mc")},
    ),
    ("desfazer", (1, 1), (A, "mc"), "play", {"Jorge": (11, "mc"), "Rui": (10, "mc")}),
    (
        "ataque Paulo Mateus --contra Rui --intencao chute --dados 8,7,4,2,3,1",
        (1, 1),
        (A, "mc"),
        "shot",
        {"Paulo": (9, "mc"), "Mateus": (10, "mc"), "Rui": (9, "mc-adv")},
    ),
    # 5 - 2 is a medium shot, which a keeper's 8 misjudges.
    ("chute Mateus --dados 5,8", (2, 1), (C, "mc"), "play", {}),
    ("partida fim", (2, 1), (C, "mc"), None, {}),
]
