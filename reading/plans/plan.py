"""Builds a plan from lines of standing orders. A line counts whole or not at all."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ...rules.coach.changes import HALF_MINUTES, TIRED_PC
from ...rules.plan import Plan, Standing, Style, Swap
from ...rules.state import TeamState
from ..errors import closest, quoted
from ..names import Squad
from ..text import fold
from ..words import label
from . import wording as w

_ITEM_NUMBER = re.compile(r"(?i)^\W*(?:(?:obs|ps)\W*\d?\s*:|\d{1,2}[ºª°]?\s*[).:–—-]+\s*(?=\D))")
_LONGEST_NAME = 5
_SHORTEST_TYPO = 4

MAX_LINES, MAX_LENGTH = 30, 500


@dataclass
class Clause:
    """`rest` holds the words that no condition took."""

    topics: set[str] = field(default_factory=set)
    players: list[int] = field(default_factory=list)
    styles: list[Style] = field(default_factory=list)
    when: Swap = field(default_factory=Swap)
    rest: str = ""

    def absorb(self, other: "Clause") -> None:
        self.topics |= other.topics
        self.players += other.players
        self.styles += other.styles
        self.rest = f"{self.rest} {other.rest}"
        for name, value in other.when._asdict().items():
            if value is not None and getattr(self.when, name) not in (None, value):
                self.rest += " exceto"
            elif value is not None:
                self.when = self.when._replace(**{name: value})


def _is_a_keyword(word: str) -> bool:
    patterns = (*w.TOPICS.values(), *w.STYLES.values(), *w.SCORES.values(), w.TIRED, w.NEVER)
    return word in w.FILLERS or any(pattern.fullmatch(word) for pattern in patterns)


def _name_at(words: list[str], squad: Squad) -> tuple[list[int], int]:
    """Whom the first words name, and how many they are."""
    for size in range(min(_LONGEST_NAME, len(words)), 0, -1):
        if fold(words[size - 1]) and (found := squad.exact(" ".join(words[:size]))):
            return found, size
    word = fold(words[0])
    if not word.isalpha() or _is_a_keyword(word):
        return [], 1
    parts = {part for name in squad.folded for part in name.split()}
    is_exact = word in parts or len(word) < _SHORTEST_TYPO
    # With another first letter it is another word: `ficar` is no Ícaro.
    alike = sorted(part for part in parts if part[0] == word[0])
    near = [word] if is_exact else closest(word, alike, 0.8)
    return [i for i, name in enumerate(squad.folded) if near and near[0] in name.split()], 1


def _marked(text: str, squad: Squad) -> str:
    """Folded, with `@3` for a player and `@?` for a name that fits several."""
    words, found = re.findall(r"[\w'’]+|[,;.!|/:]", text), []
    while words:
        players, size = _name_at(words[:_LONGEST_NAME], squad) if fold(words[0]) else ([], 1)
        word = fold(words[0]) or words[0]
        mark = "@?" if players[1:] else f"@{players[0]}" if players else ""
        found.append(mark or w.SHORT_FORMS.get(word, word))
        del words[:size]
    return w.REASON.sub("", " ".join(found))


def _take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    found = pattern.search(text)
    return found, pattern.sub(" ", text, count=1)


def _moment(text: str) -> tuple[Swap, str]:
    half_found, text = _take(w.HALF, text)
    half = int(half_found["number"] or 2) if half_found else None
    play, text = _take(w.PLAY, text)
    minute, text = _take(w.MINUTE, text)
    if minute:
        offset = HALF_MINUTES * ((half or 1) - 1)
        return Swap(minute=offset + int(minute["after"] or minute["before"])), text
    return Swap(half=half, play=int(play["after"] or play["before"]) if play else None), text


def _conditions(text: str) -> tuple[Swap, str]:
    when, text = _moment(text)
    level, text = _take(w.PC, text)
    if level:
        number = int(level["limit"] or level["before"] or level["after"] or level["bare"])
        when = when._replace(pc=number - bool(level["below"]))
    for pattern, pc in ((w.TIRED, TIRED_PC), (w.EXHAUSTED, 0)):
        found, text = (None, text) if w.TOPICS["spared"].search(text) else _take(pattern, text)
        when = when._replace(pc=pc) if found and when.pc is None else when
    for standing in Standing:
        found, text = (None, text) if when.score else _take(w.SCORES[standing], text)
        when = when._replace(score=standing) if found else when
    return when, text


def _shirt(number: re.Match[str], squad: Squad) -> str:
    found = squad.candidates(number[0])
    return f"@{found[0]}" if len(found) == 1 else number[0]


def _piece(text: str, squad: Squad) -> Clause:
    text = text.replace("um pc", "1 pc")
    when, text = _conditions(" ".join(w.HARMLESS.sub(" ", text).split()))
    text = re.sub(r"(?<![\w@])\d{1,3}(?!\w)", lambda number: _shirt(number, squad), text)
    styles = [style for style, pattern in w.STYLES.items() if pattern.search(text)]
    topics = {topic for topic, pattern in w.TOPICS.items() if pattern.search(text)}
    if w.TAKER.search(text) and not topics & {"shots"} and not w.SET_PIECES.search(text):
        topics.add("penalties")
    players = [int(index) for index in re.findall(r"@(\d+)", w.FALLBACK.sub(" ", text))]
    if styles or w.CROSSES.search(text):
        # `Sair pro ataque` is no substitution.
        topics = {"style"} | (topics if players else set())
    elif topics & {"penalties", "shots"} or (
        w.FALLBACK.search(text) and re.search(r"sa(ir|iu|ido)\b", text)
    ):
        topics.discard("swap")
    return Clause(topics, players, styles, when, text)


def _starts_anew(piece: Clause, current: Clause) -> bool:
    if not piece.topics or not current.topics:
        return False
    if piece.topics == current.topics == {"swap"}:
        is_whole = len(set(current.players)) > 1 or (not current.players and current.when != Swap())
        is_listing = re.search(r"\b(saem|entram)\b", current.rest) and len(current.players) % 4
        has_own_time = Swap() not in (piece.when, current.when)
        return is_whole and (not is_listing if piece.players else has_own_time)
    if piece.topics == current.topics == {"style"}:
        return bool(piece.styles and current.styles and set(piece.styles) != set(current.styles))
    are_takers = piece.topics | current.topics <= {"shots", "penalties"}
    if are_takers and not (current.players and piece.players):
        return False
    return piece.topics != current.topics


def _sentence(pieces: list[Clause]) -> Iterator[Clause]:
    current = Clause()
    for piece, following in pairwise([*pieces, Clause()]):
        # `..., se estiver perdendo, tudo ao ataque` and `..., Paulo e Zeca batem`
        leads_on = (
            not piece.topics and following.when == Swap() and _starts_anew(following, current)
        )
        is_a_subject = re.match(r"\s*([oa] )?@\d+ (\w+ )?\w+m\b", following.rest)
        if _starts_anew(piece, current) or (leads_on and (piece.when != Swap() or is_a_subject)):
            yield current
            current = Clause()
        current.absorb(piece)
    yield current


def _clauses(text: str, squad: Squad) -> Iterator[Clause]:
    """Each is about one thing, with its players and its conditions.

    A label before a colon lends its topic and conditions to each sentence that has none.
    """
    label, colon, rest = _marked(_ITEM_NUMBER.sub("", text), squad).partition(":")
    if not colon or "@" in label or re.search(r"\bpc\b", label):
        label, rest = "", f"{label.strip()}{rest}"
    heading, last = _piece(label, squad), Clause()
    for sentence in re.split(r"[;.!|]", rest.replace(":", " ")):
        texts = re.split(r"[,/]| e | mas ", sentence)
        pieces = [_piece(piece, squad) for piece in texts if piece.strip()]
        # A score that opens the sentence holds for all that follows it.
        score = pieces[0].when.score if pieces and w.OPENS_WITH_IF.match(texts[0]) else None
        for clause in _sentence(pieces) if pieces else ():
            if clause.topics <= heading.topics or not heading.topics:
                clause.absorb(heading)
            if score and not clause.when.score and clause.topics & {"style", "swap"}:
                clause.when = clause.when._replace(score=score)
            is_taker = clause.topics & {"shots", "penalties"}
            if is_taker and not clause.players and w.THE_SAME.search(clause.rest):
                clause.players = last.players
            if not clause.topics and clause.players and last.topics <= {"shots", "penalties"}:
                clause.topics = last.topics
            last = clause
            yield clause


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
    found = list(_clauses(text, squad))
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
