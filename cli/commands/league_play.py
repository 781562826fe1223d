import os
from typing import Annotated

from narrador.cli.context import settings
from narrador.cli.options.declare import flag
from narrador.cli.options.league import LeagueOption, PairArgument, RoundOption
from narrador.cli.options.match import OrderOptions, ProofOption
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.league import when
from narrador.cli.running.recording import announce, new_path, opening_of, secret_warnings
from narrador.league import discipline, losses, matches, meetings, results
from narrador.league.league import League, link_to, seen_from
from narrador.league.records import Outing, Outings, Result, Sighting
from narrador.match import sealing
from narrador.match.entries import Opening, State
from narrador.match.match import Match
from narrador.reading.text import nickname_key
from narrador.templates.teller import document


def command(
    words: PairArgument,
    options: OrderOptions,
    post: PostOptions,
    league: LeagueOption = None,
    round_: RoundOption = None,
    sealed: Annotated[bool, flag("sealed", "Usa dados lacrados.")] = False,
    proof: ProofOption = False,
) -> None:
    """Abre a partida de um jogo da liga, sem quem está suspenso.

    Narre-a como qualquer outra. No apito final, e a cada correção, o resultado, os gols e os
    cartões vão sozinhos para a liga.

    Exemplo:
      narrador liga jogar aurora cometa --partida jogo1.narrador
    """
    publisher, work = Publisher(*post), post.work
    book_path = work.require(settings.LEAGUE, league)
    with League.open(book_path).transaction(rehearsal=options.dry_run) as book:
        season = book.season
        found = meetings.find(season, *season.finder.pair(words), when(season, round_))
        results.check_untaken(season, found.fixture, override=options.override)
        path = new_path(work, options.match, season.title(found.fixture))
        fixture, token = found.fixture, os.urandom(8).hex()
        if found.is_reversed:
            work.notify(f"na tabela, esse jogo aparece como {season.title(fixture)}.")
        work.notify(*losses.sentences(season, fixture, Result((0, 0))))
        out = discipline.Ledger(season).suspended(fixture)
        game, about = matches.set_up(season, fixture, out)
        home, away = (season.clubs[team].manager for team in fixture[1:])
        if found.is_reversed:
            game, home, away = game._replace(home=game.away, away=game.home), away, home
        managers = ("", "") if nickname_key(home) == nickname_key(away) else (home, away)
        state, secret = State(game, managers=managers, league=link_to(book_path, path, token)), None
        if (sealed or proof) and not options.dry_run:
            state, secret = sealing.proved(state, sealed=sealed)
        deed = Opening(league=about)
        match = Match.create(state, publisher.teller, deed, publisher.narrating(), secret=secret)
        opening = opening_of(match, options)
        prepared = publisher.prepare({**document(opening), "dry_run": options.dry_run})
        outing = Outing(fixture, out, None, token, is_reversed=found.is_reversed)
        book.saw(token, Sighting(seen_from(book_path, path)))
        book.record(
            f"abertura de {season.title(fixture)}",
            Outings((outing._replace(proof_id=opening.state.proof_id or ""),)),
        )
        work.notify(*book.notices())
        if not options.dry_run:
            book.keep_with(match, path, token)
    work.notify(*secret_warnings(path, opening))
    publisher.deliver(prepared)
    announce(work.front, path, [opening], options)
