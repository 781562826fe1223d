"""Rich views, for a person at a terminal. Users' text goes in as `Text`, never as markup."""

from rich import box
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from narrador.cli.console.widgets import bar, table
from narrador.reading import words
from narrador.templates.documents.frame import Document

_FULL_BAR_PC = 10


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _topic(topic: "Document") -> Panel:
    parts: list[RenderableType] = [Text(topic["body"])]
    for header, *rows in topic["tables"]:
        grid = table(*header)
        for cells in rows:
            grid.add_row(*cells)
        parts += ["", grid]
    if topic["reason"]:
        parts += ["", Text(f"Por quê: {topic['reason']}", "italic")]
    source = (
        "regra do livro" if topic["source"] == "book" else f"interpretação nossa: {topic['id']}"
    )
    return Panel(Group(*parts), title=Text(topic["title"], "bold"), subtitle=Text(source))


def _rule(document: "Document") -> list[RenderableType]:
    if document["listing"]:
        grid = table("Assunto", "Origem", "Nome curto")
        for topic in document["topics"]:
            source = "livro" if topic["source"] == "book" else "interpretação"
            grid.add_row(topic["title"], source, topic["id"])
        return [grid, "", "Pergunte com as suas palavras: narrador regra duplo 8"]
    related = "; ".join(topic["title"] for topic in document["see_also"])
    return [*map(_topic, document["topics"]), *([f"Veja também: {related}."] if related else [])]


def _odds(document: "Document") -> list[RenderableType]:
    parts: list[RenderableType] = [Text(f"Chances: {document['subject']}", "bold")]
    sections = {
        "Resultado": document["chances"],
        "Em detalhe": document["details"],
        "Gol, chutando de": document["sector_chances"],
    }
    for title, rows in sections.items():
        grid = table(title, "", "Chance", "Exata")
        for row in rows:
            name = words.sentence(row["name"])
            grid.add_row(name, bar(row["value"], 20), row["percent"], row["fraction"])
        parts += ["", grid] if rows else []
    return parts


def _squad(team: "Document") -> Panel:
    grid = table("Atleta", "PC", "", "Setor")
    for player in team["players"]:
        name = Text(player["label"]).append(" ■" if player["yellow_cards"] else "", "yellow")
        color = "red" if player["penalty"] else "green"
        gauge = bar(player["pc"] / _FULL_BAR_PC, 8, color)
        grid.add_row(name, str(player["pc"]), gauge, player["sector"])
    lines = (
        ("Gols", [goal["label"] for goal in team["goals"]]),
        ("Banco", team["bench"]),
        ("Vermelho", team["sent_off"]),
    )
    notes = [Text(f"{title}: {', '.join(names)}", "dim") for title, names in lines if names]
    title = Text(f"{team['name']} · CE {words.signed(team['ce'])}", "bold")
    return Panel(Group(grid, *notes), title=title)


def _pitch(document: "Document") -> Table:
    field = document["field"]
    pitch = Table(box=box.SQUARE, expand=True, border_style="green")
    for sector in field["sectors"]:
        pitch.add_column(sector["name"], justify="center", ratio=1)
    ball = Text("• »" if field["rightwards"] else "« •", "bold yellow")
    pitch.add_row(*(ball if s["ball"] and document["ball"] else "" for s in field["sectors"]))
    return pitch


def reminders(document: "Document") -> list[str]:
    lines = [f"{o['team']} tem {o['points']} ME para gastar." for o in document["special_offers"]]
    lines += [f"Vale para {p['team']}: {'; '.join(p['effects'])}." for p in document["pending"]]
    may_whistle = document["match"] and document["match"]["time_up"] and document["next"] == "play"
    return [*lines, *(["Acabou o tempo. O narrador já pode apitar."] if may_whistle else [])]


def _status(document: "Document") -> list[RenderableType]:
    match, ball = document["match"], document["ball"]
    assert match is not None
    score = f"{match['home']} {match['score']['home']} x {match['score']['away']} {match['away']}"
    squads = Table.grid(expand=True)
    squads.add_column(ratio=1)
    squads.add_column(ratio=1)
    squads.add_row(_squad(document["home"]), _squad(document["away"]))
    lines = [f"Bola: {ball['team']}, {words.in_sector(ball['sector'])}"] if ball else []
    lines += reminders(document)
    lines += [f"A seguir: {words.ACTIONS[document['next']]}"] if document["next"] else []
    heading = [Text(score, "bold", justify="center"), Text(match["clock"], justify="center")]
    return [*heading, _pitch(document), squads, *lines]


def drawn(document: Document) -> Group:
    if document["kind"] == "rule":
        parts = _rule(document)
    elif document["kind"] == "odds":
        parts = _odds(document)
    elif document["kind"] == "league_table":
        from narrador.cli.console import league_screen

        parts = league_screen.parts(document)
    elif document["kind"] == "simulate":
        from narrador.cli.console import simulation_screen

        parts = simulation_screen.parts(document)
    else:
        parts = _status(document)
    return Group(*parts)


def summarize(summary: str, suggestions: list[tuple[str, str]]) -> None:
    screen = console(stderr=True)
    screen.print()
    screen.print(Panel(Text(words.sentence(summary), "bold"), expand=False, border_style="green"))
    for purpose, command in suggestions:
        screen.print(Text(f"{purpose}:", "dim"))
        # Unwrapped and outside the panel, so that it can be copied whole.
        screen.print(Text(f"  {command}", "cyan"), soft_wrap=True)
