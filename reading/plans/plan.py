"""Builds a plan from lines of standing orders. A line counts whole or not at all."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from narrador.reading.errors import quoted
from narrador.reading.plans import clauses
from narrador.reading.plans import wording as w
from narrador.reading.plans.clauses import Clause
from narrador.reading.squad import Squad
from narrador.reading.words import label
from narrador.rules.coach.changes import TIRED_PC
from narrador.rules.plan import Plan, Standing, Swap
from narrador.rules.state import TeamState

MAX_LINES, MAX_LENGTH = 30, 500


class Unread(NamedTuple):
    text: str
    cause: str


class _UnreadError(Exception):
    pass


def _check_explained(clause: Clause, *patterns: re.Pattern[str]) -> None:
    rest = clause.rest
    if "@?" in rest:
        raise _UnreadError("um dos nomes serve para mais de uma pessoa; use o número da camisa")
    for pattern in (*patterns, *w.CUES, *([w.CONDITIONAL] if clause.when != Swap() else [])):
        rest = pattern.sub(" ", rest)
    strange = [word for word in re.findall(r"(?<![@\w])\w+", rest) if word not in w.FILLERS]
    if strange or (strange := re.findall(r"\bse\b", rest)):
        raise _UnreadError(f"não sei seguir a parte com {quoted(strange[0])}")


def _named(clause: Clause, *patterns: re.Pattern[str]) -> tuple[int, ...]:
    _check_explained(clause, *patterns)
    if clause.when != Swap():
        raise _UnreadError("essa ordem não aceita condição")
    if not clause.players:
        raise _UnreadError("não achei nela nenhum nome do time")
    return tuple(dict.fromkeys(clause.players))


def _with_style(plan: Plan, clause: Clause) -> Plan:
    _check_explained(clause, *w.STYLES.values())
    if clause.players or clause.topics != {"style"}:
        raise _UnreadError("o estilo vale para o time todo")
    if len(set(clause.styles)) > 1 or re.search(
        r"\b(sem|nada de)\b(?! (se )?(arriscar|expor))", clause.rest
    ):
        raise _UnreadError("não sei qual é o estilo: cauteloso, normal ou ofensivo")
    if clause.when._replace(score=None) != Swap() or clause.when.score is Standing.LEVEL:
        raise _UnreadError("o estilo só pode depender de o time estar ganhando ou perdendo")
    if w.CROSSES.search(clause.rest):
        plan = plan._replace(crosses=True)
    for style in clause.styles:
        if clause.when.score is None:
            plan = plan._replace(style=style)
        elif clause.when.score is Standing.LOSING:
            plan = plan._replace(style_losing=style)
        else:
            plan = plan._replace(style_winning=style)
    return plan


def _with_swaps(plan: Plan, clause: Clause, team: TeamState) -> Plan:
    players, when = list(dict.fromkeys(clause.players)), clause.when
    if not players and when == Swap() and w.NEVER.search(clause.rest):
        _check_explained(clause, w.NEVER)
        return plan._replace(never_substitute=True)
    _check_explained(clause)
    leaving: list[int | None] = [index for index in players if index in team.on_pitch]
    entering: list[int | None] = [index for index in players if index in team.bench]
    for index in set(players) - {*leaving, *entering}:
        raise _UnreadError(f"{label(team, index)} já saiu do jogo")
    if leaving and entering and len(leaving) != len(entering):
        raise _UnreadError("não sei quem entra no lugar de quem")
    says_who_enters = re.search(
        r"\b(entr\w+|lugar|vaga|por|pel[oa]) (\w+ )?@|@\d+ entr", clause.rest
    )
    if leaving and not entering and says_who_enters and leaving[1:]:
        raise _UnreadError("quem entra precisa estar no banco")
    if when.half == 1 and not when.play:
        raise _UnreadError("falta dizer em que jogada do primeiro tempo")
    if not players and when == Swap():
        raise _UnreadError("falta dizer quem sai, ou com quantos PC")
    if when == Swap() or (not players and when.pc is None):
        when = when._replace(pc=TIRED_PC)
    size = max(len(leaving), len(entering), 1)
    pairs = zip(leaving or [None] * size, entering or [None] * size, strict=True)
    swaps = (when._replace(leaving=out, entering=into) for out, into in pairs)
    return plan._replace(swaps=(*plan.swaps, *swaps))


def _with_clause(plan: Plan, clause: Clause, team: TeamState) -> Plan:
    if "style" in clause.topics:
        return _with_style(plan, clause)
    if clause.topics == {"swap"}:
        return _with_swaps(plan, clause, team)
    if clause.topics == {"spared"}:
        return plan._replace(spared=plan.spared + _named(clause, w.TOPICS["spared"]))
    if not clause.topics or not clause.topics <= {"shots", "penalties"}:
        raise _UnreadError("não é sobre chutes, pênaltis, estilo, quem poupar nem substituições")
    takers = _named(clause, w.FALLBACK, w.SET_PIECES, w.RANKS)
    if "shots" in clause.topics:
        plan = plan._replace(shooters=tuple(dict.fromkeys(plan.shooters + takers)))
    if "penalties" in clause.topics:
        plan = plan._replace(penalty_takers=tuple(dict.fromkeys(plan.penalty_takers + takers)))
    return plan


def _with_line(plan: Plan, text: str, squad: Squad) -> Plan:
    if len(text) > MAX_LENGTH:
        raise _UnreadError(f"passa de {MAX_LENGTH} caracteres")
    found = list(clauses.read(text, squad))
    # Beside an order, a sentence about nobody and nothing is small talk.
    orders = [
        c for c in found if c.topics or c.players or c.when != Swap() or w.NEVER.search(c.rest)
    ]
    for clause in orders or [Clause()]:
        plan = _with_clause(plan, clause, squad.team)
    return plan


def read(lines: Iterable[str], team: TeamState) -> tuple[Plan, list[Unread]]:
    plan, squad, unread = Plan(), Squad(team), []
    for count, text in enumerate(lines, 1):
        try:
            if count > MAX_LINES:
                raise _UnreadError(f"valem só as {MAX_LINES} primeiras linhas de instruções")
            plan = _with_line(plan, text, squad)
        except _UnreadError as error:
            unread.append(Unread(text, str(error)))
    return plan, unread


def over(old: Plan, new: Plan) -> Plan:
    """Each subject that `new` speaks of replaces the old word on it."""
    if new.swaps or new.never_substitute:
        old = old._replace(swaps=(), never_substitute=False)
    if new.style:
        old = old._replace(crosses=False)
    return old._replace(**{name: value for name, value in new._asdict().items() if value})
