"""A file of results, taken whole or not at all."""

from typing import NamedTuple

from ..reading import results as typed_results
from ..reading.clubs import Clubs
from ..reading.errors import InputError, quoted
from ..reading.results import Stage, Told
from ..reading.words import abridged, counted
from . import meetings, results
from .league import Book
from .meetings import Found
from .records import Fixture, Result

_PROBLEMS_SHOWN, _TITLES_SHOWN = 20, 3
# By line number.
Problems = dict[int, InputError]


class _Line(NamedTuple):
    number: int
    game: typed_results.Typed
    # The round or stage that the line gives, or else its heading.
    when: Told


def _is_the_same(stored: Result | None, new: Result) -> bool:
    """A line need not repeat a shoot-out, or that its 3 x 0 was a walkover."""
    return stored is not None and (
        (stored.score, stored.shootout, stored.is_double, stored.walkover)
        == (
            new.score,
            new.shootout or stored.shootout,
            new.is_double,
            new.walkover or stored.walkover,
        )
    )


class _Import:
    def __init__(self, book: Book, lines: list[_Line], *, override: bool) -> None:
        self.batch, self.lines, self.override = results.Batch(book), lines, override
        self.season = self.batch.season
        self.seen: set[Fixture] = set()
        self.has_reached_the_cup = False
        self.repeated = 0

    def _says_cup(self, when: Told) -> bool:
        is_a_late_round = (when.round or 0) > len(self.season.draw.rounds)
        return is_a_late_round if when.stage is None else when.stage is not Stage.GROUPS

    def _group_games_follow(self, index: int, group: Found) -> bool:
        season = self.season
        cup_games = (len(season.draw.groups) * season.draw.advancing - 1) * season.draw.legs
        if len(self.lines) - index > cup_games:
            return True
        through = {team for teams in season.qualified for team in teams}
        return any(
            not through.issuperset(line.game[:2])
            or group[:1] == (meetings.in_the_group(season, *line.game[:2]) or ())[:1]
            for line in self.lines[index + 1 :]
        )

    def _ends_the_group_stage(self, group: Found) -> bool:
        """The file has had every other group game, and this one is also its to give."""
        outing = self.season.outings.get(group.fixture)
        is_the_files = outing and (outing.from_file or (self.override and not outing.token))
        return bool(is_the_files) and len(self.seen) + 1 == sum(map(len, self.season.draw.rounds))

    def _in_the_cup(self, line: _Line) -> Found:
        found = meetings.in_the_cup(self.season, *line.game[:2])
        # A heading may cover the rounds after its own, but none before it.
        if not found or found.fixture.phase < (
            meetings.phase_of(self.season, line.when.stage) or 0
        ):
            raise meetings.absent(self.season, *line.game[:2], "nessa fase do mata-mata")
        return found

    def _place(self, index: int) -> Found:
        season, line = self.season, self.lines[index]
        group = meetings.in_the_group(season, *line.game[:2])
        if not group or not season.draw.advancing:
            return meetings.find(season, *line.game[:2])
        if self._says_cup(line.when):
            return self._in_the_cup(line)
        says_group = line.when != Told() and meetings.fits(season, group.fixture, line.when)
        if says_group or not season.is_round_robin_over:
            return group
        follow, is_taken = self._group_games_follow(index, group), group.fixture in self.seen
        if follow and (is_taken or not self.has_reached_the_cup):
            return group
        cup = meetings.in_the_cup(season, *line.game[:2])
        if not follow and (is_taken or self.has_reached_the_cup):
            return group if is_taken and not cup else self._in_the_cup(line)
        if not cup or self._ends_the_group_stage(group):
            return group
        first, second = (season.round_with(game.fixture).name for game in (group, cup))
        raise InputError(
            f"{season.title(group.fixture)} aparece duas vezes na tabela. Diga qual é este jogo, "
            f"com uma linha de título acima dele: {quoted(first)} ou {quoted(second)}."
        )

    def take(self, index: int) -> None:
        found = self._place(index)
        fixture, result = found.fixture, results.as_fixed(found, self.lines[index].game)
        if fixture in self.seen:
            raise InputError(f"{self.season.full_title(fixture)} já apareceu neste arquivo.")
        self.seen.add(fixture)
        self.has_reached_the_cup = fixture.phase > 0
        if _is_the_same(self.season.result(fixture), result):
            self.repeated += 1
            return
        results.check_untaken(self.season, fixture, override=self.override)
        self.batch.enter(fixture, result, from_file=True)


def _when(told: Told) -> Told:
    return Told(told.round, told.stage)


def _games(raw: dict[int, str], clubs: Clubs, problems: Problems) -> tuple[list[_Line], list[str]]:
    """And the numbers of the titles that were not understood."""
    lines, titles, heading = [], [], Told()
    for number, line in raw.items():
        try:
            typed = typed_results.line(line, clubs)
        except InputError as error:
            problems[number] = error
            if len(problems) == _PROBLEMS_SHOWN:
                break
            continue
        if isinstance(typed, typed_results.Typed):
            lines.append(_Line(number, typed, own if any(own := _when(typed.told)) else heading))
        elif typed.told is None and any(map(str.isalpha, line)):
            # It may name a stage in words of its own.
            heading = Told()
            titles.append(str(number))
        elif typed.told and any(_when(typed.told)):
            heading = _when(typed.told)
    return lines, titles


def read(book: Book, text: str, source: str, *, override: bool) -> tuple[results.Batch, list[str]]:
    """And the notices."""
    raw = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    if len(raw) > typed_results.MAX_LINES:
        raise InputError(f"{source} passa de {typed_results.MAX_LINES} linhas.")
    problems: Problems = {}
    lines, titles = _games(raw, book.season.finder, problems)
    work = _Import(book, lines, override=override)
    for index, (number, _, _) in enumerate(lines):
        try:
            work.take(index)
        except InputError as error:
            problems[number] = error
    if problems:
        first = sorted(problems)[:_PROBLEMS_SHOWN]
        named = (
            f"{source}, linha {n} ({quoted(raw[n].strip(), 50)}): {problems[n]}" for n in first
        )
        raise InputError("\n".join(["Nada foi gravado.", *named]))
    if not work.batch.outings:
        raise InputError(f"{source} não traz nenhum resultado novo.")
    notices = []
    if work.repeated:
        notices.append(f"{counted(work.repeated, 'jogo já estava', 'jogos já estavam')} na liga.")
    if titles:
        notices.append(f"{source}: não há jogo na linha {abridged(titles, _TITLES_SHOWN)}.")
    return work.batch, notices
