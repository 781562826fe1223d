"""Reading the open turn from the thread, and what every match of a folder needs."""

from pathlib import Path
from typing import Annotated

from ...reading.errors import InputError
from ...reading.proposal.proposal import Rulings
from ...reading.thread.addresses import is_an_address
from ...service import threads, workspace
from ...service.press import Outcome
from ...service.table import Table
from ...service.workspace import Workspace
from ...templates import proposals
from ..console import clipboard, review
from ..console.dialogue import Reply
from .options import (
    PlainPostOptions,
    PostOptions,
    RecordOptions,
    argument,
    flag,
)


def _texts(work: Workspace, names: list[str]) -> threads.Texts:
    if names:
        return threads.in_files(work, names)
    html = clipboard.html()
    if (text := clipboard.paste()) is None and html is None:
        raise InputError(
            "Não consegui ler a área de transferência. Cole o fim do tópico em um arquivo e use: "
            "narrador ler ARQUIVO"
        )
    return threads.pasted(text or "", html)


def _turn(table: Table, names: list[str], *, from_the_clipboard: bool) -> threads.Turn:
    turn = threads.Turn(table)
    if len(names) == 1 and is_an_address(names[0]):
        return turn.fetched(names[0])
    if turn.notes.topic and not (names or from_the_clipboard):
        return turn.fetched()
    return turn.given(_texts(table.work, names))


def read(
    options: RecordOptions,
    post: PostOptions,
    names: Annotated[
        list[str] | None,
        argument(
            "ARQUIVO",
            "O endereço do tópico, páginas salvas ou texto copiado; - é a entrada padrão. Sem "
            "isto, lê o tópico da partida ou, se ela não tem um, o que você acabou de copiar.",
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
    copied: Annotated[
        bool, flag("clipboard/copiado", "Lê o que você copiou, mesmo que a partida tenha tópico.")
    ] = False,
) -> Reply:
    """Lê o fim do tópico e propõe o lance, com os jogadores e os dados.

    Ele mostra as palavras de cada técnico com os nomes marcados, pergunta o que ficou em dúvida e,
    com Enter, grava o lance e copia o post. Fora de um terminal, só propõe. Ler de novo o mesmo
    trecho não repete o lance, e um trecho incompleto espera pelo resto.

    Exemplos:
      narrador ler topico.txt
      narrador ler topico.txt --posts
    """
    if yes + posts + remind > 1:
        raise InputError("Use só uma destas opções: --sim, --posts ou --cobrar.")
    if copied and names:
        raise InputError("Dê um arquivo ou --copiado, e não os dois.")
    press, has_a_match = post.press(), post.work.find(workspace.MATCH, options.match)
    if posts and (names or copied or not has_a_match):
        return threads.posts(press, _texts(post.work, names or []))
    table = Table(press, options.match, dry_run=options.dry_run)
    turn = _turn(table, names or [], from_the_clipboard=copied)
    if posts:
        return press.report(proposals.of_posts(turn.thread))
    is_scripted = yes or remind or "-" in (names or ()) or press.format == "json"
    if post.work.front.can_ask and not is_scripted:
        if (turn.address or not names) and not options.dry_run:
            # He is about to paste it into the forum.
            press.wishes = press.wishes._replace(copy=True)
        return review.of(turn, Rulings(stand_in=auto))
    proposal = turn.propose(Rulings(stand_in=auto))
    if yes:
        post.work.notify(*proposal.notices)
        return turn.record_if_certain(proposal)
    return turn.remind(proposal) if remind else press.report(turn.describe(proposal))


def inbox_(
    post: PlainPostOptions,
    folder: Annotated[
        str, argument("PASTA", "Onde estão as partidas. Sem isto, a pasta atual.")
    ] = ".",
) -> Outcome:
    """Olha o tópico de cada partida da pasta, e diz o que cada uma pede.

    Mostra as que já têm as ordens, quem ainda deve a sua e desde quando, e os posts seus que não
    chegaram ao tópico. Não grava nada.

    Exemplo:
      narrador pendencias
    """
    from ...service import inbox

    return inbox.of_folder(post.press(), Path(folder))


def primer(post: PostOptions) -> Outcome:
    """Faz o post que ensina os técnicos a dar as suas ordens.

    Exemplo:
      narrador cartilha --copiar
    """
    return post.press().publish(proposals.primer())
