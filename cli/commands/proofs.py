"""Checking a match by its thread, and rebuilding one from it."""

from typing import Annotated

from ...service import proofs
from ...service.press import Outcome
from .options import (
    LeagueOption,
    PlainPostOptions,
    PostOptions,
    RecordOptions,
    RoundOption,
    argument,
)


def verify(
    file: Annotated[
        list[str],
        argument("ARQUIVO", "O texto do tópico, as páginas salvas dele ou o arquivo da partida."),
    ],
    post: PlainPostOptions,
) -> Outcome:
    """Refaz a partida pelas linhas de prova, e confere a ordem dos posts, as contas e os dados.

    Copie o tópico inteiro do navegador, todas as páginas, e cole em um arquivo de texto. A
    conversa no meio não atrapalha. Com as páginas salvas (Ctrl+S), confere também os dados do
    fórum. Sai com 0 se tudo confere, 1 se algo falha ou não há o que conferir, e 3 se nada
    falha, mas há o que não dá para conferir.

    Exemplo:
      narrador verificar topico.txt
    """
    if post.output.format is None and not post.output.copy and post.work.front.has_screen:
        post = post._replace(output=post.output._replace(format="text"))
    return proofs.verify(post.press(), file)


def restore(
    thread: Annotated[
        list[str], argument("TÓPICO", "O texto copiado do tópico, ou as páginas salvas dele.")
    ],
    options: RecordOptions,
    post: PostOptions,
    league: LeagueOption = None,
    round_: RoundOption = None,
) -> Outcome:
    """Refaz uma partida perdida a partir das linhas de prova do tópico.

    Não precisa das fichas, mas precisa do tópico inteiro, desde a abertura. Vale para as
    partidas abertas com --prova ou --lacrada. O segredo dos dados lacrados não volta, e a
    partida segue com outros dados. Poste o aviso que este comando escreve. Se ela era de uma liga
    desta pasta, ou da que --liga aponta, volta a contar para ela.

    Exemplo:
      narrador partida restaurar topico.txt --partida nova.narrador
    """
    return proofs.restore(
        post.press(),
        thread,
        file=options.match,
        league=league,
        round_=round_,
        dry_run=options.dry_run,
    )
