"""Sheets for a league of any size, and its table by team."""

from support.running import write


def sheets(*names):
    body = (
        "1 GO Ari (HA 4, CE 3, PC 10)\n9 AT Tuca (HA 5, CE 3, PC 10)\n8 ME Zé (HA 4, CE 3, PC 10)"
    )
    return [write(f"t{number}.txt", f"Time: {name}\n{body}") for number, name in enumerate(names)]


def rows(narrador, *words):
    return {row["team"]: row for row in narrador.json("league table", *words)["table"]}
