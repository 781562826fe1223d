"""The desk's own questions. Each ends in an ordinary command."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from narrador.cli.app import run_command
from narrador.cli.console import errors
from narrador.cli.console.dialogue import BY_NUMBER, Asking, Dialogue, Question, is_yes, pick
from narrador.cli.context import settings
from narrador.cli.context.workspace import Workspace
from narrador.cli.running import league, shelf
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.sheets import load
from narrador.reading.words import listing
from narrador.templates.documents.frame import Document
from narrador.templates.teller import document

Choice = tuple[str, Callable[[], Dialogue]]
_FIXTURES_OFFERED = 10
_KINDS = {
    "Comum: dados do fórum, ou do programa": [],
    "Com prova: qualquer um confere as contas pelo tópico": ["--proof"],
    "Lacrada: com prova, e o programa rola dados que todos conferem no fim": ["--sealed"],
}


def confirm_undo(work: Workspace) -> Dialogue:
    """An annulment is itself posted and cannot be taken back, so no stray key may give one."""
    match = work.match(None)
    with match.transaction(rehearsal=True):
        undone = [document(entry)["annulled"] for entry in match.undo()]
    named = listing(f"nº {entry['entry']} ({entry['summary']})" for entry in undone)
    question = Question("Enter anula", f"Anula o registro {named}.", default="Desfazer")
    while not is_yes((yield question)):
        question = question._replace(complaint="Tecle Enter para anular, ou Esc para desistir.")
    run_command(["undo"], work)


def _kind() -> Asking[list[str]]:
    question = Question(BY_NUMBER, "Que tipo de partida?", list(_KINDS))
    return list(_KINDS.values())[(yield from pick(question))]


def _open(path: str, work: Workspace) -> Dialogue:
    run_command(["desk", f"--match={path}"], work)
    yield from ()


def _play(book: Path, number: int, teams: list[str], work: Workspace) -> Dialogue:
    kind = yield from _kind()
    run_command(
        ["league", "play", f"--league={book}", f"--round={number}", *kind, "--", *teams], work
    )


def _sheet(whose: str, work: Workspace) -> Asking[tuple[str, bool]]:
    """Its name, and whether it names a manager."""
    own = [str(path) for path in load.sheets_in(Path()) if path != settings.SETTINGS_FILE]
    names = [*own, *load.samples()]
    options = [*own, *(f"{name} (time de exemplo)" for name in load.samples())]
    question = Question(f"{BY_NUMBER}, ou outro arquivo", f"Qual é a ficha {whose}?", options)
    while True:
        typed = (yield question).strip().strip('"')
        name = {str(number): name for number, name in enumerate(names, 1)}.get(typed, typed)
        try:
            if not name:
                raise InputError(f"Digite um número de 1 a {len(names)}.")
            return name, bool(work.sheet(name, work.house_rules(None)).manager)
        except (InputError, OSError) as error:
            question = question._replace(complaint=errors.describe(error)[0])


def _managers() -> Asking[list[str]]:
    text = "Quais são os apelidos dos técnicos no fórum? O da casa primeiro, como em: Zé 10, Lari"
    question = Question("Digite os dois, ou tecle só Enter para deixar para depois", text)
    while typed := (yield question).strip().replace('"', ""):
        try:
            values.nicknames([typed], "Técnicos")
            return [f"--managers={typed}"]
        except InputError:
            question = question._replace(complaint="São dois apelidos, com uma vírgula no meio.")
    return []


def _new(work: Workspace) -> Dialogue:
    home, knows_home = yield from _sheet("do time da casa", work)
    away, knows_away = yield from _sheet("do visitante", work)
    managers = [] if knows_home and knows_away else (yield from _managers())
    kind = yield from _kind()
    run_command(["match", "new", *managers, *kind, "--", home, away], work)


def _existing(match: Document, work: Workspace) -> Choice:
    score = f"{match['home']} {match['score']['home']} x {match['score']['away']} {match['away']}"
    verb = "Rever" if match["finished"] else "Continuar"
    about = " · ".join(filter(None, (score, match["clock"], match["file"])))
    return f"{verb} {about}", partial(_open, match["file"], work)


def _fixtures(work: Workspace) -> Iterator[Choice]:
    for path, book in league.leagues(work, None):
        season = book.season
        work.notify(*book.notices())
        for game in islice(filter(season.awaits, season.round_of), _FIXTURES_OFFERED):
            games = season.round_of[game]
            about = f"{season.title(game)} · {games.name} · {season.opening.name}"
            teams = [season.names[game.home], season.names[game.away]]
            yield f"Começar {about}", partial(_play, path, games.number, teams, work)


def choose_match(work: Workspace) -> Dialogue:
    matches = shelf.listed(Path(), work)
    matches.sort(key=lambda match: -Path(match["file"]).stat().st_mtime)
    choices: list[Choice] = [
        *(_existing(match, work) for match in matches if not match["finished"]),
        *_fixtures(work),
        ("Começar uma partida nova", partial(_new, work)),
        *(_existing(match, work) for match in matches if match["finished"]),
    ]
    question = Question(
        f"{BY_NUMBER}, ou um comando",
        "O que você vai narrar?",
        [option for option, _ in choices],
        suggested="" if all(match["finished"] for match in matches) else "1",
    )
    yield from choices[(yield from pick(question))][1]()
