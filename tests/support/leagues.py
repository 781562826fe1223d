"""Sheets for a league of any size, and its table by team."""

from support.running import write

# They leave A first, and then B, C and D.
GROUP_GAMES = "A 1 x 0 B\nA 2 x 0 C\nA 3 x 0 D\nB 1 x 0 C\nB 2 x 0 D\nC 1 x 0 D\n"


def sheets(*names):
    body = (
        "1 GO Ari (HA 4, CE 3, PC 10)\n9 AT Tuca (HA 5, CE 3, PC 10)\n8 ME Zé (HA 4, CE 3, PC 10)"
    )
    return [write(f"t{number}.txt", f"Time: {name}\n{body}") for number, name in enumerate(names)]


def rows(narrador, *words):
    return {row["team"]: row for row in narrador.json("league table", *words)["table"]}


def squad(name, *players):
    """Each player is his shirt and his name. Number 1 keeps goal."""
    lines = (f"{'GO' if p.split()[0] == '1' else 'AT'},{p.replace(' ', ',', 1)},4" for p in players)
    return write(f"{name}.csv", "\n".join([name + ",,,", "posicao,camisa,nome,ha", *lines]))


def banned(narrador):
    found = narrador.json("league suspensions")["suspensions"]
    return {(ban["team"], ban["player"]): ban["matches"] for ban in found}


def goals(narrador):
    return [tuple(row.values()) for row in narrador.json("league scorers")["scorers"]]


def out_of(opening):
    return [player["player"] for player in opening["league"]["suspended"]]


def games(narrador):
    return [game["text"] for games in narrador.json("league fixtures")["rounds"] for game in games]
