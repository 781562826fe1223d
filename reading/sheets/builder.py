"""Makes a team of what a reader found."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from narrador.reading.errors import quoted
from narrador.reading.sheets import habits, sense, team_facts
from narrador.reading.sheets.draft import Draft
from narrador.reading.sheets.entry import MAX_NAME, Entry, ticks_starters
from narrador.reading.text import fold, from_argument, one_line
from narrador.rules.state import take_field
from narrador.rules.team import DEFAULT_CE, Team


class Sheet(NamedTuple):
    """A team as it was read, and what the narrator should know about the reading."""

    team: Team
    path: Path
    notices: list[str]
    # The forum nickname on the coach's line.
    manager: str | None = None
    # The standing orders that were not understood, and why.
    unread: Sequence[tuple[str, str]] = ()
    # False if the team has only its file's name.
    is_named: bool = True


def _feminine(entries: list[Entry], draft: Draft) -> list[bool]:
    """A player's own mark comes first, then her position's gender, then the squad's."""
    marked = [entry.marked_gender() for entry in entries]
    worded = [entry.worded_genders() for entry in entries]
    by_title = not {"feminino", "feminina"}.isdisjoint(fold(draft.name or "").split())
    by_words = set().union(*worded) == {"feminine"} and "masculine" not in marked
    squad = draft.gender == "feminine" if draft.gender else by_title or by_words
    return [
        mark == "feminine" if mark else squad or "feminine" in words
        for mark, words in zip(marked, worded, strict=True)
    ]


def _written_name(entries: list[Entry], draft: Draft) -> str | None:
    clubs = sorted({entry.fields["team"] for entry in entries if entry.has("team")})
    if len(clubs) > 1:
        draft.problem(None, f"há jogadores de mais de um time: {sense.some(clubs)}")
    return draft.name or next(iter(clubs), "") or draft.topic


def _team_name(written: str | None, draft: Draft) -> str:
    name = one_line(written or from_argument(draft.path.stem))
    if len(name) > 2 * MAX_NAME:
        draft.problem(None, f"o nome do time, {quoted(name, 20)}, passa de {2 * MAX_NAME} letras")
    return name


def _notices(entries: list[Entry], team: Team, draft: Draft, starting_pc: int) -> list[str]:
    notices = list(draft.doubts)
    for key, default in (("ce", DEFAULT_CE), ("pc", starting_pc)):
        if lacking := [entry.name for entry in entries if not entry.has(key)]:
            notices.append(f"sem {key.upper()} na ficha, vale {default} para {sense.some(lacking)}")
    notices += sense.doubts(team.players)
    if draft.skipped:
        notices.append(f"não usei {sense.some(draft.skipped)}")
    return [f"{draft.path.name}: {notice}." for notice in notices]


def _with_plan(team: Team, draft: Draft) -> tuple[Team, Sequence[tuple[str, str]]]:
    from narrador.reading.plans import plan

    read, unread = plan.read((one_line(text) for _, text in draft.instructions), take_field(team))
    for text, cause in unread:
        draft.doubt(f"não entendi a instrução {quoted(text, 60)}: {cause}")
    return team._replace(plan=read), unread


def build(draft: Draft, starting_pc: int) -> Sheet:
    habits.apply(draft)
    entries = [Entry(draft, line, fields) for line, fields in draft.rows]
    ticked = ticks_starters(entries)
    players = [
        entry.player(starting_pc, blank_starter_is_reserve=ticked)._replace(feminine=feminine)
        for entry, feminine in zip(entries, _feminine(entries, draft), strict=True)
    ]
    for entry in entries:
        if entry.has("manager"):
            team_facts.set_manager(entry.fields["manager"], entry.line, draft)
    sense.check(entries, players, draft)
    written = _written_name(entries, draft)
    team = Team(_team_name(written, draft), tuple(players))
    draft.raise_problems()
    team, unread = _with_plan(team, draft) if draft.instructions else (team, ())
    notices = _notices(entries, team, draft, starting_pc)
    return Sheet(team, draft.path, notices, draft.manager, unread, bool(written))
