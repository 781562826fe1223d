"""A league's table, for a person at a terminal."""

from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from narrador.cli.console.widgets import table
from narrador.reading import words
from narrador.templates.documents.frame import Document

_COLOURS = {"V": "green", "E": "yellow", "D": "red"}


def _cells(row: Document) -> list[Text | str]:
    figures = (
        row[key] for key in ("played", "wins", "draws", "losses", "goals_for", "goals_against")
    )
    return [
        str(row["position"]),
        Text(row["team"], "green" if row["advances"] else ""),
        Text(str(row["points"]), "bold"),
        *map(str, figures),
        words.signed(row["goal_difference"]),
        Text.assemble(*((letter, _COLOURS[letter]) for letter in row["form"])),
    ]


def parts(document: Document) -> list[RenderableType]:
    found: list[RenderableType] = [Text(document["league"], "bold")]
    if document["champion"]:
        found.append(Text(f"O título é de {document['champion']}!", "bold green"))
    for group, rows in groupby(document["table"], lambda row: row["group"]):
        grid = table(
            "", f"Grupo {group}" if group else "Time", *"PJVED", "GP", "GC", "SG", "Últimos"
        )
        for row in rows:
            grid.add_row(*_cells(row))
        found += ["", grid]
    found += [Text(f"{note}.", "dim") for note in (*document["notes"], *document["tiebreaks"])]
    for phase in document["bracket"]:
        found += [
            "",
            Text(words.sentence(phase["name"]), "bold"),
            *(Text(tie["text"]) for tie in phase["ties"]),
        ]
    return found
