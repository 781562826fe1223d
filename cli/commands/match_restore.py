from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.league import LeagueOption, RoundOption
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running import whole_thread
from narrador.cli.running.league import leagues, when
from narrador.cli.running.recording import announce, new_path
from narrador.league import rejoining
from narrador.league.league import link_to, report
from narrador.match.checking import verification
from narrador.reading.errors import InputError
from narrador.templates.teller import document


def command(
    thread: Annotated[
        list[str], argument("TÓPICO", "O texto copiado do tópico, ou as páginas salvas dele.")
    ],
    options: RecordOptions,
    post: PostOptions,
    league: LeagueOption = None,
    round_: RoundOption = None,
) -> None:
    """Refaz uma partida perdida a partir das linhas de prova do tópico.

    Não precisa das fichas, mas precisa do tópico inteiro, desde a abertura. Vale para as
    partidas abertas com --prova ou --lacrada. O segredo dos dados lacrados não volta, e a
    partida segue com outros dados. Poste o aviso que este comando escreve. Se ela era de uma liga
    desta pasta, ou da que --liga aponta, volta a contar para ela.

    Exemplo:
      narrador partida restaurar topico.txt --partida nova.narrador
    """
    publisher, work = Publisher(*post), post.work
    path = new_path(work, options.match, "partida restaurada")
    match, notice = verification.rebuilt(whole_thread.read(thread, work), publisher.teller)
    work.notify(notice)
    found = (
        link_to(file, path, token)
        for file, book in leagues(work, league)
        if (token := rejoining.token_of(book, match.state, when(book.season, round_)))
    )
    link = next(found, None)
    if league and not link:
        raise InputError(f"Esta partida não é um jogo de {league}, ou já foi trocada por outro.")
    with match.transaction(rehearsal=options.dry_run):
        entry = match.mark_restored(publisher.narrating(), link)
    prepared = publisher.prepare({**document(entry), "dry_run": options.dry_run})
    if not options.dry_run:
        match.save_as(path)
        if link:
            work.notify(*report(path, link) or [f"a partida volta a contar para {link.file}."])
    publisher.deliver(prepared)
    announce(work.front, path, [entry], options)
