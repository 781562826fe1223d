"""A team leaves the league (ruling `withdrawal`)."""

from narrador.league.league import Book
from narrador.league.records import Fixture, Outing, Result, System, Withdrawal
from narrador.league.results import Batch
from narrador.league.season import walkover
from narrador.reading.errors import InputError


def _forfeit(batch: Batch, fixture: Fixture, result: Result) -> None:
    """As in any walkover, the cards that a match has shown stand."""
    so_far = batch.season.so_far(fixture)
    result = result._replace(bookings=so_far.bookings if so_far else ())
    batch.add(Outing(fixture, batch.ledger.suspended(fixture), result, by_withdrawal=True))


def withdrawal(book: Book, team: int) -> Withdrawal:
    batch, name = Batch(book), book.season.names[team]
    season = batch.season
    if team in season.withdrawn:
        raise InputError(f"{name} já desistiu.")

    def unrecorded() -> list[tuple[Fixture, Result | None]]:
        own = (fixture for fixture in season.round_of if team in fixture[1:])
        return [
            (fixture, season.result(fixture)) for fixture in own if not season.recorded(fixture)
        ]

    keeps_place = season.opening.system is System.CUP or any(f.phase for f in season.outings)
    # What it has had from those who left before it stays its own.
    for fixture, result in unrecorded():
        if result and (keeps_place or not fixture.phase):
            _forfeit(batch, fixture, result)
    season.take(Withdrawal(team, keeps_place))
    for fixture, result in unrecorded():
        if result or fixture in season.outings:
            rival = fixture.away if team == fixture.home else fixture.home
            _forfeit(batch, fixture, result or walkover(fixture, rival))
    champion = book.season.champion
    if champion is not None and champion != season.champion:
        raise InputError(
            f"A liga já terminou, e o título é de {season.names[champion]}. Uma desistência "
            "agora não muda o que foi jogado."
        )
    return Withdrawal(team, keeps_place, tuple(batch.outings))
