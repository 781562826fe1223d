"""Reading the open turn from the thread."""

from typing import Annotated

from ...reading.errors import InputError
from ...reading.proposal.proposal import Rulings
from ...service import threads
from ...service.table import Table
from ...service.workspace import Workspace
from ..console import clipboard, review
from ..console.dialogue import Reply
from .options import (
    PostOptions,
    RecordOptions,
    argument,
    flag,
)


def _texts(work: Workspace, names: list[str] | None) -> threads.Texts:
    if names:
        return threads.in_files(work, names)
    if (text := clipboard.paste()) is None:
        raise InputError(
            "Não consegui ler a área de transferência. Cole o fim do tópico em um arquivo e use: "
            "narrador ler ARQUIVO"
        )
    return threads.pasted([text])


def read(
    options: RecordOptions,
    post: PostOptions,
    names: Annotated[
        list[str] | None,
        argument(
            "ARQUIVO",
            "Páginas salvas ou texto copiado do tópico; - é a entrada padrão. Sem isto, lê o que "
            "você acabou de copiar.",
        ),
    ] = None,
    yes: Annotated[
        bool, flag("yes/sim", "Grava sem perguntar, se as ordens estão na forma curta.")
    ] = False,
    posts: Annotated[bool, flag("posts/posts/mensagens", "Só lista os posts que achou.")] = False,
    remind: Annotated[
        bool, flag("remind/cobrar", "Faz um post que pede a ordem que falta.")
    ] = False,
    auto: Annotated[
        bool, flag("auto/automatico", "O técnico automático joga por quem não postou.")
    ] = False,
) -> Reply:
    """Lê o fim do tópico e propõe o lance, com os jogadores e os dados.

    Copie os últimos posts no navegador e use o comando. Ele mostra de que palavras tirou cada
    nome, pergunta o que ficou em dúvida e, com Enter, grava o lance e copia o post. Fora de um
    terminal, só propõe. Ler de novo o mesmo trecho não repete o lance.

    Exemplos:
      narrador ler topico.txt
      narrador ler topico.txt --posts
    """
    if yes + posts + remind > 1:
        raise InputError("Use só uma destas opções: --sim, --posts ou --cobrar.")
    press, texts = post.press(), _texts(post.work, names)
    if posts:
        return threads.posts(press, texts)
    turn = threads.Turn(Table(press, options.match, dry_run=options.dry_run), texts)
    is_scripted = yes or remind or "-" in (names or ()) or press.format == "json"
    if post.work.front.can_ask and not is_scripted:
        if not names and not options.dry_run:
            # What came from the clipboard goes back to it.
            press.wishes = press.wishes._replace(copy=True)
        return review.of(turn, Rulings(stand_in=auto))
    proposal = turn.propose(Rulings(stand_in=auto))
    if yes:
        post.work.notify(*proposal.notices)
        return turn.record_if_certain(proposal)
    return turn.remind(proposal) if remind else press.report(turn.describe(proposal))
