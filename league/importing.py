"""A file of results, taken whole or not at all."""

from narrador.league import results
from narrador.league.league import Book
from narrador.league.records import Fixture, Outings
from narrador.reading import results as typed_results
from narrador.reading.errors import InputError, quoted
from narrador.templates.words import abridged, counted

_PROBLEMS_SHOWN, _TITLES_SHOWN = 20, 3


class _Import:
    def __init__(self, book: Book, *, override: bool) -> None:
        self.batch, self.override = results.Batch(book), override
        self.lines: dict[Fixture, int] = {}
        self.repeated = 0

    def _is_known(self, typed: typed_results.Typed) -> bool:
        """The file may be one that grows, and be read again."""
        for found in results.games(self.batch.season, typed.home, typed.away):
            stored = self.batch.season.recorded(found.fixture)
            fixed = results.as_fixed(found, typed)
            if stored and stored[:2] == fixed[:2] and found.fixture not in self.lines:
                self.lines[found.fixture] = 0
                return True
        return False

    def take(self, number: int, typed: typed_results.Typed) -> None:
        if self._is_known(typed):
            self.repeated += 1
            return
        season = self.batch.season
        found = results.find(season, typed.home, typed.away)
        if found.fixture in self.lines:
            raise InputError(f"{season.title(found.fixture)} já apareceu neste arquivo.")
        self.lines[found.fixture] = number
        results.check_untaken(season, found.fixture, override=self.override)
        result = results.as_fixed(found, typed)
        self.batch.enter(found.fixture, result)


def read(book: Book, text: str, source: str, *, override: bool) -> tuple[Outings, list[str]]:
    """And the notices."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > typed_results.MAX_LINES:
        raise InputError(f"{source} passa de {typed_results.MAX_LINES} linhas.")
    work, clubs = _Import(book, override=override), book.season.finder
    problems, titles = [], []
    for number, line in lines:
        try:
            if isinstance(typed := typed_results.line(line, clubs), typed_results.Typed):
                work.take(number, typed)
            elif typed.told is None and any(map(str.isalpha, line)):
                titles.append(str(number))
        except InputError as error:
            problems.append(f"{source}, linha {number} ({quoted(line.strip(), 50)}): {error}")
        if len(problems) == _PROBLEMS_SHOWN:
            break
    if problems:
        raise InputError("\n".join(["Nada foi gravado.", *problems]))
    if not work.batch.outings:
        raise InputError(f"{source} não traz nenhum resultado novo.")
    notices = [f"{counted(work.repeated, 'jogo já estava', 'jogos já estavam')} na liga."] * bool(
        work.repeated
    )
    if titles:
        notices.append(f"{source}: não há jogo na linha {abridged(titles, _TITLES_SHOWN)}.")
    return work.batch.event, notices
