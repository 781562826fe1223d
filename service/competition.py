"""A narrator's calls on a league. Each works, renders and commits, and only then returns."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..league import discipline, importing, losses, matches, meetings, new_sheet, results
from ..league import records as r
from ..league.league import Book, League, link_to, seen_from
from ..league.season import Season, walkover
from ..match.entries import Opening, State
from ..match.notes import Notes
from ..match.store.errors import StorageError
from ..reading import deadlines, values
from ..reading import results as typed_results
from ..reading.errors import InputError
from ..reading.people import WhoIsWho
from ..reading.results import Told
from ..reading.text import fold, nickname_key
from ..reading.words import counted
from ..rules.field import Side
from ..rules.orders import Card
from ..rules.team import sheet_cost
from ..templates.documents import league as reports
from ..templates.documents.frame import Document
from . import errors, table, workspace
from .press import Outcome, Post, Press
from .table import Proof
from .workspace import Workspace

MAX_TEAMS = 64


def leagues(work: Workspace, option: str | None) -> Iterator[tuple[Path, Book]]:
    """The one that was named, or else those of the folder that can be read."""
    named = work.named(workspace.LEAGUE, option)
    for path in [named] if named else workspace.leagues_in_the_folder():
        try:
            yield path, League.open(path).read()
        except (InputError, StorageError) as error:
            if option:
                raise
            work.notify(errors.describe(error)[0])


def _round_number(season: Season, typed: str) -> int:
    number = values.integer(typed, "Rodada", 1, len(season.rounds))
    if not season.rounds[number - 1].fixtures:
        raise InputError(f"Os jogos da rodada {number} ainda dependem de outros resultados.")
    return number


def when(season: Season, typed: str | None) -> Told | None:
    """What `--round` says: a number, or the name of a stage."""
    if typed is None:
        return None
    is_a_name = any(map(str.isalpha, typed))
    return (
        typed_results.stage(typed, "--rodada") if is_a_name else Told(_round_number(season, typed))
    )


def _check_budget(clubs: Sequence[r.Club], regulations: r.Regulations) -> None:
    costs = ((club.team.name, sheet_cost(club.team)) for club in clubs)
    over = [f"{name} soma {cost}" for name, cost in costs if cost > (regulations.budget or cost)]
    if over:
        raise InputError(
            f"O orçamento é de {regulations.budget} pontos de HA, CE e PC, e {'; '.join(over)}."
        )


def _stored(press: Press, post: Post, path: Path) -> Outcome:
    message = f"Ensaio: nada foi gravado em {path}." if post.is_rehearsal else f"Gravado em {path}."
    return press.outcome(post, is_recorded=True)._replace(message=message, league=path)


def _deadline(seconds: int) -> list[str]:
    return [f"Prazo de cada ordem: {deadlines.length(seconds)}"] if seconds else []


def found(
    press: Press,
    name: str,
    sheets: Sequence[str],
    system: r.System,
    draw: Callable[[int], r.Draw],
    regulations: r.Regulations,
    *,
    rules: str | None = None,
    deadline: int = 0,
    file: str | None = None,
    dry_run: bool = False,
) -> Outcome:
    """`draw` is given the number of teams."""
    work = press.work
    path, sheets = work.reserve(workspace.LEAGUE, file), work.expanded(sheets)
    League.check_free(path)
    if not name or not 2 <= len(sheets) <= MAX_TEAMS:
        raise InputError(f"Uma liga precisa de um nome e, depois dele, de 2 a {MAX_TEAMS} fichas.")
    drawn, house = draw(len(sheets)), work.house_rules(rules)
    read = (work.sheet(sheet, house) for sheet in sheets)
    clubs = tuple(r.Club(sheet.team, sheet.manager or "") for sheet in read)
    seen: dict[str, str] = {}
    for sheet, club in zip(sheets, clubs, strict=True):
        key = fold(club.team.name) or club.team.name
        if key in seen:
            raise InputError(f"{seen[key]} e {sheet} são do mesmo time, {club.team.name}.")
        seen[key] = sheet
    _check_budget(clubs, regulations)
    league = League.create(r.Opening(name, system, clubs, house, regulations, drawn))
    with league.transaction() as book:
        if deadline:
            book.store.keep(Notes(deadline=deadline))
        told = reports.opening(book.season)
    told["regulations"]["lines"] += _deadline(deadline)
    post = press.narrated(told, is_recorded=True, dry_run=dry_run)
    if not dry_run:
        league.save_as(path)
    return _stored(press, post, path)


class Pair(NamedTuple):
    """Two teams as they were typed, and the round or stage if they meet more than once."""

    words: Sequence[str]
    round: str | None = None

    def among(self, season: Season) -> meetings.Found:
        return meetings.find(season, *season.finder.pair(self.words), when(season, self.round))


class Details(NamedTuple):
    """Of a result, with its people as they were typed. A card of None takes that player's away."""

    scorers: Sequence[str] = ()
    cards: Sequence[tuple[str, Card | None]] = ()
    shootout: r.Pair | None = None
    clears_goals: bool = False


