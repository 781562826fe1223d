"""The questions that open a match or a league, so that neither needs a command."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from ....league import draw
from ....league.records import Regulations, System
from ....match.notes import Notes
from ....reading import deadlines, files, values
from ....reading.errors import InputError
from ....reading.people import WhoIsWho
from ....reading.sheets import load
from ....reading.thread.addresses import topic_at
from ....reading.words import listing
from ....service import competition, errors, lookups, sheets, table, workspace
from ....service.competition import Competition, Pair
from ....service.press import Press
from ....service.table import Proof
from ....service.workspace import Front, Workspace
from ...console.dialogue import BY_NUMBER, Asking, Dialogue, Question, confirmed, is_yes, pick

T = TypeVar("T")
_KINDS = {
    "Comum: dados do fórum, ou do programa": Proof(),
    "Com prova: qualquer um confere as contas pelo tópico": Proof(lines=True),
    "Lacrada: com prova, e o programa rola dados que todos conferem no fim": Proof(sealed=True),
}
_RULES = {
    "As do livro": None,
    "Jogo equilibrado: o setor e a HA pesam no chute, e cruzar compensa": "equilibrado",
}
_SYSTEMS = {
    "Pontos corridos, só ida": System.SINGLE,
    "Pontos corridos, ida e volta": System.DOUBLE,
    "Copa, no mata-mata": System.CUP,
    "Grupos, e depois mata-mata": System.GROUPS,
}
_ENOUGH = "Não há mais times"
_LATER = "ou tecle só Enter para deixar para depois"
_NICKNAME = partial(values.label, where="Apelido")


def press_for(front: Front) -> Press:
    return Press(Workspace(front))


def _one_of(text: str, options: dict[str, T]) -> Asking[T]:
    question = Question(BY_NUMBER, text, list(options), suggested="1")
    return list(options.values())[(yield from pick(question))]


def _typed(text: str, prompt: str, read: Callable[[str], T]) -> Asking[T | None]:
    """None for an empty line."""
    question = Question(prompt, text)
    while typed := (yield question).strip():
        try:
            return read(typed)
        except InputError as error:
            question = question._replace(complaint=errors.describe(error)[0])
    return None


def _name(text: str) -> Asking[str]:
    while not (
        name := (yield from _typed(text, "Digite o nome", partial(values.label, where="Nome")))
    ):
        pass
    return name


def _pasted_sheet(text: str, work: Workspace) -> Asking[str]:
    """With its team's name."""
    if sheets.team_in(text, work):
        return text
    return f"Time: {(yield from _name('A ficha não diz o nome do time. Qual é?'))}\n{text}"


def _offered(work: Workspace) -> dict[str, str]:
    """Made once for all of a dialogue's teams, so that each keeps its number."""
    names = {str(path): str(path) for path in sheets.in_folder(work)}
    return names | {f"{name} (time de exemplo)": name for name in load.samples()}


def _sheet(text: str, work: Workspace, names: dict[str, str], taken: list[str]) -> Asking[str]:
    """Its file, once the narrator has seen how it was read. Empty if he has no more."""
    options = [shown + " · já escolhido" * (name in taken) for shown, name in names.items()]
    question = Question(
        "Cole a ficha (Ctrl+V), ou digite o número", text, options, takes_a_paste=True
    )
    by_number = {str(number): name for number, name in enumerate(names.values(), 1)}
    while True:
        typed = (yield question).strip()
        name, is_new = by_number.get(typed, typed.strip('"')), False
        try:
            if not typed:
                raise InputError(f"Cole a ficha, ou digite um número de 1 a {len(names)}.")
            if "\n" in typed:
                name, is_new = sheets.keep((yield from _pasted_sheet(typed, work)), work)
            if name in taken or not (name or taken[1:]):
                raise InputError(
                    "Esse time já foi escolhido." if name else "São pelo menos dois times."
                )
            shown = lookups.team(Press(work), name, None, None).post if name else None
        except (InputError, OSError) as error:
            question = question._replace(complaint=errors.describe(error)[0])
            continue
        asked = Question(
            "Enter confirma", "Se não está:", ["escolher outra ficha"], "Está certa", shown=shown
        )
        if not name or is_yes((yield asked)):
            return name
        if is_new:
            Path(name).unlink()
        question = question._replace(complaint="")


def _rules(work: Workspace) -> Asking[str | None]:
    """The folder's own are not asked about."""
    if work.setting("rules", None)[0]:
        return None
    return (yield from _one_of("Com que regras?", _RULES))


