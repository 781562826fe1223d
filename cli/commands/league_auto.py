from typing import Annotated

from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import record, record_outings, when
from narrador.league import matches, meetings, results
from narrador.league.league import Book
from narrador.league.records import Fixture, Outing
from narrador.league.season import Season
from narrador.reading.errors import InputError
from narrador.templates.documents.frame import Document


def command(
    options: LeagueOptions,
    post: PostOptions,
    words: Annotated[list[str] | None, argument("CASA FORA", "Os dois times de um jogo.")] = None,
    round_: Annotated[str | None, option("round", "N", "A rodada ou a fase a jogar.")] = None,
    everything: Annotated[bool, flag("all", "Todos os jogos que faltam, até o título.")] = False,
) -> None:
    """Põe o técnico automático para jogar um jogo, uma rodada ou o resto da liga.

    A liga guarda o placar e os gols. Para ter também os lances, abra o jogo com liga jogar e use
    narrador automatico --ate fim.

    Exemplo:
      narrador liga automatico aurora cometa
    """
    if (bool(words) or round_ is not None) == everything:
        raise InputError("Diga os dois times, ou use --rodada N, ou --tudo.")

    def wanted(season: Season) -> list[Fixture]:
        told = when(season, round_)
        if words:
            fixture = meetings.find(season, *season.finder.pair(words), told).fixture
            results.check_untaken(season, fixture)
            return [fixture]
        games = filter(season.awaits, season.round_of)
        return [game for game in games if not told or meetings.fits(season, game, told)]

    def act(book: Book) -> Document:
        batch, undone = results.Batch(book), book.annulled_results()
        while fixtures := wanted(batch.season) if everything or not batch.outings else []:
            with post.work.front.progress("Jogando", len(fixtures)) as advance:
                for fixture in fixtures:
                    out = batch.ledger.suspended(fixture)
                    result = matches.played_by_the_stand_in(batch.season, fixture, out)
                    before = undone.get(fixture, ())
                    batch.add(Outing(fixture, out, result, by_stand_in=True, annulled=before))
                    advance(1)
        if not batch.outings:
            raise InputError("Não há jogo à espera: todos têm resultado ou já foram abertos.")
        return record_outings(book, batch)

    record(act, options, post)
