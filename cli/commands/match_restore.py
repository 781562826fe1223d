from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running import whole_thread
from narrador.cli.running.recording import announce, new_path
from narrador.match import restoring


def command(
    thread: Annotated[
        list[str], argument("TÓPICO", "O texto copiado do tópico, ou as páginas salvas dele.")
    ],
    options: RecordOptions,
    post: PostOptions,
) -> None:
    """Refaz uma partida perdida a partir das linhas de prova do tópico.

    Não precisa das fichas, mas precisa do tópico inteiro, desde a abertura. Vale para as
    partidas abertas com --prova ou --lacrada. O segredo dos dados lacrados não volta, e a
    partida segue com outros dados. Poste o aviso que este comando escreve.

    Exemplo:
      narrador partida restaurar topico.txt --partida nova.narrador
    """
    publisher, work = Publisher(*post), post.work
    path = new_path(work, options.match, "partida restaurada")
    match, notice = restoring.rebuilt(whole_thread.read(thread, work))
    work.notify(notice)
    with match.transaction(rehearsal=options.dry_run):
        entry = match.mark_restored(publisher.narrating())
    prepared = publisher.prepare(entry.document)
    if not options.dry_run:
        match.save_as(path)
    publisher.deliver(prepared)
    announce(work.front, path, [entry], options)