def _topic() -> Asking[str]:
    text = "Qual é o endereço do tópico da partida? Com ele, eu busco as ordens sozinho."
    return (
        yield from _typed(text, f"Cole o endereço, {_LATER}", lambda a: topic_at(a).page())
    ) or ""


def _deadline() -> Asking[int]:
    text, read = (
        "Quantas horas cada técnico tem para a ordem?",
        partial(deadlines.seconds, where="Prazo"),
    )
    return (
        yield from _typed(text, "Digite as horas, ou tecle só Enter para não ter prazo", read)
    ) or 0


def _roller(topic: str, proof: Proof) -> Asking[str]:
    """With one, the posts ask the managers to roll."""
    if proof.sealed or not topic:
        return ""
    text = "Os técnicos rolam os dados no fórum? Se sim, que conta publica as rolagens?"
    prompt = "Digite a conta, ou tecle só Enter, e o programa rola"
    return (yield from _typed(text, prompt, _NICKNAME)) or ""


def _managers(typed: str) -> tuple[str, str]:
    try:
        return values.nicknames([typed.replace('"', "")], "Técnicos")
    except InputError as error:
        raise InputError("São dois apelidos, com uma vírgula no meio.") from error


def match(work: Workspace) -> Dialogue:
    names = _offered(work)
    home = yield from _sheet("Qual é a ficha do time da casa?", work, names, [])
    away = yield from _sheet("Qual é a ficha do visitante?", work, names, [home])
    house, managers = work.house_rules(None), None
    if not all(work.sheet(name, house).manager for name in (home, away)):
        text = (
            "Quais são os apelidos dos técnicos no fórum? O da casa primeiro, como em: Zé 10, Lari"
        )
        managers = yield from _typed(text, f"Digite os dois, {_LATER}", _managers)
    topic = yield from _topic()
    noted = Notes(topic=topic, deadline=(yield from _deadline()) if topic else 0)
    rules, proof = (yield from _rules(work)), (yield from _one_of("Que tipo de partida?", _KINDS))
    noted = noted.knowing(WhoIsWho((yield from _roller(topic, proof))))
    return lambda front: table.start(
        press_for(front), (home, away), proof, noted, managers=managers, rules=rules
    )


def fixture(work: Workspace, path: Path, pair: Pair) -> Dialogue:
    known, managers = Competition(Press(work), str(path)).people(pair), []
    for team in (team for team, manager in known.managers if not manager):
        text = f"Qual é o apelido, no fórum, de quem comanda {team}?"
        if manager := (yield from _typed(text, f"Digite, {_LATER}", _NICKNAME)):
            managers.append((team, manager))
    topic, proof = (yield from _topic()), (yield from _one_of("Que tipo de partida?", _KINDS))
    who = WhoIsWho(known.roller or (yield from _roller(topic, proof)), managers=tuple(managers))
    return lambda front: Competition(press_for(front), str(path)).play(
        pair, proof, None, lambda league: Notes(who, topic, league.deadline)
    )


def league(work: Workspace) -> Dialogue:
    name, teams = (yield from _name("Qual é o nome da liga?")), list[str]()
    names = {_ENOUGH: "", **_offered(work)}
    while len(teams) < competition.MAX_TEAMS:
        text = f"Qual é a ficha do {len(teams) + 1}º time?"
        if not (sheet := (yield from _sheet(text, work, names, teams))):
            break
        teams.append(sheet)
    system = yield from _one_of("Como é a disputa?", _SYSTEMS)
    rules, deadline = (yield from _rules(work)), (yield from _deadline())
    clubs = (work.sheet(sheet, work.house_rules(rules)).team.name for sheet in teams)
    shape = next(words for words, own in _SYSTEMS.items() if own is system)
    summary = f"{name}, com {len(teams)} times: {listing(clubs)}. {shape}."
    summary += f" Regras: {rules}." if rules else ""
    summary += f" Prazo: {deadlines.length(deadline)}." if deadline else ""
    yield from confirmed(Question("Enter cria", summary, default="Criar a liga"))
    is_first = not workspace.LEAGUE.default.exists()
    file = None if is_first else str(files.free_name(name, workspace.LEAGUE.default.suffix))
    return lambda front: competition.found(
        press_for(front),
        name,
        teams,
        system,
        partial(draw.as_usual, system),
        Regulations(),
        rules=rules,
        deadline=deadline,
        file=file,
    )
