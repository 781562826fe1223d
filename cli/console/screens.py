"""Rich views and prompts, for a person at a terminal. Users' text goes in as `Text`, not markup."""

from collections.abc import Callable, Iterator
from itertools import groupby

from rich import box
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from ...reading import words
from ...reading.text import drop_controls, fold
from ...reading.words import sentence
from ...templates.documents.frame import Document
from . import terminal
from .dialogue import NEXT_INTENT, Dialogue, Finish, Question, Reading, is_leaving


def text(words: str, style: str = "") -> Text:
    """Users' words, as neither markup nor a terminal's codes."""
    return Text(drop_controls(words), style)


def table(*titles: str | Text) -> Table:
    columns = (Column(title) for title in titles)
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def bar(share: float, width: int, color: str = "green") -> ProgressBar:
    return ProgressBar(1, share, width, complete_style=color, finished_style=color)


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


def _league(document: Document) -> list[RenderableType]:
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


def _simulation(document: Document) -> list[RenderableType]:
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
    source = "regra do livro" if topic["source"] == "book" else "interpretação nossa"
    return Panel(Group(*parts), title=Text(topic["title"], "bold"), subtitle=Text(source))


def _rule(document: "Document") -> list[RenderableType]:
    if document["listing"]:
        grid = table("Assunto", "Origem")
        for topic in document["topics"]:
            source = "livro" if topic["source"] == "book" else "interpretação"
            grid.add_row(topic["title"], source)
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
        parts = _league(document)
    elif document["kind"] == "simulate":
        parts = _simulation(document)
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


# Of words with no mark on them, only the ends of a long stretch are shown.
_ENDS_SHOWN = 120
_ROLES = {"principal": "bold reverse green", "support": "bold green", "out": "strike red"}
_SIGNS = {"principal": "★", "support": "+", "out": "-"}
# Makes a piece of text give that answer when it is clicked, where the front can.
Link = Callable[[Text, str], Text]


def _grade(document: Document) -> Text:
    if document["doubts"]:
        return text(" EM DÚVIDA ", "bold reverse red").append(" responda abaixo", "not reverse")
    if document["certain"]:
        return Text.assemble((" CERTA ", "bold reverse green"), " as ordens estão na forma curta")
    return Text.assemble((" SUGESTÃO ", "bold reverse yellow"), " confira com o que foi escrito")


def _source(source: Document, reading: Reading, link: Link) -> Text:
    """A manager's own words, with each name marked where it stands."""
    letters = {key.player: key.letter for key in reading.keys if key.side == source["side"]}
    shown = Text.assemble(text(source["author"], "bold"), ": ")
    for span in source["spans"]:
        said, role = span["text"], span["role"]
        if len(said) > 3 * _ENDS_SHOWN:
            said = f"{said[:_ENDS_SHOWN]} (…) {said[-_ENDS_SHOWN:]}"
        piece = text(_SIGNS.get(role, "") + said, _ROLES.get(role, "cyan" if role else ""))
        is_a_key = role in _ROLES and span["index"] in letters
        shown.append(link(piece, letters[span["index"]]) if is_a_key else piece)
    return shown


def _evidence(part: Document) -> Text:
    value = text(part["value"], "italic yellow" if part["assumed"] else "bold")
    is_other = fold(part["words"]) not in ("", fold(part["value"].removesuffix(" (principal)")))
    said = text(f"«{part['words']}»" * is_other, "cyan")
    return Text(" ").join(
        filter(None, (value, said, text("presumido" * part["assumed"], "yellow")))
    )


def _step(number: int, step: Document) -> Iterator[Text]:
    yield text(f"{number}. {sentence(step['summary'])}", "bold green")
    for role, parts in groupby(step["evidence"], lambda part: part["role"]):
        if role != "Ordem" or step["evidence"][0]["assumed"]:
            yield Text.assemble(text(f"{role}: "), Text("; ").join(map(_evidence, parts)))


def _strokes(reading: Reading, link: Link) -> Iterator[Text]:
    for _, keys in groupby(reading.keys, lambda key: key.side):
        chips = (
            Text.assemble(
                link(
                    text(f"{key.letter}{'★' if key.role == 'principal' else '☆'}", "blue"),
                    key.letter.upper(),
                ),
                link(
                    text(
                        key.name.replace(" ", "\N{NO-BREAK SPACE}"),
                        "" if key.role == "out" else _ROLES[key.role],
                    ),
                    key.letter,
                ),
            )
            for key in keys
        )
        yield Text("  ").join(chips)
    if reading.intents:
        styles = {reading.intent: _ROLES["principal"]}
        intents = (link(text(i, styles.get(i, "")), NEXT_INTENT + i) for i in reading.intents)
        yield Text("  ").join([link(text(NEXT_INTENT, "blue"), NEXT_INTENT), *intents])


def proposal(reading: Reading, link: Link = lambda shown, _answer: shown) -> list[Text]:
    """The managers' words come first, since a suggestion is to be judged by them."""
    document = reading.document
    how = "A letra põe ou tira; a maiúscula faz o principal"
    return [
        *(text(sentence(alert), "bold reverse red") for alert in reading.alerts),
        _grade(document),
        *(_source(source, reading, link) for source in document["sources"]),
        *(
            row
            for number, step in enumerate(document["proposal"], 1)
            for row in _step(number, step)
        ),
        *(text(f"Observação: {note}", "yellow") for note in document["notes"]),
        *[text(how + "; + muda a intenção:" * bool(reading.intents), "dim")] * bool(reading.keys),
        *_strokes(reading, link),
    ]


def _show(question: Question) -> None:
    numbered = list(enumerate(question.options, 1))
    if question.default:
        offered = ", ".join(f"{number} {option}" for number, option in numbered)
        terminal.tell(f"\n{question.text} {offered}.")
    elif question.text:
        rows = (text(f"  {number}. {option}") for number, option in numbered)
        console(stderr=True).print(Group("", text(question.text, "bold yellow"), *rows))


def converse(dialogue: Dialogue) -> Finish | None:
    reading = None
    try:
        question = next(dialogue)
        while True:
            if question.reading and question.reading is not reading:
                console(stderr=True).print(Group("", *proposal(reading := question.reading)))
            if question.complaint:
                terminal.tell(question.complaint)
            else:
                _show(question)
            answer = terminal.ask(f"{question.prompt} (n sai): ")
            if answer is None or is_leaving(answer):
                return None
            question = dialogue.send(answer)
    except StopIteration as end:
        finish: Finish | None = end.value
        return finish
