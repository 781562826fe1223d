"""What the thread reader found: posts, a proposal, a reminder, and what a match needs."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from ..match.entries import State, Telling
from ..reading import deadlines, words
from ..reading.orders.doubts import Doubt
from ..reading.orders.meaning import ACTING, IN_PLAY, Mark
from ..reading.orders.order import Source, Words
from ..reading.proposal import dice
from ..reading.proposal.proposal import Proposal
from ..reading.proposal.steps import Evidence, Step
from ..reading.thread.posts import ForumPost
from ..reading.words import all_women, label
from ..rules import orders as o
from ..rules.field import Side
from ..rules.state import Action, Game
from . import actions
from .actions import command_lines
from .actions.between_plays import purchase
from .documents import overview
from .documents.calls import calls
from .documents.frame import Document, frame
from .documents.situation import situation


def listing(posts: list[Document], game: Game | None = None) -> Document:
    return {
        **frame("read", "leitura do tópico", game),
        "listing": game is None,
        "posts": posts,
        "proposal": [],
        "certain": False,
        "sources": [],
        "doubts": [],
        "notes": [],
        "waiting_for": [],
        "entries": [],
    }


def awaited(game: Game, side: Side, manager: str | None) -> Document:
    return {
        "side": side,
        "team": game.team(side).name,
        "manager": manager or None,
        "feminine": all_women(game.team(side)),
        "role": "attack" if side is game.ball.side else "defense",
    }


def reminder(state: State, waiting_for: list[Document], doubt: str = "") -> Document:
    game, sides = state.game, [side["side"] for side in waiting_for]
    awaited = " e ".join(side["team"] for side in waiting_for) or "uma resposta"
    return {
        **frame("reminder", f"à espera de {awaited}", game),
        **situation(game),
        "waiting_for": waiting_for,
        "calls": [call for call in calls(state) if call["side"] in sides or not call["task"]]
        * bool(sides),
        "doubt": doubt,
    }


# The answer that every doubt has, by the part that it is about.
WAYS_OUT = {
    "attack": "Digitar os nomes do ataque",
    "defense": "Digitar os nomes da defesa",
    "intent": "Escolher outra intenção",
    "dice": "Digitar os dados",
    "before": "Digitar as substituições, os ME e os deslocamentos",
    "thread": "Não gravar nada",
}
REMIND = "Fazer um post que pede a ordem"
STAND_IN = "Deixar o técnico automático jogar por quem falta"
ASK = "Fazer um post que leva a dúvida aos técnicos"


def options(doubt: Doubt) -> list[str]:
    if doubt.is_absence:
        return [
            *doubt.options,
            REMIND,
            *[STAND_IN] * (doubt.part != "thread"),
            WAYS_OUT[doubt.part],
        ]
    return [*doubt.options, WAYS_OUT[doubt.part], *([] if doubt.part == "thread" else [ASK])]


def _names(game: Game, side: Side, players: Iterable[int | None]) -> list[str]:
    return [game.player(side, index).sheet.name for index in players if index is not None]


def _dice_evidence(step: Step) -> Iterator[Evidence]:
    for roll in step.rolls:
        owner = f", de {roll.member}" if roll.member else ""
        yield {
            "role": "Dados",
            "value": dice.written([roll]) + owner,
            "words": "",
            "assumed": False,
        }
    if step.rolls and step.unrolled:
        yield {
            "role": "Dados",
            "value": "o programa rola os que faltam",
            "words": "",
            "assumed": False,
        }
    if not step.rolls:
        yield {
            "role": "Dados",
            "value": "o programa rola",
            "words": "",
            "assumed": False,
        }


def _action(step: Step, order: o.ActionOrder, line: str) -> Document:
    game, side = step.game, step.game.ball.side
    shown: Document = {
        "command": "shot",
        "line": line,
        "summary": (
            f"{words.ACTIONS[game.owed]} de {game.team(side).name}, "
            f"{words.in_sector(game.ball.sector)}"
        ),
        "evidence": [*step.evidence, *_dice_evidence(step)],
        "players": _names(
            game, side, [order.shooter] if isinstance(order, o.ShotOrder) else order.attack.players
        ),
        "dice": dice.faces(step.rolls),
    }
    if not isinstance(order, o.ShotOrder):
        shown |= {"command": "cross", "against": _names(game, side.other, order.defense.players)}
    if isinstance(order, o.PlayOrder):
        shown |= {"command": "attack", "intent": order.intent}
    return shown


def _step(step: Step, where: Sequence[str]) -> Document:
    game, order = step.game, step.order
    typed = actions.command(order, game, Telling(style=step.style))
    faces = ",".join(map(str, dice.faces(step.rolls)))
    is_defenders = step.unrolled == (game.ball.side,)
    typed += ["--dados-defesa" if is_defenders else "--dados", faces] if faces else []
    typed += ["--auto"] if faces and step.unrolled else []
    line = command_lines.line([*typed, *(["--forcar"] if step.override else []), *where])
    if isinstance(order, o.ActionOrder):
        return _action(step, order, line)
    team = game.team(order.side)
    shown: Document = {
        "command": "sub",
        "line": line,
        "summary": "",
        "evidence": step.evidence,
        "players": [],
        "side": order.side,
    }
    if isinstance(order, o.SubOrder):
        summary = (
            f"{team.name}: sai {label(team, order.leaving)}, entra {label(team, order.entering)}"
        )
        return {**shown, "summary": summary, "players": _names(game, order.side, order[1:])}
    shown["players"] = _names(game, order.side, [order.player])
    if isinstance(order, o.MoveOrder):
        summary = f"{team.name}: {label(team, order.player)} vai {words.to_sector(order.sector)}"
        return {**shown, "command": "move", "summary": summary, "sector": order.sector}
    summary = (
        f"{team.name} gasta ME: {words.listing(purchase(m, order, game) for m in order.moves)}"
    )
    return {**shown, "command": "spend", "summary": summary, "moves": list(order.moves)}


def _phrase(said: Words, where: Sequence[str]) -> Document:
    return {
        "command": "phrase",
        "line": command_lines.line(["partida", "frase", said.text, *where]),
        "summary": f"frase de {said.author} para os dados: {said.text}",
        "evidence": [],
        "players": [],
        "side": said.side,
    }


def _role(mark: Mark, party: Sequence[int]) -> str | None:
    """As the proposal now stands, whatever the mark first said."""
    if mark.player is None:
        return "keyword" if mark.end > mark.start else None
    if mark.name in ("none", "rival"):
        return None
    if mark.name in ACTING and mark.name not in IN_PLAY:
        return "keyword"
    return (
        "principal"
        if [mark.player] == [*party[:1]]
        else "support"
        if mark.player in party
        else "out"
    )


def _source(source: Source, proposal: Proposal) -> Document:
    words, party = source.words, proposal.orders[source.words.side].meaning.players
    spans: list[Document] = []
    end = 0
    for mark in source.marks:
        if (role := _role(mark, party)) and mark.start >= end:
            spans.append({"text": words.text[end : mark.start], "role": None, "index": None})
            end = mark.end
            spans.append({"text": words.text[mark.start : end], "role": role, "index": mark.player})
    spans.append({"text": words.text[end:], "role": None, "index": None})
    return {"side": words.side, "author": words.author, "spans": [s for s in spans if s["text"]]}


def of_posts(thread: Sequence[ForumPost], game: Game | None = None) -> Document:
    return listing(
        [{"id": p.id, "author": p.author, "text": p.text, "edited": p.edited} for p in thread], game
    )


def of_proposal(
    thread: Sequence[ForumPost], game: Game, proposal: Proposal, match_option: str | None
) -> Document:
    where = ["--partida", match_option] if match_option else []
    return {
        **of_posts(thread, game),
        "proposal": [
            *(_phrase(said, where) for said in proposal.phrases),
            *(_step(step, where) for step in proposal.steps),
        ],
        "doubts": [{"text": d.text, "options": options(d)} for d in proposal.doubts],
        "certain": proposal.is_certain,
        "sources": [_source(source, proposal) for source in proposal.sources],
        "notes": list(proposal.notices),
        "waiting_for": [awaited(game, s, proposal.managers[s]) for s in proposal.waiting_for],
    }


class Need(StrEnum):
    """What a match needs, by the first that fits."""

    UNREACHABLE = "unreachable"
    UNPOSTED = "unposted"
    FINISHED = "finished"
    NARRATOR = "narrator"
    READY = "ready"
    WAITING = "waiting"


class Standing(NamedTuple):
    file: str
    game: Game
    managers: tuple[str, str]
    # None until its topic has been looked at.
    state: Need | None
    waiting_for: Sequence[Side]
    since: datetime
    topic: str = ""
    deadline: int = 0
    doubts: int = 0
    trouble: str = ""
    altered: Sequence[str] = ()

    @property
    def waited(self) -> float:
        return (datetime.now(UTC) - self.since).total_seconds()

    @property
    def is_late(self) -> bool:
        return self.state is Need.WAITING and 0 < self.deadline < self.waited

    @property
    def is_urgent(self) -> bool:
        return self.is_late or self.state in (Need.READY, Need.NARRATOR, Need.UNPOSTED)


def _in_words(standing: Standing, awaited: Sequence[Document]) -> str:
    if standing.state is Need.WAITING:
        who = words.listing(side["manager"] or side["team"] for side in awaited)
        late = f"; o prazo era de {deadlines.length(standing.deadline)}" * standing.is_late
        return f"aguarda {who} há {deadlines.length(standing.waited)}{late}"
    return {
        None: "o tópico ainda não foi olhado",
        Need.UNREACHABLE: standing.trouble,
        Need.UNPOSTED: "o nosso último post não está no tópico",
        Need.FINISHED: "terminou",
        Need.NARRATOR: "falta o sorteio" if standing.game.owed is Action.TOSS else "falta o apito",
        Need.READY: "as ordens chegaram"
        + f", com {words.counted(standing.doubts, 'dúvida')}" * bool(standing.doubts),
    }[standing.state]


_BADGES = {
    None: "NA FILA",
    Need.UNREACHABLE: "SEM ACESSO",
    Need.UNPOSTED: "POSTAR",
    Need.FINISHED: "FIM",
    Need.NARRATOR: "SUA VEZ",
    Need.READY: "PRONTA",
    Need.WAITING: "À ESPERA",
}


def altered(standing: Standing) -> str:
    found = " ".join(standing.altered)
    return f"o nosso último post saiu no tópico com outros números. {found}" if found else ""


def of_standing(standing: Standing) -> Document:
    game, managers = standing.game, dict(zip(Side, standing.managers, strict=True))
    waiting_for = [awaited(game, side, managers[side]) for side in standing.waiting_for]
    return {
        **overview.listed(standing.file, game),
        "state": standing.state,
        "waiting_for": waiting_for,
        "since": standing.since.isoformat(),
        "late": standing.is_late,
        "topic": standing.topic or None,
        "altered": list(standing.altered),
        "badge": "ALTERADO"
        if standing.altered
        else "ATRASO"
        if standing.is_late
        else _BADGES[standing.state],
        "text": altered(standing) or _in_words(standing, waiting_for),
    }


def inbox(matches: list[Document]) -> Document:
    return {**frame("inbox", "pendências"), "matches": matches}


def primer() -> Document:
    return frame("primer", "como jogar")