def _entered(book: Book, batch: results.Batch) -> Document:
    fixtures = [outing.fixture for outing in batch.outings]
    title = "Resultados" if fixtures[1:] else "Resultado"
    games = f"{len(fixtures)} jogos" if fixtures[1:] else book.season.title(fixtures[0])
    book.record(f"{title.lower()} de {games}", r.Outings(tuple(batch.outings)))
    return reports.entry(book.season, title, batch.corrections, fixtures)


def _regulations(season: Season, noted: Notes) -> Document:
    lines = [
        f"{line}." for line in (*reports.regulations(season)["lines"], *_deadline(noted.deadline))
    ]
    return reports.entry(season, "Regulamento", lines)


def _manager(season: Season, noted: Notes, team: int) -> str:
    return noted.who.manager(season.names[team]) or season.clubs[team].manager


class Competition:
    def __init__(self, press: Press, file: str | None = None, *, dry_run: bool = False) -> None:
        self.press, self.work, self.dry_run = press, press.work, dry_run
        self.path = self.work.require(workspace.LEAGUE, file)

    def season(self) -> Season:
        book = League.open(self.path).read()
        self.work.notify(*book.notices())
        return book.season

    def _publish(self, told: Document) -> Outcome:
        return self.press.publish(told)._replace(league=self.path)

    def fixtures(self, number: str | None) -> Outcome:
        season = self.season()
        return self._publish(
            reports.fixtures(season, None if number is None else _round_number(season, number))
        )

    def round(self, number: str | None) -> Outcome:
        season = self.season()
        wanted = _round_number(season, number) if number else reports.latest_round(season)
        return self._publish(reports.round_up(season, wanted))

    def table(self, csv: str | None) -> Outcome:
        told = reports.table(self.season())
        post = self.press.narrated(told, is_recorded=False)
        if csv is not None:
            post.files[self.press.reserve(csv)] = reports.as_csv(told["table"])
        return self.press.outcome(post)._replace(league=self.path)

    def scorers(self) -> Outcome:
        return self._publish(reports.scorers(self.season()))

    def suspensions(self) -> Outcome:
        return self._publish(reports.suspensions(self.season()))

    def absences(self) -> Outcome:
        book = League.open(self.path).read()
        self.work.notify(*book.notices())
        return self._publish(reports.absences(book.season, book.absences()))

    def regulations(self) -> Outcome:
        return self._publish(_regulations(self.season(), League.open(self.path).notes()))

    def people(self, pair: Pair) -> WhoIsWho:
        """The roller and those two teams' managers, each empty if it is not known."""
        season, noted = self.season(), League.open(self.path).notes()
        teams = pair.among(season).fixture[1:]
        managers = ((season.names[team], _manager(season, noted, team)) for team in teams)
        return WhoIsWho(noted.who.roller, managers=tuple(managers))

    def _record(self, act: Callable[[Book], Document]) -> Outcome:
        with League.open(self.path).transaction(rehearsal=self.dry_run) as book:
            told = act(book)
            self.work.notify(*book.notices())
            post = self.press.narrated(told, is_recorded=True, dry_run=self.dry_run)
        return _stored(self.press, post, self.path)

    def play(
        self,
        pair: Pair,
        proof: Proof,
        file: str | None,
        notes: Callable[[Notes], Notes],
        *,
        override: bool = False,
    ) -> Outcome:
        """Opens the fixture's match. `notes` makes the match's from the league's."""
        work = self.work
        with League.open(self.path).transaction(rehearsal=self.dry_run) as book:
            season, token = book.season, os.urandom(8).hex()
            fixture, is_reversed = pair.among(season)
            results.check_untaken(season, fixture, override=override)
            path = work.new_match(file, season.title(fixture))
            if is_reversed:
                work.notify(f"na tabela, esse jogo aparece como {season.title(fixture)}.")
            work.notify(*losses.sentences(season, fixture, r.Result((0, 0))))
            out = discipline.Ledger(season).suspended(fixture)
            game, about = matches.set_up(season, fixture, out)
            own = notes(old := book.store.notes())
            if (noted := old.knowing(own.who)) != old:
                book.store.keep(noted)
            # The opening holds the managers, where a later entry can change them.
            own = own._replace(who=own.who._replace(managers=()))
            home, away = (_manager(season, noted, team) for team in fixture[1:])
            if is_reversed:
                game, home, away = game._replace(home=game.away, away=game.home), away, home
            managers = ("", "") if nickname_key(home) == nickname_key(away) else (home, away)
            state = State(game, managers=managers, league=link_to(self.path, path, token))
            match, outcome = table.opened(
                self.press,
                path,
                state,
                Opening(league=about),
                proof,
                own,
                dry_run=self.dry_run,
            )
            name = match.state.proof_id or ""
            outing = r.Outing(fixture, out, None, token, is_reversed=is_reversed, proof_id=name)
            book.saw(token, r.Sighting(seen_from(self.path, path)))
            book.record(f"abertura de {season.title(fixture)}", r.Outings((outing,)))
            work.notify(*book.notices())
            if not self.dry_run:
                book.keep_with(match, path, token)
        return outcome._replace(notices=work.notices)

    def result(self, line: Pair, details: Details, *, override: bool = False) -> Outcome:
        """`line` has the score too."""

        def act(book: Book) -> Document:
            season, kicks = book.season, details.shootout
            typed = typed_results.arguments([*line.words], season.finder)
            if kicks and typed.told.shootout not in (None, kicks):
                raise InputError("O placar e --penaltis dão pênaltis diferentes. Deixe um só.")
            typed = typed._replace(told=typed.told._replace(shootout=kicks or typed.told.shootout))
            game = meetings.find(
                season, typed.home, typed.away, when(season, line.round), typed.told
            )
            results.check_untaken(season, game.fixture, override=override)
            cards = [(results.person(season, game, name), card) for name, card in details.cards]
            result = results.as_fixed(game, typed)._replace(
                scorers=tuple(results.person(season, game, name) for name in details.scorers),
                bookings=results.bookings((who, card) for who, card in cards if card),
            )
            pardoned, batch = [who.key for who, card in cards if not card], results.Batch(book)
            batch.enter(game.fixture, result, losses.Cleared(details.clears_goals, pardoned))
            return _entered(book, batch)

        return self._record(act)

    def results(self, file: str, *, override: bool = False) -> Outcome:
        text = self.work.read_text(Path(file), "o arquivo de resultados")

        def act(book: Book) -> Document:
            batch, notices = importing.read(book, text, file, override=override)
            self.work.notify(*notices)
            return _entered(book, batch)

        return self._record(act)

    def walkover(self, pair: Pair, winner: Side | str | None, *, override: bool = False) -> Outcome:
        """`winner` is a side as the pair was typed, a team's name, or None if both lose."""

        def act(book: Book) -> Document:
            season, team = book.season, None
            teams, fixture = season.finder.pair(pair.words), pair.among(season).fixture
            if winner is not None:
                team = (
                    teams[winner is Side.AWAY]
                    if isinstance(winner, Side)
                    else season.finder.find(winner)
                )
                if team not in teams:
                    raise InputError(f"--vencedor: {season.names[team]} não está nesse jogo.")
            results.check_untaken(season, fixture, override=override)
            batch = results.Batch(book)
            batch.enter(fixture, walkover(fixture, team))
            return _entered(book, batch)

        return self._record(act)

    def stand_in(self, pair: Pair) -> Outcome:
        """With no teams, it plays the round. With no round either, it plays to the title."""

        def wanted(season: Season) -> list[r.Fixture]:
            if pair.words:
                results.check_untaken(season, fixture := pair.among(season).fixture)
                return [fixture]
            told, games = when(season, pair.round), filter(season.awaits, season.round_of)
            return [game for game in games if not told or meetings.fits(season, game, told)]

        def act(book: Book) -> Document:
            batch, undone = results.Batch(book), book.annulled_results()
            while fixtures := wanted(batch.season):
                with self.work.front.progress("Jogando", len(fixtures)) as advance:
                    for fixture in fixtures:
                        out, before = batch.ledger.suspended(fixture), undone.get(fixture, ())
                        result = matches.played_by_the_stand_in(batch.season, fixture, out)
                        batch.add(r.Outing(fixture, out, result, by_stand_in=True, annulled=before))
                        advance(1)
                # Only a whole season goes on to the games that these results opened.
                if pair.words or pair.round is not None:
                    break
            if not batch.outings:
                raise InputError("Não há jogo à espera: todos têm resultado ou já foram abertos.")
            return _entered(book, batch)

        return self._record(act)

    def deduct(self, typed: str, points: int, reason: str) -> Outcome:
        """Negative points are given back."""

        def act(book: Book) -> Document:
            season = book.season
            if not season.tables:
                raise InputError("Uma copa não tem pontos para tirar ou devolver.")
            team = season.finder.find(typed)
            if -points > (lost := season.deducted[team]):
                raise InputError(
                    f"{season.names[team]} tem {counted(lost, 'ponto')} de punição, e não pode "
                    f"recuperar {-points}."
                )
            verb, title = (
                ("perde", "Punição") if points > 0 else ("recupera", "Devolução de pontos")
            )
            text = f"{season.names[team]} {verb} {counted(abs(points), 'ponto')}: {reason}"
            book.record(text, r.Deduction(team, points, reason))
            return reports.entry(book.season, title, [f"{text}."])

        return self._record(act)

    def withdraw(self, typed: str) -> Outcome:
        def act(book: Book) -> Document:
            name = book.season.names[team := book.season.finder.find(typed)]
            book.record(f"desistência de {name}", results.withdrawal(book, team))
            text = "deixa a liga. Os jogos que fez continuam valendo, e perde os outros por W.O."
            return reports.entry(book.season, "Desistência", [f"{name} {text}"])

        return self._record(act)

    def new_sheet(
        self, typed: str, file: str, same: Sequence[tuple[str, str]], new: Sequence[str]
    ) -> Outcome:
        """With no team `typed`, the sheet's own name tells."""

        def act(book: Book) -> Document:
            season, clubs = book.season, book.season.finder
            read = self.work.sheet(file, season.opening.house)
            team = clubs.find(typed or read.team.name)
            old, name = season.clubs[team], season.names[team]
            if clubs.candidates(read.team.name) not in ([], [team]):
                raise InputError(f"{file} é a ficha de {read.team.name}, e não de {name}.")
            named = read.team if read.is_named else read.team._replace(name=name)
            club = r.Club(named, read.manager or old.manager)
            _check_budget([club], season.regulations)
            club = new_sheet.identified(season, team, club, same, new)
            lines = new_sheet.changes(season, team, club)
            book.record(f"ficha nova de {name}", r.NewSheet(team, club))
            if club.manager != old.manager and (noted := book.store.notes()).who.manager(name):
                book.store.keep(noted.knowing(WhoIsWho(managers=((name, ""),))))
            return reports.entry(book.season, "Ficha nova", lines)

        return self._record(act)

    def regulate(
        self, change: Callable[[r.Regulations], r.Regulations], deadline: int | None = None
    ) -> Outcome:
        def act(book: Book) -> Document:
            regulations = change(book.season.regulations)
            _check_budget(book.season.clubs, regulations)
            if deadline is not None:
                book.store.keep(book.store.notes()._replace(deadline=deadline))
            if deadline is None or regulations != book.season.regulations:
                book.record("mudança do regulamento", regulations)
            return _regulations(book.season, book.store.notes())

        return self._record(act)

    def undo(self) -> Outcome:
        def act(book: Book) -> Document:
            undone = book.undo()
            return reports.entry(book.season, "Anulação", [f"Não vale mais: {undone.summary}."])

        return self._record(act)
