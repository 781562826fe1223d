from typing import Annotated

from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import record, record_outings, round_number
from narrador.league import matches, results
from narrador.league.league import Book
from narrador.league.records import Fixture, Outing
from narrador.league.season import Season
from narrador.reading.errors import InputError
from narrador.templates.documents.frame import Document


def command(
    options: LeagueOptions,
    post: PostOptions,
    words: Annotated[list[str] | None, argument("CASA FORA", "Os dois times de um jogo.")] = None,
    number: Annotated[str | None, option("round", "N", "Os jogos que faltam nessa rodada.")] = None,
    everything: Annotated[bool, flag("all", "Todos os jogos que faltam, até o título.")] = False,
) -> None:
    """Põe o técnico automático para jogar um jogo, uma rodada ou o resto da liga.

    A liga guarda o placar e os gols. Para ter também os lances, abra o jogo com liga jogar e use
    narrador automatico --ate fim.

    Exemplo:
      narrador liga automatico aurora cometa
    """
    if bool(words) + (number is not None) + everything != 1:
        raise InputError("Diga os dois times, ou use --rodada N, ou --tudo.")

    def wanted(season: Season) -> list[Fixture]:
        if words:
            fixture = results.find(season, *season.finder.pair(words)).fixture
            results.check_untaken(season, fixture)
            return [fixture]
        games = (
            season.round_of
            if number is None
            else season.rounds[round_number(season, number) - 1].fixtures
        )
        return [game for game in games if season.awaits(game)]

    def act(book: Book) -> Document:
        batch = results.Batch(book)
        while fixtures := wanted(batch.season) if everything or not batch.outings else []:
            with post.work.front.progress("Jogando", len(fixtures)) as advance:
                for fixture in fixtures:
                    out = batch.ledger.suspended(fixture)
                    result = matches.played_by_the_stand_in(batch.season, fixture, out)
                    batch.add(Outing(fixture, out, result, by_stand_in=True))
                    advance(1)
        if not batch.outings:
            raise InputError("Não há jogo à espera: todos têm resultado ou já foram abertos.")
        return record_outings(book, batch.event)

    record(act, options, post)
