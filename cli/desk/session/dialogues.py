"""The desk's own questions. Each ends in a call on the service."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from ....reading import values
from ....reading.errors import InputError
from ....reading.sheets import load
from ....reading.words import listing
from ....service import errors, settings, table
from ....service.competition import Competition, Pair, leagues
from ....service.press import Press
from ....service.table import Proof, Table
from ....service.workspace import Front, Workspace
from ....templates import proposals
from ....templates.proposals import Need
from ...console.dialogue import (
    BY_NUMBER,
    Asking,
    Dialogue,
    Finish,
    Question,
    is_yes,
    pick,
)
from .inbox import Known

Choice = tuple[str, Callable[[], Dialogue]]
_FIXTURES_OFFERED = 10
_KINDS = {
    "Comum: dados do fórum, ou do programa": Proof(),
    "Com prova: qualquer um confere as contas pelo tópico": Proof(lines=True),
    "Lacrada: com prova, e o programa rola dados que todos conferem no fim": Proof(sealed=True),
}


def _press(front: Front) -> Press:
    return Press(Workspace(front))


def confirm_undo(work: Workspace) -> Dialogue:
    """An annulment is itself posted and cannot be taken back, so no stray key may give one."""
    undone = Table(Press(work)).to_undo()
    named = listing(f"nº {entry.number} ({entry.account.summary})" for entry in undone)
    question = Question("Enter anula", f"Anula o registro {named}.", default="Desfazer")
    while not is_yes((yield question)):
        question = question._replace(complaint="Tecle Enter para anular, ou Esc para desistir.")
    return lambda front: Table(_press(front._replace(draft=""))).undo()


def _kind() -> Asking[Proof]:
    question = Question(BY_NUMBER, "Que tipo de partida?", list(_KINDS))
    return list(_KINDS.values())[(yield from pick(question))]


def _play(league: Path, pair: Pair) -> Dialogue:
    proof = yield from _kind()
    return lambda front: Competition(_press(front), str(league)).play(pair, proof)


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


def _managers() -> Asking[tuple[str, str] | None]:
    text = "Quais são os apelidos dos técnicos no fórum? O da casa primeiro, como em: Zé 10, Lari"
    question = Question("Digite os dois, ou tecle só Enter para deixar para depois", text)
    while typed := (yield question).strip().replace('"', ""):
        try:
            return values.nicknames([typed], "Técnicos")
        except InputError:
            question = question._replace(complaint="São dois apelidos, com uma vírgula no meio.")
    return None


def _new(work: Workspace) -> Dialogue:
    home, knows_home = yield from _sheet("do time da casa", work)
    away, knows_away = yield from _sheet("do visitante", work)
    managers = None if knows_home and knows_away else (yield from _managers())
    proof = yield from _kind()
    return lambda front: table.start(_press(front), (home, away), proof, managers=managers)


def _existing(known: Known, visit: Callable[[Path], Finish]) -> Choice:
    match = proposals.of_standing(known.standing)
    score = f"{match['home']} {match['score']['home']} x {match['score']['away']} {match['away']}"
    if match["topic"] and match["state"] != Need.FINISHED:
        parts = [f"{match['badge']} {score}", match["text"].partition(". ")[0], match["file"]]
    else:
        verb = "Rever" if match["finished"] else "Continuar"
        parts = [f"{verb} {score}", match["clock"], match["file"]]

    def chosen() -> Dialogue:
        yield from ()
        return visit(known.errand.path)

    return " · ".join(filter(None, parts)), chosen


def change_topic(old: str, new: str) -> Dialogue:
    question = Question("Enter troca", f"A partida já segue {old}.", default="Trocar de tópico")
    while old not in ("", new) and not is_yes((yield question)):
        question = question._replace(complaint="Tecle Enter para trocar, ou Esc para desistir.")
    return lambda front: Table(_press(front)).follow(new, None)


def _fixtures(work: Workspace) -> Iterator[Choice]:
    for path, book in leagues(work, None):
        season = book.season
        work.notify(*book.notices())
        for game in islice(filter(season.awaits, season.round_of), _FIXTURES_OFFERED):
            games = season.round_of[game]
            about = f"{season.title(game)} · {games.name} · {season.opening.name}"
            teams = [season.names[game.home], season.names[game.away]]
            yield f"Começar {about}", partial(_play, path, Pair(teams, str(games.number)))


def choose_match(
    work: Workspace, matches: Sequence[Known], visit: Callable[[Path], Finish]
) -> Dialogue:
    """The inbox. It opens on the first match that needs the narrator."""
    going = [known for known in matches if not known.standing.game.finished]
    over = [known for known in matches if known not in going]
    others: list[Choice] = [*_fixtures(work), ("Começar uma partida nova", partial(_new, work))]
    choices = [*(_existing(k, visit) for k in going), *others, *(_existing(k, visit) for k in over)]
    rows = [*going, *[None] * len(others), *over]
    urgent = (n for n, k in enumerate(rows, 1) if k and k.errand.turn and k.standing.is_urgent)
    newest = max(going, key=lambda known: known.errand.since, default=None)
    question = Question(
        f"{BY_NUMBER}, ou um comando",
        "O que você vai narrar?",
        [option for option, _ in choices],
        suggested=str(next(urgent, going.index(newest) + 1 if newest else "")),
        matches=[known and known.standing for known in rows],
    )
    return (yield from choices[(yield from pick(question))][1]())
