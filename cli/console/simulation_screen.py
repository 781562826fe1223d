"""A simulation's results, for a person at a terminal."""

from rich.console import RenderableType
from rich.text import Text

from narrador.cli.console.widgets import bar, table
from narrador.reading import words
from narrador.templates.documents.frame import Document


def _details(figures: Document) -> list[RenderableType]:
    scores = table("Placar", "", "Jogos")
    for score in figures["scores"]:
        scores.add_row(
            f"{score['home']} x {score['away']}", bar(score["bar"], 30), score["percent"]
        )
    scorers = table("Quem marca", "Time", "Gols por jogo")
    for scorer in figures["scorers"]:
        scorers.add_row(Text(scorer["label"]), Text(scorer["team"]), scorer["per_match"])
    legs = [Text(f"{team['team']} termina com {team['text']}.") for team in figures["tiredness"]]
    return ["", scores, "", scorers, "", *legs]


def _rules(letter: str, figures: Document) -> Text:
    named = "; ".join(rule["text"] for rule in figures["house_rules"]) or "as regras padrão"
    return Text(f"Regras{letter}: {named}.", "bold")


def parts(document: Document) -> list[RenderableType]:
    games, other = words.counted(document["matches"], "jogo"), document["compared"]
    title = Text(f"{document['home']} x {document['away']}, {games}", "bold")
    foot = Text(
        f"\n± é a margem de erro, com 95% de confiança. Semente: {document['seed']}.", "dim"
    )
    if other is None:
        results = table("Resultado", "")
        for estimate in document["estimates"]:
            results.add_row(Text(estimate["name"]), estimate["text"])
        return [title, _rules("", document), "", results, *_details(document), foot]
    results = table("Resultado", "Regras A", "Regras B", "De A para B")
    for first, second, change in zip(
        document["estimates"], other["estimates"], document["differences"], strict=True
    ):
        verdict = Text(
            change["text"] + (", clara" if change["is_clear"] else ""),
            "yellow" if change["is_clear"] else "dim",
        )
        results.add_row(Text(first["name"]), first["text"], second["text"], verdict)
    runs = (
        ("", _rules(f" {letter}", run), *_details(run))
        for letter, run in (("A", document), ("B", other))
    )
    return [title, "", results, *(part for run in runs for part in run), foot]
